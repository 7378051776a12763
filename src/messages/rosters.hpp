// Rosters as files have them.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> no_id_column{
    "no column of ids or names was found among: {0}; add a header such as id,name or 学号,姓名, or "
    "name the columns with --id-column and --name-column",
    "在 {0} 中找不到学号或姓名列；请加上“学号,姓名”这样的表头，或用 --id-column、--name-column "
    "指定"};
inline constexpr Phrase<1> lists_differ{
    "this header and the one on line {0} head different kinds of list, one with ids and one "
    "without; keep only the people to seat, or give them all ids",
    "此表头与第 {0} "
    "行的表头属于两种名单，一种有编号，一种没有；请只保留要排座的人，或给所有人都填上编号"};
inline constexpr Phrase<1> too_many_lists{"the sheet is over the limit of {0} differing headers",
                                          "工作表超过了 {0} 个不同表头的上限"};
inline constexpr Phrase<1> another_list{
    "this header differs from the one on line {0}; the people under both were read",
    "此表头与第 {0} 行的不同；两个表头下的人都已读取"};
inline constexpr Phrase<1> person_above_header{
    "'{0}' is above the header, and was left out; people belong under it",
    "“{0}”在表头上方，已略过；考生应列在表头下面"};
inline constexpr Phrase<2> odd_id{"'{0}' is unlike the other ids ({1} in all), but was read as one",
                                  "“{0}”与其他编号不同（共 {1} 个），但仍按考生读取"};
inline constexpr Phrase<> try_id_column{"if another column has the ids, name it with --id-column",
                                        "如果编号在另一列，请用 --id-column 指定"};
inline constexpr Phrase<> nobody_listed{"nobody is listed under the header", "表头下面没有任何人"};
inline constexpr Phrase<> sheet_has_no_roster{
    "this sheet lacks the roster's header, and was left out", "此工作表没有名单的表头，已略过"};
inline constexpr Phrase<2> rounded_id{
    "id '{0}' looks rounded by a spreadsheet ({1} in all), and its last digits may be lost; format "
    "the column as text and enter the ids again",
    "编号“{0}”像是被电子表格舍入过（共 {1} 个），末几位可能已丢失；请把该列设为文本后重新录入"};
inline constexpr Phrase<3> same_id_respelled{"id '{0}' is the same as '{1}' at {2}",
                                             "编号“{0}”与 {2} 的“{1}”相同"};
inline constexpr Phrase<2> sheet_line{"{0}:{1}", "{0}:{1}"};

}  // namespace qipan::msg
