// A look at the first bytes of a file, which tell whether it is text.
#pragma once

#include "io/text/strings.hpp"
#include "qipan/stream.hpp"

namespace qipan::io {

inline constexpr std::string_view kWorkbookMark = "PK\x03\x04";
inline constexpr std::string_view kOldWorkbookMark = "\xD0\xCF\x11\xE0";
inline constexpr std::string_view kNpyMagic = "\x93NUMPY";

/// The next `most` bytes, or all that are left.
std::string read_up_to(Input& input, std::size_t most);

/// Whether these are the first bytes of a workbook, an array, a document, a picture or an archive.
bool starts_binary_file(std::string_view bytes);

/// Gives the whole input, the sample included.
class SampledInput final : public Input {
 public:
  explicit SampledInput(Input& input, std::size_t count = 16);

  /// It lasts until the first `read`.
  const std::string& sample() const { return sample_; }

  std::size_t read(std::span<char> buffer) override;
  std::string name() const override { return input_.name(); }

 private:
  Input& input_;
  std::string sample_;
};

}  // namespace qipan::io
