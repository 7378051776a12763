#include "messages/phrase.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/utf8.hpp"
#include "messages/wording.hpp"

namespace qipan::msg {
namespace {

using Parts = std::vector<Wording::Part>;

Message in_both(const std::string& text) { return {text, text}; }

// Without arguments, the placeholders stay.
std::string filled(std::string_view pattern, std::span<const Message> arguments,
                   Language language) {
  std::string text;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos && !arguments.empty();
       open = pattern.find('{')) {
    const std::size_t close = pattern.find('}', open);
    const auto index = static_cast<std::size_t>(pattern[open + 1] - '0');
    const std::string& value = arguments[index].in(language);
    text += pattern.substr(0, open);
    if (close == open + 2) {
      text += value;
    } else {
      text += split(pattern.substr(open + 3, close - open - 3), "|").at(value == "1" ? 0 : 1);
    }
    pattern.remove_prefix(close + 1);
  }
  return text += pattern;
}

// Only the pattern is searched for options, so a user's text is never taken for one.
Parts parts_of(std::string_view pattern, std::span<const Message> arguments, Language language) {
  constexpr std::string_view kWord = "abcdefghijklmnopqrstuvwxyz0123456789-{}'";
  const auto take = [&](std::size_t size) {
    const std::string_view taken = pattern.substr(0, size);
    pattern.remove_prefix(taken.size());
    return filled(taken, arguments, language);
  };
  Parts parts;
  int advice = 0;
  int advices = 0;
  while (!pattern.empty()) {
    if (pattern.starts_with("[[") || pattern.starts_with("]]")) {
      advice = take(2) == "[[" ? ++advices : 0;
    } else if (pattern.starts_with("--")) {
      Wording::Part& part = parts.emplace_back();
      part.text = take(pattern.find_first_not_of(kWord));
      part.named.option = part.text.substr(2);
      part.advice = advice;
      if (!pattern.starts_with('=')) continue;
      pattern.remove_prefix(1);
      part.named.value = take(pattern.find_first_not_of(kWord));
      part.text += ' ' + part.named.value;
    } else if (pattern.starts_with('{') && !arguments.empty() && pattern[2] == '}' &&
               arguments[static_cast<std::size_t>(pattern[1] - '0')].wording) {
      const Wording& inner = *arguments[static_cast<std::size_t>(pattern[1] - '0')].wording;
      const int before = advices;
      for (Wording::Part part : inner.parts[static_cast<std::size_t>(language)]) {
        part.advice = advice != 0 || part.advice == 0 ? advice : before + part.advice;
        advices = std::max(advices, part.advice);
        parts.push_back(std::move(part));
      }
      pattern.remove_prefix(3);
    } else {
      parts.push_back({take(pattern.find_first_of("[]-{", 1)), {}, advice});
    }
  }
  return parts;
}

std::string joined(const Parts& parts) {
  std::string text;
  for (const Wording::Part& part : parts) text += part.text;
  return text;
}

}  // namespace

Message argument(std::string_view text) { return in_both(printable(text)); }

Message argument(Number number) { return in_both(to_string(number)); }

Message argument(double number) { return in_both(fmt::format("{:.10g}", number)); }

Message argument(Cell cell) { return argument(std::span(&cell, 1)); }

Message argument(std::span<const Cell> cells) {
  std::string text;
  for (const Cell cell : cells) {
    if (!text.empty()) text += ' ';
    text += std::to_string(cell.row) + ',' + std::to_string(cell.col);
  }
  return in_both(text);
}

Message Sentence::with(std::initializer_list<Argument> arguments) const {
  std::vector<Message> all;
  all.reserve(arguments.size());
  bool has_marks = english_.find("--") != std::string_view::npos ||
                   english_.find("[[") != std::string_view::npos;
  for (const Argument& given : arguments) {
    has_marks |= all.emplace_back(given.word(given.value)).wording != nullptr;
  }
  Message message;
  message.id = id_;
  if (has_marks) {
    message.wording = std::make_shared<Wording>(Wording{
        {parts_of(english_, all, Language::English), parts_of(chinese_, all, Language::Chinese)}});
    message.english = joined(message.wording->parts[0]);
    message.chinese = joined(message.wording->parts[1]);
  } else {
    message.english = filled(english_, all, Language::English);
    message.chinese = filled(chinese_, all, Language::Chinese);
  }
  return message;
}

std::string without_marks(std::string_view pattern) {
  return joined(parts_of(pattern, {}, Language::English));
}

}  // namespace qipan::msg
