// Adds up the parts of a count.

#include <map>

#include "core/utf8.hpp"
#include "messages/common.hpp"
#include "messages/count.hpp"
#include "qipan/count.hpp"
#include "tile/long_run.hpp"

namespace qipan {
namespace {

using Parts = std::map<std::uint64_t, const CountResult*>;

std::string name_of(const CountResult& part) {
  if (!part.source.empty()) return part.source;
  return std::to_string(part.shard.index) + '/' + std::to_string(part.shard.count);
}

void admit(const CountResult& part, const CountResult& first, Parts& seen) {
  const Shard shard = part.shard;
  const auto refusal = [&](const Message& cause) {
    return Error(msg::about(name_of(part), cause));
  };
  if (shard.index == 0 || shard.index > shard.count)
    throw refusal(msg::bad_shard(shard.index, shard.count));
  if (part.status != Status::Solved) throw refusal(msg::part_stopped(shard.index, shard.count));
  if (!is_all_digits(part.count) || (part.count.size() > 1 && part.count.front() == '0')) {
    throw refusal(msg::not_a_count());
  }
  if (part.fingerprint != first.fingerprint || shard.count != first.shard.count) {
    throw refusal(msg::part_foreign(name_of(first)));
  }
  if (const auto [earlier, is_new] = seen.emplace(shard.index, &part); !is_new) {
    throw refusal(msg::part_repeated(shard.index, shard.count, name_of(*earlier->second)));
  }
}

void require_all(const Parts& seen, std::uint64_t count) {
  constexpr int kMostNamed = 20;
  if (seen.size() == count) return;
  std::string missing;
  int named = 0;
  for (std::uint64_t index = 1; index <= count && named <= kMostNamed; ++index) {
    if (seen.contains(index)) continue;
    missing.append(named > 0 ? ", " : "")
        .append(named < kMostNamed ? std::to_string(index) : "...");
    ++named;
  }
  throw Error(msg::parts_missing(count - seen.size(), count, missing));
}

}  // namespace

CountResult merge(std::span<const CountResult> parts) {
  if (parts.empty()) throw Error(msg::no_parts());
  const CountResult& first = parts.front();
  CountResult whole{{}, "0", first.rows, first.cols, {}, first.method, first.fingerprint};
  Parts seen;
  tiling::BigCount sum;
  for (const CountResult& part : parts) {
    admit(part, first, seen);
    sum += tiling::BigCount(part.count);
    whole.work += part.work;
  }
  require_all(seen, first.shard.count);
  whole.count = sum.str();
  return whole;
}

}  // namespace qipan
