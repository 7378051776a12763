// What is noted of odd cells and rows in charts, rosters and workbooks.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> chart_broken_seats{"left out as unusable: {0}",
                                              "以下座位标为不可用，已略过：{0}"};
inline constexpr Phrase<1> chart_odd_labels{
    "read as seats, though unlike the other labels: {0}; --broken takes a seat out",
    "以下内容与其他座位号不同，但仍视为座位：{0}；可用 --broken 去掉"};
inline constexpr Phrase<2> rows_of_nobody{"'{0}' is no person, and was left out ({1} in all)",
                                          "“{0}”不是考生，已略过（共 {1} 行）"};
inline constexpr Phrase<1> hidden_rows_read{
    "this row is hidden or filtered out, but was read ({0} in all); delete rows to leave them out",
    "这一行被隐藏或筛选掉了，但仍被读取（共 {0} 行）；不需要的行请删除"};
inline constexpr Phrase<1> formula_without_value{
    "a formula here has no saved value, and was read as empty ({0} in all); open the workbook in a "
    "spreadsheet and save it",
    "此处的公式没有保存计算结果，已当作空白（共 {0} 个）；请用电子表格软件打开后重新保存"};

}  // namespace qipan::msg
