// The help and the complaints of `seat` and `check seat`.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> about_seat{"Space out the seats of rooms, and seat a roster in them.",
                                     "为教室选出保持间距的座位，并按名单排座。"};
inline constexpr Phrase<> about_check_seat{"Verify a plan against its rooms, rule and roster.",
                                           "按教室、规则和名单检查座位方案。"};

inline constexpr Phrase<> help_rooms{
    "Sizes such as 6x10, drawings, or CSV or XLSX tables and charts",
    "6x10 这样的尺寸、图形文件，或 CSV、XLSX 座位表"};
inline constexpr Phrase<> help_rule{"On grids: king (default), rook or none",
                                    "用于网格：king（默认）、rook 或 none"};
inline constexpr Phrase<> help_min_distance{"Instead of a rule: no two people closer than D",
                                            "代替规则：任意两人的距离不小于 D"};
inline constexpr Phrase<> help_walkways{"Leave every second row empty", "每隔一排空出一排作为通道"};
inline constexpr Phrase<> help_pitch{"A grid's distances between columns and rows",
                                     "网格的列距和行距"};
inline constexpr Phrase<> help_labels{"A grid's seats: letters (A1, default) or snake",
                                      "网格的座位编号：letters（A1，默认）或 snake（蛇形）"};
inline constexpr Phrase<> help_broken{"Take out this LABEL or ROOM:LABEL; may repeat",
                                      "去掉这个座位（编号 或 教室:编号）；可重复"};
inline constexpr Phrase<> help_room_form{"Read rooms as a drawing, table or chart",
                                         "教室文件的形式：drawing、table 或 chart"};
inline constexpr Phrase<> help_room_sheet{"Read only this sheet of the rooms' workbooks",
                                          "只读取教室工作簿中的这张工作表"};
inline constexpr Phrase<> help_people{"Seat N people, as far apart as possible",
                                      "安排 N 人，使间距尽量大"};
inline constexpr Phrase<> help_roster{"Seat the people of this CSV or XLSX file",
                                      "按这份 CSV 或 XLSX 名单排座"};
inline constexpr Phrase<> help_id_column{"The roster's columns that tell people apart",
                                         "名单中用来区分各人的列"};
inline constexpr Phrase<> help_name_column{"The roster's columns that make up a name",
                                           "名单中组成姓名的列"};
inline constexpr Phrase<> help_pin_column{"The roster's column of fixed seats, or none",
                                          "名单中指定座位的列，或 none"};
inline constexpr Phrase<> help_no_header{"The roster has none; its columns are 1, 2, ...",
                                         "名单没有表头；各列称为 1、2……"};
inline constexpr Phrase<> help_show{"Roster columns to print beside id and name",
                                    "与学号、姓名一同打印的名单列"};
inline constexpr Phrase<> help_sheet{"Read only this sheet of the roster",
                                     "只读取名单中的这张工作表"};
inline constexpr Phrase<> help_fill{"Share out rooms: widest (default), order or even",
                                    "多间教室的分配：widest（默认）、order 或 even"};
inline constexpr Phrase<> help_spare{"Hold N more seats free, over all rooms",
                                     "另留 N 个备用座位（各教室合计）"};
inline constexpr Phrase<> help_apart{"Neighbours should differ in this; may repeat",
                                     "邻座在名单的这一列上应不相同；可重复"};
inline constexpr Phrase<> help_keep{"Start from this plan, and move as few as can be",
                                    "从这份已有方案出发，改动尽量少"};
inline constexpr Phrase<> help_mended{"Bring back a seat that was broken in that plan",
                                      "恢复该方案中损坏的座位；可重复"};
inline constexpr Phrase<> help_no_walkways{"Drop the walkways of a plan that is kept",
                                           "取消已有方案中的通道"};

inline constexpr Phrase<3> changes_counted{"{0} moved, {1} added, {2} left",
                                           "换座 {0} 人，新增 {1} 人，退出 {2} 人"};
inline constexpr Phrase<> rooms_or_plan_needed{
    "give ROOMS, such as 6x10 or a file, or --keep a plan that holds them",
    "请给出教室（ROOMS，如 6x10 或文件），或用 --keep 给出含有教室的方案"};
inline constexpr Phrase<> missing_needs_one_grid{
    "this takes a cell off one grid; otherwise use --broken ROOM:LABEL",
    "此选项只用于单个网格；其他情况请用 --broken 教室:编号"};

}  // namespace qipan::msg
