// Seating plans as text and on paper.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

// Figures. The referee reads them back by these same phrases.
inline constexpr Phrase<2> plan_room{"Room: {0}, {1} {1|seat|seats}", "教室：{0}，共 {1} 个座位"};
inline constexpr Phrase<2> plan_rooms{"Rooms: {0}, with {1} {1|seat|seats}",
                                      "教室：{0} 间，共 {1} 个座位"};
inline constexpr Phrase<1> plan_most{"Used: {0} (no layout seats more)", "使用：{0}（不可能更多）"};
inline constexpr Phrase<2> plan_best_found{
    "Used: {0} (the best found; no layout seats more than {1})",
    "使用：{0}（目前最好的结果；不可能超过 {1}）"};
inline constexpr Phrase<1> plan_seated{"Seated: {0}", "已安排：{0} 人"};
inline constexpr Phrase<1> plan_spare{"Spare: {0}", "备用：{0}"};
inline constexpr Phrase<1> plan_empty{"Empty: {0}", "空出：{0}"};
inline constexpr Phrase<2> plan_gain{"Gain over every other seat: {0} (that pattern seats {1})",
                                     "比隔位就座多：{0}（隔位就座可坐 {1} 人）"};
inline constexpr Phrase<1> plan_closest{"Closest two: {0} apart", "最近的两人：相距 {0}"};
inline constexpr Phrase<1> plan_widest{"Closest two: {0} apart (no layout is wider)",
                                       "最近的两人：相距 {0}（不可能更远）"};
inline constexpr Phrase<2> plan_closest_within{
    "Closest two: {0} apart (no layout is wider than {1})",
    "最近的两人：相距 {0}（不可能超过 {1}）"};
inline constexpr Phrase<1> plan_moved{"Moved: {0}", "换座：{0} 人"};
inline constexpr Phrase<1> plan_moved_fewest{"Moved: {0} (no plan moves fewer)",
                                             "换座：{0} 人（不可能更少）"};
inline constexpr Phrase<1> plan_added{"Added: {0}", "新增：{0} 人"};
inline constexpr Phrase<1> plan_left{"Left: {0}", "退出：{0} 人"};
inline constexpr Phrase<3> plan_move{"  {0}: from {1} to {2}", "  {0}：从 {1} 换到 {2}"};
inline constexpr Phrase<2> plan_arrival{"  {0}: to {1}", "  {0}：安排在 {1}"};
inline constexpr Phrase<2> plan_departure{"  {0}: from {1}", "  {0}：原在 {1}"};
inline constexpr Phrase<> plan_somebody{"somebody", "某人"};
inline constexpr Phrase<3> plan_room_use{"{0}: {1} of {2} {2|seat|seats} used",
                                         "{0}：{2} 个座位中使用 {1} 个"};
inline constexpr Phrase<> plan_legend{
    "Layout: O is used, . is empty, # is no seat; the front is at the top",
    "布局：O 为使用，. 为空出，# 为没有座位；上方是讲台"};
inline constexpr Phrase<> plan_legend_with_spares{
    "Layout: O is used, + is spare, . is empty, # is no seat; the front is at the top",
    "布局：O 为使用，+ 为备用，. 为空出，# 为没有座位；上方是讲台"};
inline constexpr Phrase<1> plan_spare_seats{"Spare seats: {0}", "备用座位：{0}"};

// Papers
inline constexpr Phrase<> paper_title{"Seating plan", "考场座位安排"};
inline constexpr Phrase<> paper_rooms{"Rooms", "考场一览"};
inline constexpr Phrase<> paper_chart{"Seating chart", "座位图"};
inline constexpr Phrase<> paper_door_list{"Door list", "门贴名单"};
inline constexpr Phrase<> paper_find_room{"Find your room", "考场查询"};
inline constexpr Phrase<> paper_sign_in{"Sign-in sheet", "签到表"};
inline constexpr Phrase<> paper_desk_labels{"Desk labels", "桌贴"};
inline constexpr Phrase<> paper_changes{"Changes", "变动"};
inline constexpr Phrase<> paper_all_rooms{"All rooms", "全部考场"};
inline constexpr Phrase<2> paper_part{"Seating chart, part {0} of {1}",
                                      "座位图（第 {0} 部分，共 {1} 部分）"};
inline constexpr Phrase<1> paper_parts_follow{"Seating chart; {0} larger parts follow",
                                              "座位总图（后附 {0} 张分图）"};
inline constexpr Phrase<2> paper_use{"{0} of {1} {1|seat|seats} used", "共 {1} 座，使用 {0} 座"};
inline constexpr Phrase<1> paper_spacing{"at least {0} apart", "间距至少 {0}"};
inline constexpr Phrase<1> paper_people{"{0} {0|person|people}", "共 {0} 人"};
inline constexpr Phrase<2> paper_page{"Page {0} of {1}", "第 {0} 页，共 {1} 页"};
inline constexpr Phrase<> paper_front{"FRONT", "讲　台"};
inline constexpr Phrase<> paper_towards_front{"↑ Towards the front", "↑ 讲台方向"};
inline constexpr Phrase<> paper_used{"Used", "使用"};
inline constexpr Phrase<> paper_spare{"Spare", "备用"};
inline constexpr Phrase<> paper_empty{"Leave empty", "空出"};
inline constexpr Phrase<> paper_room{"Room", "考场"};
inline constexpr Phrase<> paper_seat{"Seat", "座位号"};
inline constexpr Phrase<> paper_seats{"Seats", "座位数"};
inline constexpr Phrase<> paper_closest{"Closest two", "最小间距"};
inline constexpr Phrase<> paper_name{"Name", "姓名"};
inline constexpr Phrase<> paper_signature{"Signature", "签名"};
inline constexpr Phrase<> paper_from{"From", "原座位"};
inline constexpr Phrase<> paper_to{"To", "新座位"};
inline constexpr Phrase<> paper_present{"Present", "实到"};
inline constexpr Phrase<> paper_absent{"Absent", "缺考"};
inline constexpr Phrase<> paper_invigilator{"Invigilator", "监考签名"};
inline constexpr Phrase<2> too_many_to_draw{
    "{0} seats are over this format's limit of {1}; write CSV or JSON",
    "共 {0} 个座位，超过了此格式 {1} 个的上限；请输出 CSV 或 JSON"};

// People and lines
inline constexpr Phrase<2> name_with_id{"{0} ({1})", "{0}（{1}）"};
inline constexpr Phrase<2> also_on_line{"{0} (see also line {1})", "{0}（另见第 {1} 行）"};

}  // namespace qipan::msg
