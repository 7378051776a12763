// The moves of all games as lines of text, in both languages and both directions.
#pragma once

#include "board/answers.hpp"
#include "io/text/strings.hpp"

namespace qipan::io {

/// One line of a transcript: a move, or who won.
struct MoveLine {
  ClaimedMove move;
  bool says_won = false;
};

/// Without a leading `12. ` or `12) `.
std::string_view without_line_number(std::string_view text);

/// Reads qipan's own lines, the plain program's, and the short forms that people type.
std::optional<MoveLine> read_move_line(std::string_view text);

/// Why `read_move_line` refuses the text: the character at fault, where there is one.
Message why_not_a_move(std::string_view text);

/// `first`, `B`, `先手` and the like.
std::optional<Player> read_player(std::string_view text);

/// Appends a transcript's line.
void append_move_line(std::string& text, Player player, const Move& move, const Position& position,
                      Language language);

/// A move's text that cannot be read, and the character at fault, from 0.
struct Mistyped {
  Message message;
  std::size_t character;
};

/// Reads cells, with any brackets and a piece's name after them. Throws `Mistyped`.
ClaimedMove read_placement(std::string_view text);

}  // namespace qipan::io
