#include "check/game/game_check.hpp"

#include <algorithm>

#include "board/game_rules.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"

namespace qipan::check {
namespace {

using referee::Code;

constexpr std::size_t kBytesPerListedMove = 64;  // a node of `listed_`

std::vector<referee::Run> runs_of(const Position& position) {
  std::vector<referee::Run> runs;
  for (const Stones& run : position.runs()) runs.push_back({run.row, run.first, run.last()});
  return runs;
}

referee::StoneRules rules_of(const GameProblem& problem) {
  const OctalGame& game = problem.rules.game;
  require_playable(game);
  return {game.digits, game.padding, problem.position.is_ring(), problem.rules.misere};
}

referee::Pile pile_at(const referee::StonesReferee& start, std::size_t run, std::uint64_t padding) {
  const bool closed = start.is_closed(run);
  return {length_of(start.runs()[run]) + (closed ? 0 : padding), closed};
}

std::vector<referee::Pile> piles_of(const referee::StonesReferee& start, std::uint64_t padding) {
  std::vector<referee::Pile> piles;
  for (std::size_t run = 0; run < start.runs().size(); ++run) {
    piles.push_back(pile_at(start, run, padding));
  }
  return piles;
}

// A claim that is out of reach is only named, since a later one may still be refuted.
template <class Question>
auto if_within_reach(Question ask) -> std::optional<decltype(ask())> try {
  return ask();
} catch (const referee::OutOfReach&) {
  return std::nullopt;
}

}  // namespace

GameCheck::GameCheck(const GameProblem& problem, Verdict& verdict, Budget& budget)
    : PlayCheck(verdict, problem.rules.misere,
                problem.rules.misere ? msg::misere_out_of_reach() : msg::values_out_of_reach()),
      position_(problem.position),
      rules_(problem.rules),
      budget_(budget),
      start_(position_.row_lengths(), runs_of(position_), rules_of(problem)),
      game_(start_),
      theory_(rules_of(problem), piles_of(start_, rules_.game.padding), budget) {
  for (const referee::Run& run : start_.runs()) stones_ += length_of(run);
  stones_left_ = stones_;
}

GameCheck::Stretch GameCheck::require_legal(const referee::StonesReferee& stones,
                                            const Turn& turn) const {
  const std::vector<std::uint64_t>& lengths = position_.row_lengths();
  const ClaimedMove& move = turn.move;
  if (!move.row && lengths.size() > 1) turn.reject("unreadable", msg::row_needed());
  const std::uint64_t row = move.row.value_or(1);
  Stretch stretch{};
  const referee::Finding fault = stones.try_move(row, move.stones, move.splits, &stretch);
  if (fault.code == Code::GameOver) turn.reject("game_over", msg::game_over());
  if (fault.code == Code::NoSuchRow)
    turn.reject("no_such_stone", msg::no_such_row(row, lengths.size()));
  if (fault.code == Code::NoSuchStone) {
    turn.reject("no_such_stone", msg::no_such_stone(fault.subject, lengths[row - 1]));
  }
  if (fault.code == Code::StoneGone) turn.reject("stone_gone", msg::stone_gone(fault.subject));
  if (fault.code == Code::StoneCount) {
    const std::size_t count = move.splits ? 0 : move.stones.size();
    turn.reject("illegal_move", count == 0 && !move.splits ? msg::count_not_allowed(0)
                                                           : count_refusal(rules_.game, count));
  }
  if (fault.code == Code::NotFromThere) {
    turn.reject("illegal_move",
                place_refusal(stretch.count, fault.subject, stones.is_closed(stretch.run)));
  }
  if (fault)
    turn.reject("illegal_move", msg::not_neighbours(fault.spots[0].row, fault.spots[0].col));
  return stretch;
}

referee::Pile GameCheck::pile_of(std::size_t run) const {
  return pile_at(start_, run, rules_.game.padding);
}

bool GameCheck::rules(const Statement& rules) {
  return judge_rules(
      rules, describe(rules_, position_),
      {msg::last_stone[0], msg::last_stone[1], msg::last_move[0], msg::last_move[1]});
}

void GameCheck::play(const Turn& turn) {
  stones_left_ -= game_.make_move(require_legal(game_, turn));
  budget_.require_memory(game_.bytes());
}

bool GameCheck::judge_winning(const Turn& turn) {
  const Stretch stretch = require_legal(start_, turn);
  const referee::Pile pile = pile_of(stretch.run);
  const std::uint64_t left = pile.closed ? 0 : stretch.offset;
  const std::uint64_t right =
      pile.size - std::min(pile.size, left + stretch.count + rules_.game.padding);
  const Truth wins = if_within_reach([&] { return theory_.wins(pile, left, right); });
  if (wins == false) {
    turn.reject("not_winning", rules_.misere
                                   ? msg::not_winning_in_misere()
                                   : msg::not_winning(theory_.nim_sum_after(pile, left, right)));
  }
  if (!listed_.emplace(stretch.run, stretch.offset, stretch.count).second) {
    turn.reject("move_repeated", msg::move_repeated());
  }
  budget_.require_memory(listed_.size() * kBytesPerListedMove);
  return wins.has_value();
}

std::optional<Number> GameCheck::count_winning_moves() {
  return if_within_reach([&] { return theory_.winning_move_count(); });
}

std::optional<Player> GameCheck::winner_in_theory() {
  return if_within_reach([&] { return theory_.mover_wins() ? Player::First : Player::Second; });
}

void GameCheck::nimber(Number value, std::uint64_t line) {
  if (rules_.misere) reject("wrong_nimber", msg::no_misere_nimber(), line);
  const auto truth = if_within_reach([&] { return theory_.nim_sum(); });
  if (truth && value != *truth) reject("wrong_nimber", msg::wrong_nimber(*truth, value), line);
  note_analysis(truth.has_value(), "nimber", msg::the_nimber(value));
}

void GameCheck::pass_on_stop(std::uint64_t moves, std::uint64_t last_line) const {
  if (stones_left_ == 0) return;
  const referee::Run left = game_.first_left();
  if (left.row == 0) return;
  Message stone = msg::one_stone(left.first);
  if (position_.row_lengths().size() > 1) stone = msg::stones_of_row(left.row, stone);
  throw Rejection{
      {"unfinished", msg::unfinished(moves, stones_left_, stone), {}, {left.first}, last_line}};
}

}  // namespace qipan::check
