#include "check/sentences.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "messages/check.hpp"

namespace qipan::check {
namespace {

// Each figure becomes 0, but for the numbers of a pattern's arguments.
std::string with_zeros(std::string_view text) {
  std::string zeroed;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char before = at > 0 ? text[at - 1] : ' ';
    if (!is_digit(text[at]) || before == '{') {
      zeroed += text[at];
    } else if (!is_digit(before)) {
      zeroed += '0';
    }
  }
  return zeroed;
}

Truth truth_of(const std::string& text, const std::vector<Wording>& wordings) {
  for (const Wording& wording : wordings) {
    std::optional<std::vector<std::string>> texts = msg::arguments_in(text, wording.pattern);
    if (!texts) continue;
    Said said{std::move(*texts), {}};
    for (const std::string& part : said.texts) {
      for (const Figure figure : figures_in(part)) said.figures.push_back(figure);
    }
    return wording.holds(said);
  }
  // Some figures are part of a wording itself, as in "the nim-sum is 0".
  for (const Wording& wording : wordings) {
    const Message& pattern = wording.pattern.text;
    const Message zeroed{with_zeros(pattern.english), with_zeros(pattern.chinese)};
    if (msg::arguments_in(with_zeros(text), zeroed)) return false;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Figure> figures_in(std::string_view text) {
  constexpr Figure kPastEveryLimit = Figure{1} << 126;
  std::vector<Figure> figures;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at])) continue;
    const bool is_negative = at > 0 && text[at - 1] == '-';
    Figure value = 0;
    for (; at < text.size() && is_digit(text[at]); ++at) {
      value = std::min(value, kPastEveryLimit / 10) * 10 + (text[at] - '0');
    }
    figures.push_back(is_negative ? -value : value);
  }
  return figures;
}

bool judge_sentence(const Statement& sentence, const char* claim,
                    const std::vector<Wording>& wordings, Claims& claims) {
  const Truth truth = truth_of(sentence.text, wordings);
  if (truth == true) return true;
  if (truth) reject("wrong_reason", msg::sentence_is_false(sentence.text), sentence.line);
  for (const Wording& wording : wordings) {
    if (sentence.may_be_cut && msg::is_cut_from(sentence.text, wording.pattern)) {
      reject("cut_short", msg::ends_in_a_sentence(), sentence.line);
    }
  }
  claims.doubt(claim, msg::the_words(excerpt(sentence.text)));
  return false;
}

}  // namespace qipan::check
