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

// Some figures are part of a wording itself, as in "the nim-sum is 0".
bool differs_in_figures(std::string_view text, const msg::Pattern& wording) {
  const Message zeroed{with_zeros(wording.text.english), with_zeros(wording.text.chinese)};
  return msg::arguments_in(with_zeros(text), zeroed).has_value();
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

bool Said::is(msg::Pattern wording) {
  auto arguments = text_ ? msg::arguments_in(*text_, wording) : std::nullopt;
  if (!arguments) {
    missed.push_back(std::move(wording));
    return false;
  }
  texts = std::move(*arguments);
  for (const std::string& part : texts) {
    for (const Figure figure : figures_in(part)) figures.push_back(figure);
  }
  return is_known = true;
}

bool judge_sentence(const Statement& sentence, const char* claim, const Judge& judge,
                    Claims& claims) {
  Said said(sentence.text);
  const Truth truth = judge(said);
  if (truth == true) return true;
  Said all;
  judge(all);
  const auto fits_any = [&](bool (*fits)(std::string_view, const msg::Pattern&)) {
    return std::ranges::any_of(
        all.missed, [&](const msg::Pattern& wording) { return fits(sentence.text, wording); });
  };
  if (truth == false || (!said.is_known && fits_any(differs_in_figures))) {
    reject("wrong_reason", msg::sentence_is_false(sentence.text), sentence.line);
  }
  if (sentence.may_be_cut && fits_any(msg::is_cut_from)) {
    reject("cut_short", msg::ends_in_a_sentence(), sentence.line);
  }
  claims.doubt(claim, msg::the_words(excerpt(sentence.text)));
  return false;
}

}  // namespace qipan::check
