// Workbooks by way of the worker's fflate and saxes: see web/src/engine/services/archive.ts.

#include "io/tables/xlsx/archive.hpp"

#include <algorithm>
#include <boost/crc.hpp>
#include <cstdint>
#include <cstring>
#include <map>
#include <utility>
#include <vector>

#include "browser/host.hpp"
#include "core/utf8.hpp"

namespace qipan::io {
namespace {

constexpr std::string_view kFieldEnd{"\0", 1};

// fflate checks no sums. An entry of the central directory has its part's 16 bytes past its mark.
bool has_checksum_of(std::string_view archive, std::string_view part) {
  constexpr std::string_view kMark = "PK\1\2";
  constexpr std::size_t kOffset = 16;
  boost::crc_32_type crc;
  crc.process_bytes(part.data(), part.size());
  const std::uint32_t sum = crc.checksum();
  for (std::size_t at = 0; (at = archive.find(kMark, at)) != std::string_view::npos; ++at) {
    if (at + kOffset + sizeof sum > archive.size()) break;
    if (std::memcmp(&archive[at + kOffset], &sum, sizeof sum) == 0) return true;
  }
  return false;
}

}  // namespace

struct Archive::State {
  std::string_view bytes;
  std::map<std::string, double> sizes{};  // by path in lower case; a claim may be any number
};

Archive::Archive(std::string_view bytes) {
  const std::optional<std::string> listing = browser::ask_host("unzip", {}, bytes);
  if (!listing) return;
  state_ = std::make_shared<State>(State{bytes});
  for (const std::string_view entry : words(*listing, kFieldEnd)) {
    const std::size_t colon = entry.find(':');
    state_->sizes.emplace(entry.substr(colon + 1), std::stod(std::string(entry.substr(0, colon))));
  }
}

std::optional<std::uint64_t> Archive::size_of(const std::string& path) const {
  const auto entry = state_->sizes.find(lower_case(path));
  if (entry == state_->sizes.end() || path.empty()) return std::nullopt;
  return static_cast<std::uint64_t>(std::clamp(entry->second, 0.0, 1e18));
}

bool Archive::unpack(const std::string& path, const TakeBytes& take) const {
  constexpr std::size_t kChunk = std::size_t{1} << 16;
  const std::optional<std::string> part =
      browser::ask_host("unzip", lower_case(path), state_->bytes);
  if (!part || part->size() > size_of(path).value_or(0) || !has_checksum_of(state_->bytes, *part))
    return false;
  for (std::size_t at = 0; at < part->size(); at += kChunk)
    take(std::string_view(*part).substr(at, kChunk));
  return true;
}

std::string pack_archive(std::span<const ArchivePart> parts) {
  std::string listing;
  std::string bytes;
  for (const ArchivePart& part : parts) {
    listing += std::to_string(part.bytes.size()) + ':' + part.path + '\0';
    bytes += part.bytes;
  }
  return browser::ask_host("zip", listing, bytes).value();
}

XmlParser xml_parser(OnOpenTag open, OnCloseTag close) {
  return [open = std::move(open), close = std::move(close),
          is_first = true](std::string_view bytes) mutable {
    const std::optional<std::string> events =
        browser::ask_host("xml", std::exchange(is_first, false) ? "first" : "", bytes);
    if (!events) return false;
    std::vector<const char*> fields;
    for (const char* next = events->c_str(); *next != '\0'; ++next) {
      const char kind = *next++;
      for (fields.clear(); *next != '\1'; next += std::strlen(next) + 1) fields.push_back(next);
      fields.push_back(nullptr);
      if (kind == '>') {
        close(XmlTag::without_prefix(fields[0]), fields[1]);
      } else {
        open({fields[0], &fields[1]});
      }
    }
    return true;
  };
}

}  // namespace qipan::io
