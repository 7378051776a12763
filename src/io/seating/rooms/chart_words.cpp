// What the words in and around a room's seats mean.

#include <unordered_map>

#include "io/seating/headings.hpp"
#include "io/seating/rooms/room_forms.hpp"

namespace qipan::io {
namespace {

constexpr std::array<std::pair<Meaning, std::string_view>, 11> kRoomWords{{
    {Meaning::Front,
     "front frontofroom frontoftheroom frontofhall stage screen lectern podium board blackboard "
     "whiteboard teacher tafel bühne tableau pizarra 讲台 講台 黑板 前 前方 舞台 教卓 黒板"},
    {Meaning::Line,
     "row col column group block reihe spalte rang rangée colonne fila columna colonna coluna rij "
     "kolom rad rząd ряд 排 列 行 组 組 行目 列目"},
    {Meaning::Place, "aisle door window wall back exit entrance 过道 走廊 门 前门 后门 窗 窗户 后"},
    {Meaning::Room,
     "room classroom hall venue raum saal hörsaal salle sala aula zaal аудитория "
     "教室 考场 试室 考場 試場"},
    {Meaning::Count,
     "seats desks places chairs people persons students rows cols columns capacity size total "
     "totalseats numberofseats plätze sitzplätze kapazität reihen capacité capacidad aforo plazas "
     "filas capacidade lugares capienza posti capaciteit вместимость мест 人 个座位 共人 共座 共个 "
     "共个座位 容量 座位数 容纳人数 合计 总计 人数 考生数 考生人数 总人数 行数 列数 排数 定員 "
     "座席数"},
    {Meaning::Detail,
     "floor building date time exam course subject page pageof 楼 楼层 日期 时间 科目 页 年月日"},
    {Meaning::RoomHeading, "roomno roomnumber roomname 考场号 考场名称 教室号 地点"},
    {Meaning::Side, "left right centre center middle 左 右 中 左侧 右侧 中间 左区 右区 中区"},
    {Meaning::Broken, kBrokenHeadings},
    {Meaning::Broken,
     "damaged faulty missing removed closed outoforder outofuse notinuse donotuse "
     "dontuse defekt kaputt 坏 坏了 已坏 已损坏 禁用 维修 维修中 待修"},
    {Meaning::Summary,
     "summary overview totals contents notes instructions übersicht 汇总 汇总表 "
     "考场汇总 考场汇总表 统计 统计表 目录 说明"},
}};

}  // namespace

std::string word_of(std::string_view text) {
  constexpr std::string_view kNumerals = "0123456789第一二三四五六七八九十";
  std::string word;
  const std::vector<std::string_view> all = characters(text);
  const auto is_in_word = [&](std::size_t at) {
    return at < all.size() && (is_letter(all[at][0]) || all[at].size() == 2 || all[at] == "'");
  };
  for (std::size_t at = 0; at < all.size(); ++at) {
    const bool is_lone = is_letter(all[at][0]) && !is_in_word(at - 1) && !is_in_word(at + 1);
    if (!is_lone && !contains(kNumerals, all[at])) word += all[at];
  }
  return heading_key(word);
}

Meaning meaning_of(std::string_view text) {
  static const auto meanings = [] {
    std::unordered_map<std::string, Meaning> all;
    for (const auto& [meaning, list] : kRoomWords) {
      for (const std::string_view word : words(list, " ")) all.emplace(heading_key(word), meaning);
    }
    return all;
  }();
  constexpr std::size_t kLongest = 64;
  const auto found = text.size() > kLongest ? meanings.end() : meanings.find(word_of(text));
  return found == meanings.end() ? Meaning::Unknown : found->second;
}

std::optional<std::string> room_named(std::string_view text) {
  text = trim(text.substr(0, text.find('(')));
  // The name is the last word, which in Chinese needs no space before it.
  const auto last = std::find_if(text.rbegin(), text.rend(), [](char c) {
    return c == ' ' || c == ':' || c == '#' || is_past_ascii(c);
  });
  const std::string_view before(text.begin(), last.base());
  const std::string_view name(last.base(), text.end());
  const Meaning meaning = meaning_of(before);
  if ((meaning == Meaning::Room || meaning == Meaning::RoomHeading) && !has_digit(before) &&
      (has_digit(name) || name.size() == 1)) {
    return std::string(name);
  }
  const bool is_numbered = has_digit(text) || text.starts_with("第");
  return is_numbered && meaning_of(text) == Meaning::Room ? std::optional(std::string(text))
                                                          : std::nullopt;
}

Remarked split_remark(std::string_view text) {
  if (const std::size_t open = text.find_first_of("(["); open != kAbsent) {
    if (open == 0 || text.find_last_of(")]") != text.size() - 1) return {text, {}};
    return {trim(text.substr(0, open)), trim(text.substr(open + 1, text.size() - open - 2)), true};
  }
  const auto end =
      std::ranges::find_if(text, [](char c) { return c == ' ' || c == '\n' || is_past_ascii(c); });
  return {{text.begin(), end}, trim({end, text.end()})};
}

}  // namespace qipan::io
