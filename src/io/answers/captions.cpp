#include "io/answers/captions.hpp"

#include <algorithm>

#include "core/budget.hpp"
#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/games/move_text.hpp"
#include "io/text/numbers.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"
#include "messages/phrase_match.hpp"
#include "messages/placement.hpp"

namespace qipan::io {

Player player_in(std::string_view text, std::uint64_t line) {
  const std::optional<Player> player = read_player(text);
  if (!player) reject("unreadable", msg::not_a_player(excerpt(text)), line);
  return *player;
}

CaptionReader::CaptionReader(GameClaims& claims) : claims_(claims) {
  for (std::size_t index = 0; index < kCaptionCount; ++index) {
    const Message name = name_of(static_cast<Caption>(index));
    names_.push_back(lower_case(name.english));
    names_.push_back(lower_case(fold_width(name.chinese)));
  }
}

bool CaptionReader::read(const Statement& said) {
  const std::size_t colon = said.text.find(':');
  if (colon == std::string::npos) return false;
  const auto found =
      std::find(names_.begin(), names_.end(), lower_case(trim(said.text.substr(0, colon))));
  const Statement value{std::string(trim(said.text.substr(colon + 1))), said.line, said.may_be_cut};
  if (found == names_.end()) return false;
  const auto caption = static_cast<Caption>((found - names_.begin()) / 2);
  if (caption == Moves && value.text.empty()) return false;  // a title
  if (std::exchange(seen_.at(caption), true) && caption != Winner) {
    reject("unreadable", msg::line_repeated(name_of(caption)), said.line);
  }
  figures_.line = said.line;
  if (caption == Rules && said.may_be_cut) ends_in_rules_ = true;
  if (caption == Rules) is_qipans_ = claims_.rules(value);
  if (caption == Winner) claims_.winner(player_in(value.text, said.line), said.line);
  if (caption == Value) claims_.nimber(number_in(value, "nimber"), said.line);
  if (caption == Why) figures_.why = value;
  if (caption == Winning || caption == Found) read_heading(value, caption == Winning);
  if (caption == Games) figures_.games = number_in(value, "games");
  if (caption == FirstWins) figures_.first_wins = number_in(value, "first_wins");
  if (caption == SecondWins) figures_.second_wins = number_in(value, "second_wins");
  if (caption == Moves) figures_.move_count = number_in(value, "move_count");
  return true;
}

bool CaptionReader::note_move() {
  const bool is_winning = seen_[Winning] || seen_[Found];
  listed_ += is_winning ? 1 : 0;
  figures_.has_moves = figures_.has_moves || !is_winning;
  return is_winning;
}

void CaptionReader::finish(std::uint64_t lines, std::uint64_t last_line) {
  const auto require = [&](Caption caption) {
    if (!seen_.at(caption)) reject("cut_short", msg::line_is_lacking(name_of(caption)), last_line);
  };
  if (ends_in_rules_ && lines == 1) require(Winner);
  if (seen_[Rules] && lines == 1) throw Stopped{msg::analysis_was_stopped()};
  if (is_qipans_ && !figures_.has_moves && !seen_[Found]) require(Winning);
  if (announced_ && *announced_ != listed_) {
    reject(listed_ < *announced_ ? "cut_short" : "wrong_count",
           msg::moves_are_lacking(*announced_, listed_), last_line);
  }
  if (!figures_.has_moves &&
      (seen_[Games] || seen_[FirstWins] || seen_[SecondWins] || seen_[Moves])) {
    for (const Caption caption : {Games, FirstWins, SecondWins, Moves}) require(caption);
  }
  claims_.state(figures_);
}

Message CaptionReader::name_of(Caption caption) {
  const std::array<msg::Pattern, kCaptionCount> patterns{
      msg::rules_caption, msg::winner_caption,  msg::nimber_caption,
      msg::why_caption,   msg::moves_caption,   msg::placement::found_caption,
      msg::games_line,    msg::first_wins_line, msg::second_wins_line,
      msg::moves_line};
  const Message& text = patterns.at(caption).text;
  return {text.english.substr(0, text.english.find(':')),
          text.chinese.substr(0, text.chinese.find("："))};
}

// A remark in brackets may follow the number.
Number CaptionReader::number_in(const Statement& value, const char* claim) {
  const std::size_t remark = value.text.find('(');
  const std::optional<Number> number = read_digits(trim(value.text.substr(0, remark)));
  if (!number) reject_text(value.text, value.line);
  require_paired_brackets(value.text, value.line);
  if (remark != std::string::npos)
    claims_.doubt(claim, msg::the_words(excerpt(value.text.substr(remark))));
  return *number;
}

void CaptionReader::read_heading(Statement value, bool is_count) {
  constexpr const char* kClaim = "winning_move_count";
  if (value.text.empty() && !is_qipans_) return;
  if (const auto cut = msg::arguments_in(value.text, msg::moves_cut)) {
    announced_ = number_in({cut->back(), value.line}, kClaim);
    value.text = cut->front();
  } else if (const auto unlisted = msg::arguments_in(value.text, msg::moves_unlisted)) {
    announced_ = 0;
    value.text = unlisted->front();
  }
  const Number count = number_in(value, kClaim);
  if (!announced_ && is_qipans_) announced_ = count;
  if (is_count) {
    claims_.winning_move_count(count, value.line);
  } else if (announced_ != count && count > 0) {
    claims_.doubt(kClaim, msg::the_moves_found(count));
  }
}

}  // namespace qipan::io
