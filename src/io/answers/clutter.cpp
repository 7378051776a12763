#include "io/answers/clutter.hpp"

#include "io/drawings/drawing.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

// Longer lines are data, which is not worth scanning for words.
constexpr std::size_t kLongestClutter = 1024;

}  // namespace

bool only_heads_answer(std::string_view line) {
  const auto without_filler = [](std::string_view text) {
    return without_words(text,
                         {" ",    "\t",     ":",      ",",      ";",     ".",    "my",    "our",
                          "the",  "answer", "result", "output", "board", "grid", "moves", "我的",
                          "答案", "解答",   "结果",   "输出",   "局",    "题",   "盘",    "场"});
  };
  const std::string text = lower_case(line);
  const std::string_view rest = without_filler(text);
  std::string_view number = without_words(
      rest, {"case",     "test", "game",     "round",   "match",  "problem",  "question",
             "exercise", "task", "homework", "example", "tiling", "solution", "第",
             "对局",     "棋局", "游戏",     "棋谱",    "作业",   "练习"});
  if (number != rest) {
    number = without_words(number,
                           {" ", "#", "一", "二", "三", "四", "五", "六", "七", "八", "九", "十"});
    number.remove_prefix(std::min(number.find_first_not_of(kDigits), number.size()));
  }
  return without_filler(number).empty();
}

bool is_empty_row(std::string_view line) { return has_only(line, ",;\t "); }

bool is_clutter(std::string_view line) {
  if (line.size() >= kLongestClutter) return false;
  line = trim(line);
  return is_empty_row(line) || line.starts_with("```") || line.starts_with("// ") ||
         declared_separator(line).has_value();
}

bool is_table_rule(std::string_view line, bool is_second) {
  return has_only(line, "|-:+ ") && contains(line, '|') && contains(line, is_second ? "-" : "--");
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
  if (reader.skip_blanks() != TextReader::kEnd) reject_text(reader.peek_line(1), reader.line());
}

void require_paired_brackets(std::string_view text, std::uint64_t line) {
  std::string closers;
  bool is_empty = false;
  for (const char c : text) {
    const bool opens = c == '(' || c == '[';
    if (opens) closers += c == '(' ? ')' : ']';
    if (c == ')' || c == ']') {
      if (is_empty || !closers.ends_with(c)) reject("unreadable", msg::unpaired_brackets(), line);
      closers.pop_back();
    }
    if (c != ' ') is_empty = opens;
  }
  if (!closers.empty()) reject("unreadable", msg::unpaired_brackets(), line);
}

void read_statement(TextReader& reader, Statement& said) {
  const std::size_t size = reader.peek_line(kMaxLineBytes).size();
  said.line = reader.line();
  said.may_be_cut = size == reader.buffered().size();
  said.text = trim(reader.read_line().value_or(""));
}

Statement read_statement(TextReader& reader) {
  Statement said;
  read_statement(reader, said);
  return said;
}

std::string_view without_words(std::string_view text,
                               std::initializer_list<std::string_view> words) {
  while (true) {
    const auto starts_text = [&](std::string_view start) { return text.starts_with(start); };
    const auto* const word = std::ranges::find_if(words, starts_text);
    if (word == words.end()) return text;
    text.remove_prefix(word->size());
  }
}

std::string without_colors(std::string_view text) {
  std::string plain;
  for (std::size_t start = 0; (start = text.find("\x1B[")) != kAbsent;) {
    plain += text.substr(0, start);
    text.remove_prefix(std::min(text.find('m', start), text.size() - 1) + 1);
  }
  return plain += text;
}

void pass_title(std::string_view line, Claims& claims) {
  if (!only_heads_answer(line)) claims.doubt("title", msg::the_title(excerpt(line)));
}

bool is_heading_line(std::string_view line) {
  if (line.size() >= kLongestClutter) return false;
  line = trim(trim_end(line, ",;\t "));
  if (has_any(line, ",;\t") || contains(line, "  ")) return false;
  const std::vector<std::string_view> parts = words(line, " ");
  return std::ranges::any_of(parts, [&](std::string_view word) {
    const std::vector<std::string_view> marks = marks_of(word);
    if (!is_ascii(word))
      return std::ranges::count_if(marks, is_word_character) >= 2 &&
             is_word_character(marks.front());
    // A row of letters has no spaces, and no capital to start it.
    const bool is_word = parts.size() > 1 || (word[0] <= 'Z' && word.back() >= 'a');
    const bool is_capitalised = word.size() >= 3 && word[0] <= 'Z' && word[1] >= 'a';
    return is_word && (marks.size() >= 3 || (is_capitalised && parts.size() > 1)) &&
           std::ranges::all_of(word, is_letter);
  });
}

}  // namespace qipan::io
