// Lines that come with an answer from a spreadsheet, a chat or an editor, and are no part of it.
#pragma once

#include <string_view>

#include "io/text/text_reader.hpp"

namespace qipan::io {

/// A blank line, a row of empty cells, Excel's `sep=;`, a Markdown fence or a `//` comment.
bool is_clutter(std::string_view line);

/// Markdown's `|---|---|`. With single dashes it could be bare cells, unless it `is_second` in its
/// table.
bool is_table_rule(std::string_view line, bool is_second);

/// Skips clutter, but not the blanks that start the next.
void skip_clutter(TextReader& reader);
std::string_view below_clutter(std::string_view text);

/// Throws a `Rejection` if more than clutter is left.
void require_end(TextReader& reader);

/// One cell of words, such as `My answer` or `第一题`.
bool is_heading_line(std::string_view line);
/// For the first line of a transcript, if it is no move and names no winner.
bool is_title_of_game(std::string_view line);

}  // namespace qipan::io
