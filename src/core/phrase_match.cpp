#include "messages/phrase_match.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "messages/wording.hpp"

namespace qipan::msg {
namespace {

enum class Fit { None, Cut, Whole };

// Takes `words` off the start of `text`.
Fit take_words(std::string_view& text, std::string_view words) {
  if (!text.starts_with(words)) return words.starts_with(text) ? Fit::Cut : Fit::None;
  text.remove_prefix(words.size());
  return Fit::Whole;
}

// A changed figure may have kept its old noun, but a last word that lost its ending is cut.
Fit take_noun(std::string_view& text, std::string_view forms, const std::string& figure) {
  const std::string_view one = forms.substr(0, forms.find('|'));
  const std::string_view many = forms.substr(one.size() + 1);
  const bool is_one =
      figure == "1" ? !text.starts_with(many)
                    : text.starts_with(one) && !text.starts_with(many) && !many.starts_with(text);
  return take_words(text, is_one ? one : many);
}

// `rest` is the pattern after the argument.
Fit take_argument(std::string_view& text, std::string_view rest, std::string& value) {
  const std::string_view next = rest.substr(0, rest.find('{'));
  const std::size_t end = rest.empty() ? text.size() : text.find(next, 1);
  if (text.empty() || end == std::string_view::npos) {
    while (!text.empty() && !next.starts_with(text) &&
           std::string_view("0123456789,- ").find(text.front()) != std::string_view::npos) {
      text.remove_prefix(1);
    }
    return next.starts_with(text) ? Fit::Cut : Fit::None;
  }
  if (!value.empty() && value != text.substr(0, end)) return Fit::None;
  value = text.substr(0, end);
  text.remove_prefix(end);
  return Fit::Whole;
}

Fit fit_of(std::string_view text, std::string_view pattern, std::vector<std::string>& values) {
  while (true) {
    const std::size_t open = pattern.find('{');
    if (const Fit fit = take_words(text, pattern.substr(0, open)); fit != Fit::Whole) return fit;
    if (open == std::string_view::npos) return text.empty() ? Fit::Whole : Fit::None;
    const std::string_view slot = pattern.substr(open + 1, pattern.find('}', open) - open - 1);
    pattern.remove_prefix(open + slot.size() + 2);
    const auto index = static_cast<std::size_t>(slot.front() - '0');
    values.resize(std::max(values.size(), index + 1));
    const Fit fit = slot.size() == 1 ? take_argument(text, pattern, values[index])
                                     : take_noun(text, slot.substr(2), values[index]);
    if (fit != Fit::Whole) return fit;
  }
}

Fit best_fit(std::string_view text, const Pattern& pattern, std::vector<std::string>& values) {
  const std::string folded = fold_width(text);
  const Fit english = fit_of(folded, pattern.text.english, values);
  if (english == Fit::Whole) return english;
  values.clear();
  return std::max(english, fit_of(folded, fold_width(pattern.text.chinese), values));
}

}  // namespace

Pattern::Pattern(const Sentence& phrase)
    : text(without_marks(phrase.pattern(Language::English)),
           without_marks(phrase.pattern(Language::Chinese))) {}

Message blank(int index) {
  const std::string slot = '{' + std::to_string(index) + '}';
  return {slot, slot};
}

std::optional<std::vector<std::string>> arguments_in(std::string_view text,
                                                     const Pattern& pattern) {
  std::vector<std::string> values;
  if (best_fit(text, pattern, values) != Fit::Whole) return std::nullopt;
  return values;
}

bool is_cut_from(std::string_view text, const Pattern& pattern) {
  std::vector<std::string> values;
  return !text.empty() && best_fit(text, pattern, values) == Fit::Cut;
}

}  // namespace qipan::msg
