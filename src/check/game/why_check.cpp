// Judges why an answer says that a game of stones is won: the values, their period and the method.

#include <algorithm>

#include "check/game/game_theory.hpp"
#include "check/sentences.hpp"
#include "core/utf8.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"

namespace qipan::check {
namespace {

// Without its figures and blanks, and in lower case.
std::string skeleton_of(std::string_view text) {
  std::string skeleton = lower_case(text);
  std::erase_if(skeleton, [](char c) { return is_digit(c) || c == ' '; });
  return skeleton;
}

// Each clause such as `G(3) = 3`, whatever words are around it. True if there are no other words.
bool judge_values(GameTheory& theory, const Statement& why) {
  const std::uint64_t padding = theory.problem.rules.game.padding;
  bool is_all = true;
  for (const std::string_view clause : words(why.text, ",;.")) {
    const std::string form = skeleton_of(clause);
    const std::vector<Figure> figures = figures_in(clause);
    const bool is_ring = msg::arguments_in(clause, msg::value_of_ring) && figures.size() == 2;
    // In a game of rings, somebody's G(5) may be of a row or of a ring.
    const bool is_row = padding > 0
                            ? form == "g(+)=" && figures.size() == 3 && figures[1] == padding
                            : (form == "g()=" || form == "sg()=") && figures.size() == 2;
    if (!(is_ring || (is_row && !theory.problem.position.is_ring())) || figures[0] < 0 ||
        figures[0] > kMaxSide) {
      is_all = false;
      continue;
    }
    const auto stones = static_cast<std::uint64_t>(figures[0]);
    const std::uint64_t value = theory.value({stones + (is_ring ? 0 : padding), is_ring});
    if (figures.back() != value) reject("wrong_nimber", msg::wrong_value(clause, value), why.line);
  }
  return is_all;
}

// By the Guy-Smith theorem, the period must hold a little beyond twice where it starts and ends.
Truth has_period(GameTheory& theory, const std::vector<Figure>& said) {
  constexpr Figure kLongestProof = 1 << 22;  // as many values as `NimReferee` holds
  if (said.size() != 3 || said[0] < 1 || said[1] < 0) return false;
  if (said[0] > kLongestProof || said[1] > kLongestProof) return std::nullopt;
  const auto period = static_cast<std::uint64_t>(said[0]);
  const auto start = static_cast<std::uint64_t>(said[1]);
  const std::uint64_t end =
      2 * std::max<std::uint64_t>(start, 1) + 2 * period + theory.problem.rules.game.most_taken();
  for (std::uint64_t heap = start; heap + period < end; ++heap) {
    if (theory.value({heap, false}) != theory.value({heap + period, false})) return false;
  }
  return said[2] + 1 >= end;
}

// Whether `list` gives the position's first runs and their values, and ends in dots if there are
// more.
bool lists_values(GameTheory& theory, const std::string& list) {
  const std::uint64_t padding = theory.problem.rules.game.padding;
  const std::vector<Figure> said = figures_in(list);
  std::vector<Figure> truth;
  std::size_t run = 0;
  for (; run < theory.start.runs().size() && truth.size() < said.size(); ++run) {
    const referee::Pile pile = theory.pile_of(run);
    truth.push_back(length_of(theory.start.runs()[run]));
    if (padding > 0 && !pile.closed) truth.push_back(padding);
    truth.push_back(theory.value(pile));
  }
  return said == truth && list.ends_with("...") == (run < theory.start.runs().size());
}

Truth judge_method(GameTheory& theory, Said& said, Player won) {
  const GameRules& rules = theory.problem.rules;
  const auto sums_up = [&] {
    const std::vector<Figure> sum =
        said.texts.size() > 1 ? figures_in(said.texts[1]) : std::vector<Figure>{0};
    return lists_values(theory, said.texts[0]) && sum == std::vector<Figure>{theory.nim_sum()};
  };
  const auto by_table = [&](bool is_as_normal) {
    return rules.misere && is_kayles(rules.game) && sums_up() &&
           is_as_normal == ((won == Player::First) == (theory.nim_sum() != 0));
  };
  const Message sum = msg::misere_sum(msg::blank(0), msg::blank(1));
  if (said.is(msg::values_cancel)) return !rules.misere && sums_up();
  if (said.is(msg::values_remain)) return !rules.misere && won == Player::First && sums_up();
  if (said.is(msg::as_in_normal_play(sum))) return by_table(true);
  if (said.is(msg::unlike_normal_play(sum))) return by_table(false);
  if (said.is(msg::nothing_to_take)) return theory.start.runs().empty();
  if (said.is(msg::nothing_to_move)) return theory.start.first_left().row == 0;
  for (const Player player : {Player::First, Player::Second}) {
    const msg::Phrase<1>& shows = msg::found_by.at(static_cast<std::size_t>(player));
    if (said.is(shows(msg::the_search()))) return player == won;
    // The referee builds no quotient, so it does not know the order.
    if (said.is(shows(msg::the_quotient(msg::blank(0))))) return player == won ? Truth() : false;
  }
  return std::nullopt;
}

// Judges the sentence about a period that may end `why`, and returns the rest.
std::string without_period(GameTheory& theory, const Statement& why, Claims& claims) {
  if (const auto said = msg::arguments_in(why.text, msg::period_used)) {
    const Truth holds =
        has_period(theory, figures_in(said->at(1) + ' ' + said->at(2) + ' ' + said->at(3)));
    if (holds == false) reject("wrong_reason", msg::sentence_is_false(why.text), why.line);
    if (!holds) claims.doubt("why", msg::the_period());
    return said->front();
  }
  const auto said = msg::arguments_in(why.text, msg::quotient_period_used);
  if (said) claims.doubt("why", msg::the_period());
  return said ? said->front() : why.text;
}

}  // namespace

bool check_why(GameTheory& theory, Statement why, Player won, Claims& claims) {
  why.text = without_period(theory, why, claims);
  const Judge judge = [&](Said& said) { return judge_method(theory, said, won); };
  return judge_values(theory, why) || judge_sentence(why, "why", judge, claims);
}

}  // namespace qipan::check
