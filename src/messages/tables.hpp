// Tables in text and in workbooks, and the rooms, rosters and plans that they hold.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

// Files
inline constexpr Phrase<2> in_sheet{"{0}[{1}]", "{0}[{1}]"};
inline constexpr Phrase<1> table_file_too_large{"the file is over the limit of {0} bytes",
                                                "文件超过了 {0} 字节的上限"};
inline constexpr Phrase<2> table_too_large{
    "the table is over the limit of {0} cells or {1} bytes of text",
    "表格超过了 {0} 个单元格或 {1} 字节文字的上限"};
inline constexpr Phrase<1> too_many_table_rows{"the table is over the limit of {0} rows",
                                               "表格超过了 {0} 行的上限"};
inline constexpr Phrase<> empty_table{"the file is empty", "文件是空的"};
inline constexpr Phrase<> not_a_table{
    "this is neither text nor a workbook; save it as .csv or .xlsx",
    "这既不是文本也不是工作簿；请另存为 .csv 或 .xlsx"};
inline constexpr Phrase<> old_workbook{
    "this is an old .xls workbook, or one with a password; save it as .xlsx, with no password",
    "这是旧式 .xls 工作簿，或设有密码；请另存为不带密码的 .xlsx"};
inline constexpr Phrase<> markup_workbook{
    "this is a web page or XML, not a table; open it in a spreadsheet and save it as .xlsx",
    "这是网页或 XML，不是表格；请用电子表格软件打开，另存为 .xlsx"};
inline constexpr Phrase<> foreign_archive{"this is not an .xlsx workbook; save it as .xlsx or .csv",
                                          "这不是 .xlsx 工作簿；请另存为 .xlsx 或 .csv"};
inline constexpr Phrase<1> broken_workbook{
    "the workbook is damaged or cut short ({0}); save it again",
    "工作簿已损坏或不完整（{0}）；请重新保存"};
inline constexpr Phrase<1> workbook_too_large{"the workbook unpacks to over the limit of {0} bytes",
                                              "工作簿解压后超过了 {0} 字节的上限"};
inline constexpr Phrase<1> workbook_library_absent{
    "XLSX needs a library that could not be loaded; install it (on Debian or Ubuntu, the package "
    "{0}), or use CSV",
    "XLSX 所需的库无法加载；请安装它（Debian、Ubuntu 上的软件包是 {0}），或改用 CSV"};
inline constexpr Phrase<1> workbook_failed{"the workbook could not be packed: {0}",
                                           "无法生成工作簿：{0}"};
inline constexpr Phrase<2> no_such_sheet{"there is no sheet '{0}'; the sheets are: {1}",
                                         "没有名为“{0}”的工作表；现有：{1}"};
inline constexpr Phrase<> hidden_sheet{"this sheet is hidden, and was left out",
                                       "此工作表是隐藏的，已略过"};
inline constexpr Phrase<> open_quote{"the quotation mark that opens this cell is never closed",
                                     "这个单元格开头的引号没有闭合"};
inline constexpr Phrase<> zeros_in_csv{
    "spreadsheets drop the leading zeros and last digits of long numbers as they open a CSV file; "
    "write .xlsx to keep them",
    "电子表格软件打开 CSV 时会丢掉数字开头的 0 和长数字的末几位；输出 .xlsx 则可保留"};

// Columns and cells
inline constexpr Phrase<2> missing_column{"there is no column '{0}'; the header has: {1}",
                                          "缺少“{0}”列；表头为：{1}"};
inline constexpr Phrase<1> repeated_column{"the header has '{0}' twice; keep one such column",
                                           "表头中“{0}”出现了两次；请只保留一列"};
inline constexpr Phrase<2> row_too_wide{
    "this row has {0} cells, but the header has {1}; name every column, and put quotation marks "
    "round a value that holds the separator",
    "这一行有 {0} 个单元格，而表头只有 {1} 个；请给每列命名，含分隔符的内容请加引号"};
inline constexpr Phrase<> totals_skipped{"this row is a total, and was left out",
                                         "这一行是合计，已略过"};
inline constexpr Phrase<1> empty_cell{"column '{0}' is empty", "“{0}”列是空的"};
inline constexpr Phrase<2> not_a_number{"'{0}' in column '{1}' is not a number",
                                        "“{1}”列的“{0}”不是数"};
inline constexpr Phrase<2> unclear_number{
    "'{0}' in column '{1}' could have decimals or thousands; write it with a decimal point and no "
    "grouping",
    "“{1}”列的“{0}”既可能是小数，也可能带千位分隔符；请用小数点，且不要分组"};
inline constexpr Phrase<2> not_yes_or_no{
    "'{0}' in column '{1}' is neither yes nor no; write yes, no or nothing",
    "“{1}”列的“{0}”既不是“是”也不是“否”；请填“是”“否”或留空"};
inline constexpr Phrase<1> cell_without_heading{
    "'{0}' is to the right of the last heading, and was left out with any others there",
    "“{0}”在最后一个列名的右边，已连同那里的其他内容一并略过"};

// Rooms
inline constexpr Phrase<> no_seats_listed{"there are no seats here", "这里没有座位"};
inline constexpr Phrase<> sheet_has_no_seats{"this sheet has no seats, and was left out",
                                             "此工作表中没有座位，已略过"};
inline constexpr Phrase<2> column_not_attribute{
    "column '{0}' is no seat attribute, since '{1}' is neither yes nor no",
    "“{0}”列不作为座位属性，因为“{1}”既不是“是”也不是“否”"};
inline constexpr Phrase<1> unusable_seats{"left out {0} {0|seat|seats} marked as unusable",
                                          "已略过 {0} 个标为不可用的座位"};
inline constexpr Phrase<3> chart_repeats_label{
    "seat '{0}' is also on line {1}, in column {2}; this was read as a chart of labels, since no "
    "header names label, x and y",
    "座位“{0}”也出现在第 {1} 行第 {2} 列；由于没有 label、x、y 表头，此文件是按座位图读取的"};
inline constexpr Phrase<1> chart_captions{"read as captions and not as seats: {0}",
                                          "以下内容视为说明文字，不是座位：{0}"};
inline constexpr Phrase<1> chart_turned{
    "'{0}' is below the seats, so the chart was turned round to put the front at the top",
    "“{0}”在座位下方，因此已把座位图旋转半周，使前方朝上"};
inline constexpr Phrase<1> chart_too_large{"the chart is over the limit of {0} places",
                                           "座位图超过了 {0} 个位置的上限"};
inline constexpr Phrase<2> unclear_marks{
    "both '{0}' and '{1}' could be a seat; say which with --cells",
    "“{0}”和“{1}”都可能表示座位；请用 --cells 指定"};
inline constexpr Phrase<> workbook_is_no_drawing{"a workbook cannot be read as a drawing",
                                                 "工作簿不能当作字符图读取"};

// Rosters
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

// Plans
inline constexpr Phrase<2> plan_too_new{
    "the plan has format version {0}, and this qipan reads up to {1}; use a newer qipan",
    "此方案的格式版本为 {0}，而本程序最高只能读取 {1}；请使用更新的 qipan"};
inline constexpr Phrase<> not_a_plan{
    "this is not a seating plan: it has no list 'chosen', and no header with the column 'label'",
    "这不是座位方案：既没有“chosen”列表，也没有含“label”列的表头"};
inline constexpr Phrase<1> not_a_plan_entry{"'{0}' names no seat; give a label, or x and y",
                                            "“{0}”没有指明座位；请给出 label，或 x 和 y"};

}  // namespace qipan::msg
