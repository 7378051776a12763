#include "io/answers/clutter.hpp"

#include <algorithm>

#include "board/answers.hpp"
#include "core/utf8.hpp"
#include "io/drawings/drawing.hpp"
#include "io/games/move_text.hpp"
#include "io/tables/columns.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kLongestClutter = 1024;

bool has_any_of(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  });
}

bool names_a_winner(std::string_view line) {
  const std::string text = ' ' + lower_case(line) + ' ';
  return has_any_of(text, {" win", " won", " lose", " lost", "胜", "赢", "输", "败"}) &&
         has_any_of(text, {"first", "second", "player", " b ", "alice", "bob", "甲", "乙", "先手",
                           "后手"});
}

// `Game 1` and `第 2 局` lose their numbers, which count no stones.
std::string without_serial_numbers(std::string_view line) {
  constexpr std::string_view kDigits = "0123456789";
  std::string text;
  for (std::size_t at = line.find_first_of(kDigits); at != std::string_view::npos;
       at = line.find_first_of(kDigits)) {
    const std::string before = lower_case(line.substr(0, at));
    const std::vector<std::string_view> parts = words(before, " #.");
    const std::size_t end = std::min(line.find_first_not_of(kDigits, at), line.size());
    const std::string_view after = trim(line.substr(end));
    // Elsewhere in a line, a match may be a stone.
    const bool is_serial =
        (parts.size() == 1 && parts[0] == "match") ||
        (!parts.empty() && is_one_of(parts.back(),
                                     "game round problem question exercise task homework "
                                     "example case test 对局 棋局 游戏 棋谱 作业 练习 题目")) ||
        (!after.empty() && has_any_of(first_character(after), {"局", "题", "盘", "场"}));
    text += line.substr(0, is_serial ? at : end);
    line.remove_prefix(end);
  }
  return text += line;
}

}  // namespace

bool is_clutter(std::string_view line) {
  if (line.size() >= kLongestClutter) return false;
  line = trim(line);
  return line.find_first_not_of(",;\t ") == std::string_view::npos || line.starts_with("```") ||
         line.starts_with("// ") || declared_separator(line).has_value();
}

bool is_table_rule(std::string_view line, bool is_second) {
  return line.find_first_not_of("|-:+ ") == std::string_view::npos &&
         line.find('|') != std::string_view::npos &&
         line.find(is_second ? "-" : "--") != std::string_view::npos;
}

void skip_clutter(TextReader& reader) {
  while (reader.peek() != TextReader::kEnd && is_clutter(reader.peek_line(kLongestClutter))) {
    reader.read_line();
  }
}

std::string_view below_clutter(std::string_view text) {
  for (std::string_view rest = text; !rest.empty() && is_clutter(take_line(rest));) text = rest;
  return text;
}

void require_end(TextReader& reader) {
  reader.skip_blanks();
  skip_clutter(reader);
  if (reader.skip_blanks() != TextReader::kEnd) {
    reject("unreadable", msg::unexpected_text(excerpt(reader.peek_line(1))), reader.line());
  }
}

bool is_title_of_game(std::string_view line) {
  if (line.size() >= kLongestClutter || names_a_winner(line)) return false;
  const std::string text = without_serial_numbers(line);
  // A move with a slip in it has a player or a short number.
  const std::vector<std::string_view> parts = words(text, " ");
  if (parts.empty()) return false;
  if (line.ends_with(':')) {
    return !read_move_line(line.substr(0, line.size() - 1)) &&
           !(read_player(parts.front()) && text.find(',') != std::string::npos);
  }
  return (is_heading_line(line) || text != line) && !read_player(parts.front()) &&
         std::none_of(parts.begin(), parts.end(), [](std::string_view word) {
           return std::any_of(word.begin(), word.end(), is_digit) &&
                  (word.size() < 4 || !word.starts_with("20"));
         });
}

bool is_heading_line(std::string_view line) {
  if (line.size() >= kLongestClutter) return false;
  line = trim(line.substr(0, line.find_last_not_of(",;\t ") + 1));
  if (line.find_first_of(",;\t") != std::string_view::npos ||
      line.find("  ") != std::string_view::npos) {
    return false;
  }
  const std::vector<std::string_view> parts = words(line, " ");
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view word) {
    const std::vector<std::string_view> marks = marks_of(word);
    if (!is_ascii(word))
      return std::count_if(marks.begin(), marks.end(), is_word_character) >= 2 &&
             is_word_character(marks.front());
    // A row of letters has no spaces, and no capital to start it.
    const bool is_word = parts.size() > 1 || (word[0] <= 'Z' && word.back() >= 'a');
    return is_word && marks.size() >= 3 && std::all_of(word.begin(), word.end(), is_letter);
  });
}

}  // namespace qipan::io
