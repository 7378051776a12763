#include "board/loose_index.hpp"

#include "core/utf8.hpp"

namespace qipan {

std::string loose_spelling(std::string_view name) {
  // The letter under the accent, from U+00C0 to U+017F; '-' where there is none.
  constexpr std::string_view kBareLetters =
      "aaaaaa-ceeeeiiii-nooooo--uuuuy--aaaaaa-ceeeeiiii-nooooo--uuuuy-y"
      "aaaaaaccccccccdd--eeeeeeeeeegggggggghh--iiiiiiiii---jjkk-llllll-"
      "---nnnnnn---oooooo--rrrrrrsssssssstttt--uuuuuuuuuuuuwwyyyzzzzzz-";
  const std::string folded = lower_case(fold_width(name));
  std::string loose;
  for (const std::string_view character : characters(folded)) {
    const bool is_accent = character.size() == 2 && character >= "\u0300" && character < "\u0370";
    if (is_accent || character.find_first_of(" \t\n") == 0) continue;
    char bare = character == "’" ? '\'' : '-';
    if (character.size() == 2 && character >= "\u00C0" && character < "\u0180") {
      const int code = (character[0] & 0x1F) << 6 | (character[1] & 0x3F);
      bare = kBareLetters[static_cast<std::size_t>(code - 0xC0)];
    }
    loose += bare == '-' ? character : std::string_view(&bare, 1);
  }
  return printable(loose);
}

}  // namespace qipan
