// What people put in and around their answers.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> title_holds_seats{
    "'{0}' could be a title or used seats; write seats on lines of their own, as ROW,COL or labels "
    "such as B3, and start a title with '// '",
    "“{0}”既像标题，又像使用的座位；座位请单独成行，写成 行,列 或 B3 这样的座位号，标题请以“// "
    "”开头"};
inline constexpr Phrase<> answer_is_not_text{
    "this is neither text nor an .xlsx workbook; save the answer as .txt, .csv or .xlsx, with no "
    "password",
    "这既不是文本也不是 .xlsx 工作簿；请把答案另存为 .txt、.csv 或不带密码的 .xlsx"};
inline constexpr Phrase<1> first_sheet_only{"only the first sheet, '{0}', is checked",
                                            "只检查了第一个工作表“{0}”"};

}  // namespace qipan::msg
