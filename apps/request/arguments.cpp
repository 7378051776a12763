#include "request/arguments.hpp"

#include "messages/cli.hpp"
#include "qipan/parse.hpp"

namespace qipan::request {

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  return get(name, [&](std::string_view text) { return parse_whole_number(text, least, most); });
}

void Arguments::require_at_most_one(std::initializer_list<std::string_view> flags) const {
  std::string_view earlier;
  for (const std::string_view flag : flags) {
    if (!has(flag)) continue;
    if (!earlier.empty()) throw Error(msg::flags_conflict(earlier, flag));
    earlier = flag;
  }
}

void Arguments::require_with(std::string_view flag,
                             std::initializer_list<std::string_view> partners) const {
  std::string names;
  for (const std::string_view partner : partners) {
    if (has(partner)) return;
    names.append(names.empty() ? "" : ", ").append(partner);
  }
  if (has(flag)) throw Error(msg::flag_needs(flag, names));
}

}  // namespace qipan::request
