// The headings by which columns are known, as `heading_key` spells them. The likelier come first.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "io/tables/columns.hpp"
#include "qipan/exam.hpp"

namespace qipan::io {

inline constexpr std::string_view kSeatHeadings =
    "label seatlabel seat seatno seatnumber seatid desk deskno desknumber 座位号 座位 座号 "
    "座位编号";
inline constexpr std::string_view kRoomHeadings = "room roomname hall venue 考场 教室 考场号 试室";
inline constexpr std::string_view kXHeadings =
    "x xm xcm xmm xin xft xpos posx xposition xcoord xcoordinate 横坐标 x坐标 坐标x";
inline constexpr std::string_view kYHeadings =
    "y ym ycm ymm yin yft ypos posy yposition ycoord ycoordinate 纵坐标 y坐标 坐标y";
inline constexpr std::string_view kBrokenHeadings =
    "broken unusable unavailable blocked 损坏 故障 不可用 停用";
inline constexpr std::string_view kNeedHeadings =
    "lefty lefthanded aisle wheelchair accessible 左手 左撇子 过道 靠过道 轮椅 无障碍";
inline constexpr std::string_view kFamilyNameHeadings =
    "lastname surname familyname last 姓 nachname familienname nom";
inline constexpr std::string_view kGivenNameHeadings =
    "firstname givenname givennames forename forenames first 名 vorname prénom";

/// The column that tells people apart, other than their names.
std::optional<std::size_t> find_id_column(const Header& header);
/// Whole names, or else family names.
std::optional<std::size_t> find_name_column(const Header& header);

/// The first of a roster's columns that has one of `headings`.
std::optional<std::size_t> find_heading(const Roster& roster, std::string_view headings);

}  // namespace qipan::io
