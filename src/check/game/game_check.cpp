#include "check/game/game_check.hpp"

#include <algorithm>

#include "board/game_rules.hpp"
#include "core/utf8.hpp"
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

bool is_within_reach(const std::function<void()>& judge) try {
  judge();
  return true;
} catch (const referee::OutOfReach&) {
  return false;
}

[[noreturn]] void reject_move(std::string kind, const Message& cause, const ClaimedMove& move,
                              std::uint64_t number, std::uint64_t line) {
  throw Rejection{{std::move(kind), msg::in_move(number, cause), {}, move.stones, line}};
}

}  // namespace

GameCheck::GameCheck(const GameProblem& problem, Verdict& verdict, Budget& budget)
    : GameClaims(verdict),
      position_(problem.position),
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

referee::Pile GameCheck::pile_of(std::size_t run) const {
  return pile_at(start_, run, rules_.game.padding);
}

void GameCheck::judge_claim(const char* claim, const Message& doubt,
                            const std::function<void()>& judge) {
  record_.note_analysis(is_within_reach(judge), claim, doubt);
}

bool GameCheck::rules(const Statement& rules) {
  return record_.judge_rules(
      rules, describe(rules_, position_),
      {msg::last_stone[0], msg::last_stone[1], msg::last_move[0], msg::last_move[1]});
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
  const std::uint64_t number = listed_.size() + 1;
  if (move.player == Player::Second) {
    reject_move("out_of_turn", msg::out_of_turn(name_of(Player::First)), move, number, line);
  }
  const Stretch stretch = require_legal(start_, move, number, line);
  const referee::Pile pile = pile_of(stretch.run);
  const std::uint64_t left = pile.closed ? 0 : stretch.offset;
  const std::uint64_t right =
      pile.size - std::min(pile.size, left + stretch.count + rules_.game.padding);
  judge_claim("winning_moves", doubted_moves_, [&] {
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
  judge_claim("winning_move_count", msg::the_move_count(count), [&] {
    const Number truth = theory_.winning_move_count();
    if (count != truth) reject("wrong_count", msg::wrong_move_count(truth, count), line);
  });
}

void GameCheck::nimber(Number value, std::uint64_t line) {
  if (rules_.misere) reject("wrong_nimber", msg::no_misere_nimber(), line);
  judge_claim("nimber", msg::the_nimber(value), [&] {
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

void GameCheck::finish() {
  const GameFigures& figures = record_.figures();
  Number stones = 0;
  for (const referee::Run& run : start_.runs()) stones += length_of(run);
  require_figure("stones", figures.stones, stones, figures.line);
  std::optional<Player> favourite;
  if (!record_.is_game() || figures.why) {
    is_within_reach([&] { favourite = theory_.mover_wins() ? Player::First : Player::Second; });
  }
  if (record_.is_game()) require_finished();
  if (record_.is_tally()) judge_tally(figures);
  const std::optional<Player> won = record_.is_game() ? record_.winner(rules_.misere) : favourite;
  if (won) record_.require_winner(*won);
  if (figures.why &&
      !(favourite && is_within_reach([&] { judge_why(*figures.why, *favourite); }))) {
    doubt("why", msg::the_words(excerpt(figures.why->text)));
  }
  record_.accept(won, rules_.misere ? msg::misere_out_of_reach() : msg::values_out_of_reach(),
                 verdict());
}

}  // namespace qipan::check
