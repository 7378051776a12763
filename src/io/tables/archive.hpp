// The adapter for libzip and Expat, which are loaded on first use: a workbook is zipped XML.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace qipan::io {

inline constexpr int kMostXmlDepth = 64;
inline constexpr std::size_t kLongestXmlToken = std::size_t{1} << 22;

/// Names come without their prefixes, which differ from one writer to the next.
class XmlTag {
 public:
  XmlTag(std::string_view name, const char** attributes) : name_(name), attributes_(attributes) {}

  std::string_view name() const { return name_; }
  /// Empty if the tag has no such attribute.
  std::string_view operator[](std::string_view attribute) const {
    for (const char** pair = attributes_; *pair != nullptr; pair += 2) {
      if (without_prefix(pair[0]) == attribute) return pair[1];
    }
    return {};
  }

  static std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
  }

 private:
  std::string_view name_;
  const char** attributes_;
};

struct XmlHandlers {
  std::function<void(const XmlTag&)> open;
  /// `text` is what came since the last tag.
  std::function<void(std::string_view name, std::string_view text)> close{};
  /// May be shown the bytes of a large part first, since unpacking is far quicker than parsing.
  std::function<void(std::string_view bytes)> preview{};
};

class Archive {
 public:
  /// `bytes` must outlive this. `source` is what messages call it.
  Archive(std::string_view bytes, std::string source);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive();

  bool has(const std::string& path) const;
  /// Streams one part. All the parts read count against `kMaxUnpackedBytes`.
  void parse(const std::string& path, const XmlHandlers& handlers);
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct ArchivePart {
  std::string path;
  std::string bytes;
};

/// The same parts give the same bytes.
std::string pack_archive(std::span<const ArchivePart> parts);

}  // namespace qipan::io
