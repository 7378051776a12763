#include "check/game/game_check.hpp"

#include <algorithm>

#include "board/game_rules.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"

namespace qipan::check {
namespace {

using referee::Code;

constexpr std::size_t kBytesPerListedMove = 64;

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

referee::Pile pile_of(const referee::StonesReferee& start, std::size_t run, std::uint64_t padding) {
  const bool closed = start.is_closed(run);
  return {length_of(start.runs()[run]) + (closed ? 0 : padding), closed};
}

std::vector<referee::Pile> piles_of(const referee::StonesReferee& start, std::uint64_t padding) {
  std::vector<referee::Pile> piles;
  for (std::size_t run = 0; run < start.runs().size(); ++run) {
    piles.push_back(pile_of(start, run, padding));
  }
  return piles;
}

[[noreturn]] void reject_move(std::string kind, const Message& cause, const ClaimedMove& move,
                              std::uint64_t number, std::uint64_t line) {
  throw Rejection{{std::move(kind), msg::in_move(number, cause), {}, move.stones, line}};
}

}  // namespace

GameCheck::GameCheck(const GameProblem& problem, Budget& budget)
    : position_(problem.position),
      rules_(problem.rules),
      budget_(budget),
      start_(position_.row_lengths(), runs_of(position_), rules_of(problem)),
      game_(start_),
      theory_(rules_of(problem), piles_of(start_, rules_.game.padding), budget) {
  for (const referee::Run& run : start_.runs()) stones_left_ += length_of(run);
}

GameCheck::Stretch GameCheck::require_legal(const referee::StonesReferee& stones,
                                            const ClaimedMove& move, std::uint64_t number,
                                            std::uint64_t line) const {
  const std::vector<std::uint64_t>& lengths = position_.row_lengths();
  const auto fail = [&](const char* kind, const Message& cause) {
    reject_move(kind, cause, move, number, line);
  };
  if (!move.row && lengths.size() > 1) fail("unreadable", msg::row_needed());
  const std::uint64_t row = move.row.value_or(1);
  Stretch stretch{};
  const referee::Finding fault = stones.try_move(row, move.stones, move.splits, &stretch);
  if (fault.code == Code::GameOver) fail("game_over", msg::game_over());
  if (fault.code == Code::NoSuchRow) fail("no_such_stone", msg::no_such_row(row, lengths.size()));
  if (fault.code == Code::NoSuchStone) {
    fail("no_such_stone", msg::no_such_stone(fault.subject, lengths[row - 1]));
  }
  if (fault.code == Code::StoneGone) fail("stone_gone", msg::stone_gone(fault.subject));
  if (fault.code == Code::StoneCount) {
    const std::size_t count = move.splits ? 0 : move.stones.size();
    fail("illegal_move", count == 0 && !move.splits ? msg::count_not_allowed(0)
                                                    : count_refusal(rules_.game, count));
  }
  if (fault.code == Code::NotFromThere) {
    fail("illegal_move",
         place_refusal(stretch.count, fault.subject, stones.is_closed(stretch.run)));
  }
  if (fault) fail("illegal_move", msg::not_neighbours(fault.spots[0].row, fault.spots[0].col));
  return stretch;
}

void GameCheck::within_reach(const std::function<void()>& judge) {
  try {
    if (!out_of_reach_) judge();
  } catch (const referee::OutOfReach&) {
    out_of_reach_ = true;
  }
}

void GameCheck::played(const ClaimedMove& move, std::uint64_t line) {
  if (move.player && *move.player != record_.to_move() && game_.first_left().row != 0) {
    reject_move("out_of_turn", msg::out_of_turn(name_of(record_.to_move())), move,
                record_.moves() + 1, line);
  }
  stones_left_ -= game_.make_move(require_legal(game_, move, record_.moves() + 1, line));
  budget_.require_memory(game_.bytes());
  record_.note_move(line);
}

void GameCheck::winning_move(const ClaimedMove& move, std::uint64_t line) {
  record_.note_analysis();
  const std::uint64_t number = listed_.size() + 1;
  const Stretch stretch = require_legal(start_, move, number, line);
  const referee::Pile pile = pile_of(start_, stretch.run, rules_.game.padding);
  const std::uint64_t left = pile.closed ? 0 : stretch.offset;
  const std::uint64_t right =
      pile.size - std::min(pile.size, left + stretch.count + rules_.game.padding);
  within_reach([&] {
    if (theory_.wins(pile, left, right)) return;
    reject_move("not_winning",
                rules_.misere ? msg::not_winning_in_misere()
                              : msg::not_winning(theory_.nim_sum_after(pile, left, right)),
                move, number, line);
  });
  if (!listed_.emplace(stretch.run, stretch.offset, stretch.count).second) {
    reject_move("move_repeated", msg::move_repeated(), move, number, line);
  }
  budget_.require_memory(listed_.size() * kBytesPerListedMove);
}

void GameCheck::winning_move_count(Number count, std::uint64_t line) {
  record_.note_analysis();
  within_reach([&] {
    const Number truth = theory_.winning_move_count();
    if (count != truth) reject("wrong_count", msg::wrong_move_count(truth, count), line);
  });
}

void GameCheck::nimber(Number value, std::uint64_t line) {
  record_.note_analysis();
  if (rules_.misere) reject("wrong_nimber", msg::no_misere_nimber(), line);
  within_reach([&] {
    const std::uint64_t truth = theory_.nim_sum();
    if (value != truth) reject("wrong_nimber", msg::wrong_nimber(truth, value), line);
  });
}

void GameCheck::winner(Player player, std::uint64_t line) { record_.note_winner(player, line); }

void GameCheck::require_finished() const {
  if (stones_left_ == 0) return;
  const referee::Run left = game_.first_left();
  if (left.row == 0) return;
  Message stone = msg::one_stone(left.first);
  if (position_.row_lengths().size() > 1) stone = msg::stones_of_row(left.row, stone);
  throw Rejection{{"unfinished",
                   msg::unfinished(record_.moves(), stones_left_, stone),
                   {},
                   {left.first},
                   record_.last_line()}};
}

void GameCheck::finish(Verdict& verdict) {
  Player won = record_.winner(rules_.misere);
  if (record_.is_game()) {
    require_finished();
  } else {
    within_reach([&] { won = theory_.mover_wins() ? Player::First : Player::Second; });
  }
  if (out_of_reach_) {
    throw Stopped{rules_.misere ? msg::misere_out_of_reach() : msg::values_out_of_reach()};
  }
  record_.require_winner(won);
  record_.accept(won, verdict);
}

}  // namespace qipan::check
