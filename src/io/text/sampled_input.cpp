#include "io/text/sampled_input.hpp"

#include <algorithm>
#include <array>

namespace qipan::io {

std::size_t read_fully(Input& input, std::span<char> buffer) {
  std::size_t filled = 0;
  while (filled < buffer.size()) {
    const std::size_t count = input.read(buffer.subspan(filled));
    if (count == 0) break;
    filled += count;
  }
  return filled;
}

std::string read_up_to(Input& input, std::size_t most) {
  std::string bytes;
  std::string chunk(std::min(most, std::size_t{1} << 16), '\0');
  while (bytes.size() < most) {
    const std::size_t count =
        input.read({chunk.data(), std::min(chunk.size(), most - bytes.size())});
    if (count == 0) break;
    bytes.append(chunk, 0, count);
  }
  return bytes;
}

bool starts_binary_file(std::string_view bytes) {
  constexpr std::array<std::string_view, 13> kMarks{
      kWorkbookMark,  kOldWorkbookMark, kNpyMagic, "%PDF-",  "\x89PNG\r",
      "\xFF\xD8\xFF", "GIF87a",         "GIF89a",  "{\\rtf", "\x1F\x8B\x08",
      "Rar!\x1A",     "7z\xBC\xAF\x27", "\177ELF"};
  return std::any_of(kMarks.begin(), kMarks.end(),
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
