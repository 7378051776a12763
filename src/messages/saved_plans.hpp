// Plans that were cut short, or changed by a spreadsheet.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> plan_cut_short{
    "the plan seems cut short: this last row is incomplete and has no line end; use a whole copy, "
    "or end the line if nothing is missing",
    "方案似乎被截断了：最后一行不完整，也没有换行；请使用完整的文件；若并无缺失，请在行末换行"};
inline constexpr Phrase<1> plan_id_rounded{
    "id '{0}' was rounded by a spreadsheet, and no longer says who sits here; enter the ids again "
    "as text, or use the plan as .xlsx or .json",
    "编号“{0}”已被电子表格舍入，无法确定是谁；请按文本重新录入编号，或改用 .xlsx 或 .json 方案"};
inline constexpr Phrase<2> kept_by_name{
    "a spreadsheet has rounded ids such as '{0}', so people were known by name ({1} in all)",
    "“{0}”等编号已被电子表格舍入，因此按姓名对应（共 {1} 人）"};
inline constexpr Phrase<4> kept_id_changed{
    "'{0}' is '{1}' in the plan but '{2}' on the roster, and so leaves and is added ({3} in all); "
    "make the ids agree to keep the seat",
    "“{0}”在方案中是“{1}”，在名单上却是“{2}”，因此算作离开后又新增（共 {3} 人）；编号一致才能保留"
    "座位"};
inline constexpr Phrase<1> plan_label_is_date{
    "a spreadsheet has turned this seat's label into the date '{0}'; enter the labels again as "
    "text, or use the plan as .xlsx or .json",
    "此座位号已被电子表格变成日期“{0}”；请按文本重新录入座位号，或改用 .xlsx 或 .json 方案"};

inline constexpr Phrase<2> plan_too_new{
    "the plan has format version {0}, and this qipan reads up to {1}; use a newer qipan",
    "此方案的格式版本为 {0}，而本程序最高只能读取 {1}；请使用更新的 qipan"};
inline constexpr Phrase<> not_a_plan{
    "this is not a seating plan: it has no list 'chosen', and no header with the column 'label'",
    "这不是座位方案：既没有“chosen”列表，也没有含“label”列的表头"};
inline constexpr Phrase<1> not_a_plan_entry{"'{0}' names no seat; give a label, or x and y",
                                            "“{0}”没有指明座位；请给出 label，或 x 和 y"};

}  // namespace qipan::msg
