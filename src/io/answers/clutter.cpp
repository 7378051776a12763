#include "io/answers/clutter.hpp"

#include <algorithm>

#include "board/answers.hpp"
#include "core/utf8.hpp"
#include "io/drawing.hpp"
#include "io/move_text.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kLongestClutter = 1024;

}  // namespace

bool is_clutter(std::string_view line) {
  if (line.size() >= kLongestClutter) return false;
  line = trim(line);
  return line.find_first_not_of(",;\t ") == std::string_view::npos || line.starts_with("```") ||
         line.starts_with("// ") || (line.starts_with("sep=") && line.size() <= 5);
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
  if (line.ends_with(':')) return true;
  // A move with a slip in it has a player or a short number.
  const std::vector<std::string_view> parts = words(line, " ");
  return is_heading_line(line) && !read_player(parts.front()) &&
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
