#include "board/loose_index.hpp"

#include "core/utf8.hpp"

namespace qipan {

std::string loose_spelling(std::string_view name) {
  const std::string folded = lower_case(fold_width(name), Accents::Drop);
  std::string loose;
  for (const std::string_view character : characters(folded)) {
    if (character.find_first_of(" \t\n") != 0) loose += character == "’" ? "'" : character;
  }
  return printable(loose);
}

}  // namespace qipan
