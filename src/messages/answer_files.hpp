// What people put in and around their answers.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> answer_is_not_text{
    "this is neither text nor an .xlsx workbook; save the answer as .txt, .csv or .xlsx, with no "
    "password",
    "这既不是文本也不是 .xlsx 工作簿；请把答案另存为 .txt、.csv 或不带密码的 .xlsx"};
inline constexpr Phrase<1> first_sheet_only{"only the first sheet, '{0}', is checked",
                                            "只检查了第一个工作表“{0}”"};

}  // namespace qipan::msg
