// Rosters as files have them.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

// Lists
inline constexpr Phrase<1> no_id_column{
    "no column of ids or names was found among: {0}[[; name the columns with --id-column and "
    "--name-column, or give --no-header if this row is a person]]",
    "在 {0} 中找不到学号或姓名列[[；请用 --id-column、--name-column "
    "指定；如果这一行是考生而不是表头，请加 --no-header]]"};
inline constexpr Phrase<1> columns_need_numbers{
    "with --no-header, say which of the {0} columns are which, as in --id-column=1 --name-column=2",
    "使用 --no-header 时，请说明这 {0} 列各是什么，例如 --id-column=1 --name-column=2"};
inline constexpr Phrase<3> lists_differ{
    "this list is headed '{0}', and the one at {1} is headed '{2}', so it may be of other people; "
    "to seat both, head them alike; to seat one, choose it with --id-column or --sheet",
    "此名单的表头是“{0}”，而 {1} 的名单是“{2}”，两者可能不是同一类人；若都要排座，请统一表头；"
    "若只排其一，请用 --id-column 或 --sheet 选定"};
inline constexpr Phrase<1> too_many_lists{"the sheet is over the limit of {0} differing headers",
                                          "工作表超过了 {0} 个不同表头的上限"};
inline constexpr Phrase<1> person_without_header{
    "'{0}' looks like a person, but has no header above it; put it under one or delete it[[, or "
    "choose one sheet with --sheet]]",
    "“{0}”像是一名考生，但上方没有表头；请把它放到表头下面或删去[[，或用 --sheet 选定一张工作表]]"};
inline constexpr Phrase<1> person_in_one_cell{
    "'{0}' may be a person typed into one cell, or a title; part it into cells like the other "
    "rows, or delete it",
    "“{0}”可能是写在一个单元格里的考生，也可能是标题；请像其他行一样分列，或删去此行"};
inline constexpr Phrase<1> person_or_remark{
    "'{0}' is no row number, so this row may be a person or a remark; number it, or end that cell "
    "with a colon",
    "“{0}”不是序号，此行可能是考生，也可能是备注；请填上序号，或在该格末尾加冒号"};
inline constexpr Phrase<> nobody_listed{"nobody is listed under the header", "表头下面没有任何人"};
inline constexpr Phrase<2> sheet_line{"{0}:{1}", "{0}:{1}"};

// Columns and people
inline constexpr Phrase<2> roster_lacks_column{"there is no column '{0}'; the columns are: {1}",
                                               "没有“{0}”这一列；现有的列：{1}"};
inline constexpr Phrase<2> roster_row_length{
    "the row has {0} {0|value|values} for {1} {1|column|columns}",
    "这一行有 {0} 个值，而表头有 {1} 列"};
inline constexpr Phrase<> roster_unsettled{
    "this person has no id; rosters come from read_roster or make_roster",
    "此人没有编号；名单须由 read_roster 或 make_roster 生成"};
inline constexpr Phrase<1> roster_id_empty{"the column '{0}' is empty", "“{0}”一列为空"};
inline constexpr Phrase<3> roster_id_repeats{"{0} '{1}' is repeated{2}", "{0}“{1}”重复出现{2}"};
inline constexpr Phrase<> try_id_column{
    "[[if other columns tell people apart, name them with --id-column]]",
    "[[如果其他列能区分各人，请用 --id-column 指定]]"};
inline constexpr Phrase<> try_one_sheet{"[[to read only one sheet, name it with --sheet]]",
                                        "[[若只读取一张工作表，请用 --sheet 指定]]"};
inline constexpr Phrase<1> rounded_id{
    "id '{0}' has lost its last digits in a spreadsheet; format the column as text, enter the ids "
    "again and save as .xlsx[[, or name another column with --id-column]]",
    "编号“{0}”的末几位已被电子表格舍去；请把该列设为文本、重新录入并存为 .xlsx[[，或用 --id-column "
    "指定另一列]]"};
inline constexpr Phrase<2> need_unclear{
    "'{0}' in column '{1}' is neither yes nor no; write yes or no, or leave the cell empty",
    "“{1}”列的“{0}”既不是“是”也不是“否”；请写“是”或“否”，或留空"};

// Pins
inline constexpr Phrase<1> column_may_pin{
    "the column '{0}' may give people their seats in this exam, or hold other numbers[[; give "
    "--pin-column='{0}' or --pin-column=none]]",
    "“{0}”列可能是本场考试的指定座位，也可能是别的编号[[；请给出 --pin-column='{0}' 或 "
    "--pin-column=none]]"};
inline constexpr Phrase<2> pinned_to_no_seat{
    "{0} is pinned to seat '{1}', which no room has; write LABEL or ROOM:LABEL[[, or give "
    "--pin-column=none to pin nobody]]",
    "{0} 的指定座位“{1}”不存在；请写成 编号 或 教室:编号[[；若不指定座位，请加 "
    "--pin-column=none]]"};
inline constexpr Phrase<2> pinned_to_broken_seat{
    "{0} is pinned to seat '{1}', which is broken; change that cell of the roster[[, or give "
    "--pin-column=none to pin nobody]]",
    "{0} 的指定座位“{1}”已损坏；请修改名单中的这一格[[；若不指定座位，请加 --pin-column=none]]"};
inline constexpr Phrase<3> pinned_to_no_room{
    "{0} is to sit in '{1}', which is none of the rooms ({2}); add that room[[, or give "
    "--pin-column=none if the column is about other rooms]]",
    "{0} 的指定考场“{1}”不在各考场（{2}）之中；请加上该考场[[；如果此列与本场考试无关，请加 "
    "--pin-column=none]]"};

// What was read
inline constexpr Phrase<3> roster_read{"{0}: {1} {1|person|people}; {2}", "{0}：{1} 人；{2}"};
inline constexpr Phrase<2> roster_uses_joined{"{0}, {1}", "{0}，{1}"};
inline constexpr Phrase<1> use_id{"id = {0}", "编号 = {0}"};
inline constexpr Phrase<1> use_name{"name = {0}", "姓名 = {0}"};
inline constexpr Phrase<1> use_room{"room = {0}", "指定考场 = {0}"};
inline constexpr Phrase<1> use_pin{"pin = {0}", "指定座位 = {0}"};
inline constexpr Phrase<1> use_needs{"needs = {0}", "座位需求 = {0}"};
inline constexpr Phrase<1> use_apart{"apart = {0}", "错开 = {0}"};
inline constexpr Phrase<1> use_shown{"shown = {0}", "打印 = {0}"};
inline constexpr Phrase<2> roster_sheets{"{0}; sheets: {1}", "{0}；工作表：{1}"};
inline constexpr Phrase<2> roster_not_used{"{0}; not used: {1}", "{0}；未使用：{1}"};
inline constexpr Phrase<2> roster_left_out{"{0}; left out: {1}", "{0}；已略过：{1}"};

// Broken seats
inline constexpr Phrase<1> no_seat_called{"no room has a seat '{0}'", "各教室都没有座位“{0}”"};
inline constexpr Phrase<1> no_broken_seat_called{"no broken seat is called '{0}'",
                                                 "损坏的座位中没有“{0}”"};
inline constexpr Phrase<1> several_seats_called{"several rooms have a seat '{0}'; write ROOM:{0}",
                                                "多间教室都有座位“{0}”；请写成 教室:{0}"};

}  // namespace qipan::msg
