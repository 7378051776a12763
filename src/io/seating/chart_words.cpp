#include "io/seating/chart_words.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "io/seating/headings.hpp"

namespace qipan::io {
namespace {

constexpr std::string_view kFrontWords =
    "front frontofroom stage screen lectern podium board blackboard whiteboard teacher 讲台 黑板 "
    "前 前方 舞台";
constexpr std::string_view kPlaceWords =
    "aisle door window back exit 过道 走廊 门 前门 后门 窗 后 row col column room hall 排 列 行 组 "
    "第排 第列 第行 第组 教室 考场 第考场 reihe spalte rang rangée rangee colonne fila columna "
    "colonna coluna rij kolom rad rząd ряд 行目 列目";
constexpr std::string_view kRoomWords =
    "room classroom hall venue raum saal hörsaal salle sala aula 教室 考场 试室 考場";

bool is_date(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, "-/.");
  const auto is_year = [](std::string_view part) {
    return part.size() == 4 && part.starts_with("20");
  };
  return parts.size() == 3 && (is_year(parts.front()) || is_year(parts.back())) &&
         text.find_first_not_of("0123456789-/.") == std::string_view::npos;
}

}  // namespace

bool has_digit(std::string_view text) { return std::any_of(text.begin(), text.end(), is_digit); }

bool names_the_front(std::string_view text) { return is_one_of(heading_key(text), kFrontWords); }

std::string word_of(std::string_view text) {
  std::string word = heading_key(text);
  std::erase_if(word, is_digit);
  return word;
}

bool is_chart_heading(std::string_view text) {
  constexpr std::size_t kLongestLabel = 16;
  if (text.size() <= 2 && has_digit(text) && text.find(':') == std::string_view::npos) return false;
  const std::string word = word_of(text);
  return (text.size() > kLongestLabel && characters(text).size() > kLongestLabel) ||
         text.find(':') != std::string_view::npos || is_one_of(word, kFrontWords) ||
         is_one_of(word, kPlaceWords) || is_one_of(word, "年月日") || is_date(text);
}

bool is_counting_word(std::string_view word) {
  return is_one_of(word,
                   "seats desks places chairs people persons students rows columns capacity total "
                   "totalseats page pageof 人 座 座位 个座位 共人 共座 共个 共个座位 容量 座位数 "
                   "合计 总计 第页 人数 考生数 考生人数 总人数 行数 列数 排数 plätze kapazität");
}

bool is_room_word(std::string_view word) {
  return is_one_of(word, kRoomWords) ||
         is_one_of(word, "roomno roomnumber roomname 考场号 考场名称 教室号 地点");
}

std::optional<std::string> room_named(std::string_view text) {
  constexpr std::size_t kLongestTitle = 40;
  constexpr std::size_t kShortestTitle = 5;
  if (text.size() < kShortestTitle || text.size() > kLongestTitle) return std::nullopt;
  static const std::vector<std::string_view> room_words = words(kRoomWords, " ");
  const std::string lower = lower_case(text);
  for (const std::string_view word : room_words) {
    const bool is_latin = is_letter(word.front());
    if (lower.starts_with(word)) {
      const std::size_t start = text.find_first_not_of(" :#", word.size());
      if (start == std::string_view::npos) continue;
      const std::string_view name = text.substr(start);
      const bool is_parted = start > word.size() || !is_latin || is_digit(name.front());
      const bool is_code = has_digit(name) || name.size() == 1;
      // `Hall 2 Seat 5` and `考场1-05号` are seats.
      const bool is_one_word = split_remark(name).remark.empty();
      if (is_parted && is_code && is_one_word) return std::string(name);
    } else if (!is_latin && lower.ends_with(word) && (has_digit(text) || text.starts_with("第"))) {
      return std::string(text);
    }
  }
  return std::nullopt;
}

bool asks_for_value(std::string_view text) {
  if (has_digit(text)) return false;
  const std::string key = heading_key(text);
  return is_room_word(key) || (is_counting_word(key) && !is_one_of(key, "座 座位 人")) ||
         is_one_of(key, "floor building date time exam course 楼层 日期 时间 科目");
}

bool names_a_summary(std::string_view name) {
  const std::string key = heading_key(name);
  return key.ends_with("汇总") || key.ends_with("汇总表") ||
         is_one_of(key, "summary overview totals contents übersicht 统计 统计表 目录 说明");
}

std::string shape_of(std::string_view text) {
  std::string shape;
  for (const char c : text) {
    const char kind = is_digit(c) ? '0' : is_letter(c) ? 'a' : c;
    if ((kind != '0' && kind != 'a') || !shape.ends_with(kind)) shape += kind;
  }
  return shape;
}

std::int64_t largest_number(std::string_view text) {
  constexpr std::int64_t kMost = 100'000'000'000'000'000;
  std::int64_t largest = 0;
  std::int64_t number = 0;
  for (const char c : text) {
    number = is_digit(c) ? std::min(kMost, 10 * number + (c - '0')) : 0;
    largest = std::max(largest, number);
  }
  return largest;
}

Remarked split_remark(std::string_view text) {
  if (const std::size_t open = text.find_first_of("(["); open != std::string_view::npos) {
    if (open == 0 || text.find_last_of(")]") != text.size() - 1) return {text, {}};
    return {trim(text.substr(0, open)), trim(text.substr(open + 1, text.size() - open - 2)), true};
  }
  const auto end = std::find_if(text.begin(), text.end(),
                                [](char c) { return c == ' ' || c == '\n' || (c & 0x80) != 0; });
  return {{text.begin(), end}, trim({end, text.end()})};
}

bool says_broken(std::string_view remark) {
  const std::string key = heading_key(remark);
  return is_one_of(key, kBrokenHeadings) ||
         is_one_of(key,
                   "damaged faulty missing removed closed outoforder outofuse notinuse donotuse "
                   "dontuse 坏 坏了 已坏 已损坏 禁用 维修 维修中 待修");
}

}  // namespace qipan::io
