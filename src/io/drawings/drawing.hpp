// What drawings of boards, rooms and pieces share: their text, titles and separators.
#pragma once

#include "io/mentions.hpp"
#include "io/text/delimited.hpp"
#include "qipan/board.hpp"

namespace qipan::io {

/// Narrow text with '\n' between its lines, and no blanks at the end of a line or of the whole
/// unless `cells` has a space.
std::string read_drawing_text(Input& input, std::string_view cells);

/// Visits each character with its row and column.
template <class Visit>
void for_each_mark(std::string_view text, Visit visit) {
  for (Cell at; !text.empty();) {
    const std::string_view mark =
        (text.front() & 0x80) == 0 ? text.substr(0, 1) : first_character(text);
    text.remove_prefix(mark.size());
    if (mark.front() == '\n') {
      at = {at.row + 1, 0};
    } else {
      visit(at, mark);
      ++at.col;
    }
  }
}

/// The different characters other than spaces, in the order of their first use, and at most 64.
std::vector<std::string_view> marks_of(std::string_view text);

/// Refuses the first `mark` in `text`, which starts at `line` of `file`.
[[noreturn]] void fail_at_mark(std::string_view file, std::int64_t line, std::string_view text,
                               std::string_view mark, const Message& cause);

/// A letter or digit, or a character of an East Asian script.
bool is_word_character(std::string_view mark);

/// `text` less the blank lines and titles above and below the drawing. A title ends in a colon, or
/// is mostly letters or digits that the drawing does not use, at least two different ones.
std::string_view between_titles(std::string_view text, std::string_view cells);

/// One character a place, if commas, semicolons or tabs part the places.
std::optional<std::string> without_delimiters(std::string_view text);

struct SpacedColumns {
  std::int64_t step = 0;
  std::string compact;  ///< One character a place.
};

/// If all marks stand in every second column, or third, and so on.
std::optional<SpacedColumns> find_spaced_columns(std::string_view text);

struct DrawnBoard {
  Board board;
  std::uint64_t first_line = 1;
  Mentions titles{};
};

/// As `read_board`. `check_size` may refuse the rectangle before its gaps take any memory.
DrawnBoard read_drawn_board(Input& input, const DrawingOptions& options,
                            const std::function<void(const Board&)>& check_size = {});

}  // namespace qipan::io
