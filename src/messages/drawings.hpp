// What people put in and around drawings of boards and pieces.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> title_skipped{"'{0}' is read as a title, and not as cells",
                                         "“{0}”视为标题，不算格子"};
inline constexpr Phrase<1> words_are_cells{
    "'{0}' looks like words, but --cells reads literally, so it holds cells; take the words out if "
    "they are a label",
    "“{0}”像是文字，但 --cells 按原样读取，其中的字符也算作格子；若只是标注，请删去这些文字"};
inline constexpr Phrase<1> wide_spacing{
    "the marks stand {0} columns apart, and the blanks between them are read as gaps; add --spaced "
    "if they only separate the cells, or --cells to read literally",
    "字符每隔 {0} 列出现一次，其间的空白都算作空缺；若空白只是分隔符，请加上 "
    "--spaced；按原样读取请加 --cells"};
inline constexpr Phrase<2> both_are_cells{
    "'{0}' and '{1}' are both read as cells of this piece; write '.' for no cell, and end a title "
    "with ':'",
    "“{0}”和“{1}”都算作这块骨牌的格子；没有格子处请写“.”，标题请以“:”结尾"};
inline constexpr Phrase<> blank_top_skipped{
    "the blank lines above the drawing are not read as rows", "图形上方的空行不算作行"};
inline constexpr Phrase<1> separators_skipped{
    "{0}: what stands between the cells is read as separators", "{0}：格子之间的字符已当作分隔符"};
inline constexpr Phrase<1> separators_are_gaps{
    "{0}: --cells reads literally, so what stands between the cells is read as gaps; add --spaced "
    "if it only separates them",
    "{0}：--cells 按原样读取，格子之间的字符都算作空缺；若它们只是分隔符，请加上 --spaced"};
inline constexpr Phrase<3> either_mark{
    "either '{0}' or '{1}' could be a cell; say which, as in {2}",
    "“{0}”和“{1}”都可能表示格子；请指明，例如 {2}"};
inline constexpr Phrase<> add_spaced{"with --cells, this drawing needs --spaced too",
                                     "使用 --cells 时，此图还需要 --spaced"};
inline constexpr Phrase<1> narrow_spaces{
    "{0}: each space is read as one place, though it looks half as wide as a cell; if two are "
    "meant as one, use a full-width space",
    "{0}：每个半角空格都算一格；若两个才算一格，请改用全角空格"};
inline constexpr Phrase<> drawing_is_not_text{
    "a drawing is text, and this is not; save a spreadsheet as .csv, with one character a cell",
    "字符图须是文本文件；电子表格请另存为 .csv，每个单元格一个字符"};
inline constexpr Phrase<2> too_many_gaps{
    "a drawing of over {0} places is limited to {1} runs of gaps",
    "超过 {0} 个位置的图形最多只能有 {1} 段空缺"};

}  // namespace qipan::msg
