// Tables in text and in workbooks.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

// Files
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
inline constexpr Phrase<1> workbook_failed{"the workbook could not be packed: {0}",
                                           "无法生成工作簿：{0}"};
inline constexpr Phrase<2> no_such_sheet{"there is no sheet '{0}'; the sheets are: {1}",
                                         "没有名为“{0}”的工作表；现有：{1}"};
inline constexpr Phrase<> open_quote{"the quotation mark that opens this cell is never closed",
                                     "这个单元格开头的引号没有闭合"};
inline constexpr Phrase<> zeros_in_csv{
    "spreadsheets drop the leading zeros and last digits of long numbers as they open a CSV file; "
    "write .xlsx to keep them",
    "电子表格软件打开 CSV 时会丢掉数字开头的 0 和长数字的末几位；输出 .xlsx 则可保留"};

// Columns and cells
inline constexpr Phrase<2> hidden_row{
    "row {0} of sheet '{1}' is hidden or filtered out[[; give --hidden-rows=read to take such rows "
    "in, or --hidden-rows=skip to leave them out]]",
    "工作表“{1}”的第 {0} 行被隐藏或筛选掉了[[；要读入这些行，请加 --hidden-rows=read；要略过，请加 "
    "--hidden-rows=skip]]"};
inline constexpr Phrase<2> hidden_column{
    "the seat in cell {0} of sheet '{1}' is in a hidden column[[; give --hidden-rows=read to take "
    "such seats in, or --hidden-rows=skip to leave them out]]",
    "工作表“{1}”的单元格 {0} 是座位，但所在的列被隐藏了[[；要读入这些座位，请加 "
    "--hidden-rows=read；要略过，请加 --hidden-rows=skip]]"};
inline constexpr Phrase<2> error_cell{"cell {0} holds the error {1}; correct it in the spreadsheet",
                                      "单元格 {0} 是错误值 {1}；请在电子表格中改正"};
inline constexpr Phrase<1> unsaved_formula{
    "cell {0} holds a formula with no saved value; open the workbook in a spreadsheet and save it",
    "单元格 {0} 的公式没有保存计算结果；请用电子表格软件打开后重新保存"};
inline constexpr Phrase<1> unknown_number_format{
    "cell {0} has a number format that qipan cannot show as the spreadsheet does; enter it as "
    "text, or save the sheet as \"CSV UTF-8\"",
    "qipan 无法按电子表格的样子显示单元格 {0} 的数字格式；请改为文本，或把工作表另存为“CSV "
    "UTF-8”"};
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
    "'{0}' is to the right of the last heading; columns with no heading are not used",
    "“{0}”在最后一个列名的右边；没有列名的列不会使用"};

}  // namespace qipan::msg
