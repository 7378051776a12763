// Workbooks by way of the worker's fflate and saxes: see web/src/engine/services/archive.ts.

#include "io/tables/archive.hpp"

#include <boost/crc.hpp>
#include <cstdint>
#include <cstring>
#include <map>
#include <vector>

#include "browser/host.hpp"
#include "core/utf8.hpp"
#include "io/tables/table.hpp"
#include "messages/common.hpp"
#include "messages/tables.hpp"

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
  for (std::size_t end = archive.size(); end > 0;) {
    end = archive.rfind(kMark, end - 1);
    if (end == std::string_view::npos) break;
    if (end + kOffset + sizeof sum <= archive.size() &&
        std::memcmp(&archive[end + kOffset], &sum, sizeof sum) == 0) {
      return true;
    }
  }
  return false;
}

class XmlEvents {
 public:
  explicit XmlEvents(const XmlHandlers& handlers) : handlers_(handlers) {}

  // Empty bytes end the document. False if it is broken.
  bool feed(std::string_view bytes) {
    const std::optional<std::string> events =
        browser::ask_host("xml", std::exchange(is_first_, false) ? "first" : "", bytes);
    if (!events) return false;
    std::vector<const char*> fields;
    for (const char* next = events->c_str(); *next != '\0';) {
      const char kind = *next++;
      for (fields.clear(); *next != '\1'; next += std::strlen(next) + 1) fields.push_back(next);
      ++next;
      fields.push_back(nullptr);
      const std::string_view name = XmlTag::without_prefix(fields[0]);
      if (kind == '>') {
        --depth_;
        if (handlers_.close) handlers_.close(name, fields[1]);
      } else {
        if (++depth_ > kMostXmlDepth) return false;
        bytes_since_tag_ = 0;
        handlers_.open({name, &fields[1]});
      }
    }
    bytes_since_tag_ += bytes.size();
    return bytes_since_tag_ <= kLongestXmlToken;
  }

 private:
  const XmlHandlers& handlers_;
  std::size_t bytes_since_tag_ = 0;
  int depth_ = 0;
  bool is_first_ = true;
};

}  // namespace

struct Archive::State {
  std::string_view bytes;
  std::string source;
  std::map<std::string, double> sizes{};  // by path in lower case; a claim may be any number
  std::uint64_t unpacked = 0;
};

Archive::Archive(std::string_view bytes, std::string source)
    : state_(std::make_unique<State>(State{bytes, std::move(source)})) {
  const std::optional<std::string> listing = browser::ask_host("unzip", {}, bytes);
  if (!listing) fail("ZIP");
  for (const std::string_view entry : words(*listing, kFieldEnd)) {
    const std::size_t colon = entry.find(':');
    state_->sizes.emplace(entry.substr(colon + 1), std::stod(std::string(entry.substr(0, colon))));
  }
}

Archive::~Archive() = default;

void Archive::fail(std::string_view cause) const {
  throw Error(msg::about(state_->source, msg::broken_workbook(cause)));
}

bool Archive::has(const std::string& path) const {
  return state_->sizes.contains(lower_case(path));
}

void Archive::parse(const std::string& path, const XmlHandlers& handlers) {
  constexpr std::size_t kChunk = std::size_t{1} << 16;
  const auto entry = state_->sizes.find(lower_case(path));
  if (entry == state_->sizes.end() || path.empty()) fail(path);
  if (entry->second > static_cast<double>(kMaxUnpackedBytes - state_->unpacked)) {
    throw Error(msg::about(state_->source, msg::workbook_too_large(kMaxUnpackedBytes)));
  }
  const std::optional<std::string> part = browser::ask_host("unzip", entry->first, state_->bytes);
  if (!part || !has_checksum_of(state_->bytes, *part)) fail(path);
  state_->unpacked += part->size();
  XmlEvents events(handlers);
  for (std::size_t at = 0; at < part->size(); at += kChunk) {
    if (!events.feed(std::string_view(*part).substr(at, kChunk))) fail(path);
  }
  if (!events.feed({})) fail(path);
}

std::string pack_archive(std::span<const ArchivePart> parts) {
  std::string listing;
  std::string bytes;
  for (const ArchivePart& part : parts) {
    listing.append(std::to_string(part.bytes.size()))
        .append(":")
        .append(part.path)
        .append(kFieldEnd);
    bytes += part.bytes;
  }
  return browser::ask_host("zip", listing, bytes).value();
}

}  // namespace qipan::io
