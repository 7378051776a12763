// Rooms as files have them.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> no_seats_listed{"there are no seats here", "这里没有座位"};
inline constexpr Phrase<3> chart_repeats_label{
    "seat '{0}' is also on line {1}, in column {2}; this was read as a chart of labels, since no "
    "header names label, x and y",
    "座位“{0}”也出现在第 {1} 行第 {2} 列；由于没有 label、x、y 表头，此文件是按座位图读取的"};
inline constexpr Phrase<1> chart_too_large{"the chart is over the limit of {0} places",
                                           "座位图超过了 {0} 个位置的上限"};
inline constexpr Phrase<2> unclear_marks{
    "both '{0}' and '{1}' could be a seat[[; say which with --cells]]",
    "“{0}”和“{1}”都可能表示座位[[；请用 --cells 指定]]"};
inline constexpr Phrase<> workbook_is_no_drawing{"a workbook cannot be read as a drawing",
                                                 "工作簿不能当作字符图读取"};
inline constexpr Phrase<1> rows_are_not_straight{
    "the rows of {0} are curved or scattered, so y does not say which seats are one row; for "
    "--walkways, name each seat's row in a column 'row'",
    "{0} 的座位排成弧形或不成排，无法由 y 判断哪些座位同排；要用 "
    "--walkways，请在“排”（row）列中写明"
    "每个座位所在的排"};
inline constexpr Phrase<> no_seats_found{
    "there are no seats here; a chart's labels have digits, as A1 has, unless --room-form=chart "
    "says that its words are seats",
    "这里没有座位；座位图中的座位号应含数字（如 A1）；若这些文字就是座位，请加 --room-form=chart"};

// The line that says what was read
inline constexpr Phrase<1> seats_in_table{"{0} {0|seat|seats}", "{0} 个座位"};
inline constexpr Phrase<3> seats_in_grid{"{0} {0|seat|seats} in {1}x{2}",
                                         "{1}x{2} 的范围内有 {0} 个座位"};
inline constexpr Phrase<3> seats_in_rooms{"{0} seats in {1} rooms ({2})",
                                          "{1} 个考场（{2}）共 {0} 个座位"};
inline constexpr Phrase<2> with_columns{"{0}; columns: {1}", "{0}；所用的列：{1}"};
inline constexpr Phrase<2> with_attributes{"{0}; attributes: {1}", "{0}；座位属性：{1}"};
inline constexpr Phrase<2> with_broken{"{0}; broken: {1}", "{0}；不可用：{1}"};
inline constexpr Phrase<2> with_front_below{"{0}; turned round to put '{1}' at the top",
                                            "{0}；已旋转半周，使“{1}”朝上"};
inline constexpr Phrase<2> with_unused{"{0}; not used: {1}", "{0}；未使用：{1}"};
inline constexpr Phrase<2> with_other_sheets{"{0}; sheets that are no room: {1}",
                                             "{0}；不是考场的工作表：{1}"};

}  // namespace qipan::msg
