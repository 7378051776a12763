#include "io/text/sampled_input.hpp"

#include <array>

namespace qipan::io {

std::string read_up_to(Input& input, std::size_t most) {
  constexpr std::size_t kSampleStep = std::size_t{1} << 16;
  std::string bytes;
  std::size_t filled = 0;
  for (std::size_t count = 1; count > 0 && filled < most; filled += count) {
    if (filled == bytes.size()) bytes.resize(std::min(most, filled + kSampleStep));
    count = input.read(std::span(bytes).subspan(filled));
  }
  bytes.resize(filled);
  return bytes;
}

bool starts_binary_file(std::string_view bytes) {
  constexpr std::array<std::string_view, 13> kMarks{
      kWorkbookMark,  kOldWorkbookMark, kNpyMagic, "%PDF-",  "\x89PNG\r",
      "\xFF\xD8\xFF", "GIF87a",         "GIF89a",  "{\\rtf", "\x1F\x8B\x08",
      "Rar!\x1A",     "7z\xBC\xAF\x27", "\177ELF"};
  return std::ranges::any_of(kMarks,
                             [&](std::string_view mark) { return bytes.starts_with(mark); });
}

SampledInput::SampledInput(Input& input, std::size_t count)
    : input_(input), sample_(read_up_to(input, count)) {
  set_reading(input.reading());
}

std::size_t SampledInput::read(std::span<char> buffer) {
  if (sample_.empty()) return input_.read(buffer);
  const std::size_t count = sample_.copy(buffer.data(), buffer.size());
  sample_.erase(0, count);
  return count;
}

}  // namespace qipan::io
