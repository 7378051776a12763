// Sheets that are no chart, or more than one.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> positions_lack_header{
    "this looks like a table of positions, but no header names label, x and y; add such a header, "
    "or give --room-form chart if every cell is a seat",
    "这像是座位坐标表，但没有 label、x、y 表头；请加上这样的表头；若每个单元格都是座位，请用 "
    "--room-form chart"};
inline constexpr Phrase<> summary_is_no_chart{
    "this looks like a list of rooms and their sizes, not of seats; give each room as a size such "
    "as 5x6 or as a chart, or give --room-form chart if every cell is a seat",
    "这像是考场及其容量的汇总表，不是座位；请用 5x6 这样的尺寸或座位图给出各考场；若每个单元格都是"
    "座位，请用 --room-form chart"};
inline constexpr Phrase<> summary_left_out{
    "this sheet looks like a summary, and was left out; --room-form chart reads it as seats",
    "此工作表像是汇总表，已略过；--room-form chart 可把它当作座位读取"};
inline constexpr Phrase<2> chart_parted{"read as {0} rooms, each under its title: {1}",
                                        "已按标题分成 {0} 个考场：{1}"};
inline constexpr Phrase<2> chart_not_parted{
    "both '{0}' and '{1}' name a room, but this was read as one; put each room under its title, "
    "one below another, or on a sheet of its own",
    "“{0}”和“{1}”都是考场名，但已当作一个考场读取；请把各考场上下排列并在上方写标题，或各用一个"
    "工作表"};

}  // namespace qipan::msg
