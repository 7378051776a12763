// Lines that come with an answer from a spreadsheet, a chat or an editor, and are no part of it.
#pragma once

#include <initializer_list>

#include "board/answers.hpp"
#include "io/text/text_reader.hpp"

namespace qipan::io {

/// A blank line, or a row of empty cells.
bool is_empty_row(std::string_view line);
/// An empty row, Excel's `sep=;`, a Markdown fence or a `//` comment.
bool is_clutter(std::string_view line);

/// Markdown's `|---|---|`. With single dashes it could be bare cells, unless it `is_second` in its
/// table.
bool is_table_rule(std::string_view line, bool is_second);

/// Skips clutter, but not the blanks that start the next.
void skip_clutter(TextReader& reader);
std::string_view below_clutter(std::string_view text);

/// Throws a `Rejection` if more than clutter is left.
void require_end(TextReader& reader);

/// Throws one unless each bracket is closed, and holds something.
void require_paired_brackets(std::string_view text, std::uint64_t line);

/// The next line without the blanks around it. The second form saves allocations.
Statement read_statement(TextReader& reader);
void read_statement(TextReader& reader, Statement& said);

/// Without what `--color always` adds.
std::string without_colors(std::string_view text);
/// What is left of `text` after any run of these words.
std::string_view without_words(std::string_view text,
                               std::initializer_list<std::string_view> words);

/// One cell of words, such as `My answer` or `第一题`.
bool is_heading_line(std::string_view line);
/// As `My answer` and `Case 2:` do.
bool only_heads_answer(std::string_view line);
/// Names a title as unverified, unless it only heads the answer.
void pass_title(std::string_view line, Claims& claims);

}  // namespace qipan::io
