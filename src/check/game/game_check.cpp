// Judges what an answer claims about a game or a position, and words the faults.

#include <algorithm>
#include <cstdint>
#include <set>
#include <tuple>

#include "check/game/game_theory.hpp"
#include "check/game/play_check.hpp"
#include "core/utf8.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"

namespace qipan::check {
namespace {

using referee::Code;

constexpr std::size_t kBytesPerListedMove = 64;  // a node of `listed_`

// A claim that is out of reach is only named, since a later one may still be refuted.
template <class Question>
auto if_within_reach(Question ask) -> std::optional<decltype(ask())> try {
  return ask();
} catch (const referee::OutOfReach&) {
  return std::nullopt;
}

class GameCheck final : public PlayCheck {
 public:
  GameCheck(const GameProblem& problem, Verdict& verdict, Budget& budget)
      : PlayCheck(verdict, problem.rules.misere,
                  problem.rules.misere ? msg::misere_out_of_reach() : msg::values_out_of_reach()),
        budget_(budget),
        theory_(problem, budget) {
    for (const referee::Run& run : start_.runs()) stones_ += length_of(run);
    stones_left_ = stones_;
  }

  bool places_pieces() const override { return false; }

  bool rules(const Statement& rules) override {
    return judge_rules(
        rules, describe(rules_, position_),
        {msg::last_stone[0], msg::last_stone[1], msg::last_move[0], msg::last_move[1]});
  }

  void nimber(Number value, std::uint64_t line) override {
    if (rules_.misere) reject("wrong_nimber", msg::no_misere_nimber(), line);
    const auto truth = if_within_reach([&] { return theory_.nim_sum(); });
    if (truth && value != *truth) reject("wrong_nimber", msg::wrong_nimber(*truth, value), line);
    note_analysis(truth.has_value(), "nimber", msg::the_nimber(value));
  }

 private:
  using Stretch = referee::StonesReferee::Stretch;

  void play(const Turn& turn) override {
    stones_left_ -= game_.make_move(require_legal(game_, turn));
    budget_.require_memory(game_.bytes());
  }

  bool judge_winning(const Turn& turn) override {
    const Stretch stretch = require_legal(start_, turn);
    const referee::Pile pile = theory_.pile_of(stretch.run);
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

  std::optional<Number> count_winning_moves() override {
    return if_within_reach([&] { return theory_.winning_move_count(); });
  }

  std::optional<Player> winner_in_theory() override {
    return if_within_reach([&] { return theory_.mover_wins() ? Player::First : Player::Second; });
  }

  // In a simulation the first player takes the middle of the row and then mirrors each move, and so
  // wins every game. A move takes one stone or two.
  void judge_figures(const GameFigures& figures) override {
    require_figure("stones", figures.stones, stones_, figures.line);
    if (!is_tally()) return;
    if (!is_plain(rules_, position_) || start_.runs().size() != 1) {
      reject("wrong_rules", msg::not_simulated(), figures.line);
    }
    const Number games = figures.games.value_or(0);
    require_figure("first_wins", figures.first_wins, games, figures.line);
    require_figure("second_wins", figures.second_wins, 0, figures.line);
    const Number moves = figures.move_count.value_or(0);
    if (games == 0 || moves / games < (stones_ + 1) / 2 || (moves - 1) / games >= stones_) {
      reject("wrong_figure", msg::moves_out_of_range(moves, games), figures.line);
    }
    if (figures.says_stopped) reject_status("stopped", figures.line);
    doubt("move_count", msg::moves_unseen(moves, games));
  }

  bool judge_why(const Statement& why, std::optional<Player>& favourite) override {
    const auto ask = [&] { return check_why(theory_, why, *favourite, *this); };
    const Truth is_verified = favourite ? if_within_reach(ask) : std::nullopt;
    if (!is_verified) doubt("why", msg::the_words(excerpt(why.text)));
    return is_verified == true;
  }

  void require_finished(std::uint64_t moves, std::uint64_t last_line) const override {
    if (stones_left_ == 0) return;
    const referee::Run left = game_.first_left();
    if (left.row == 0) return;
    Message stone = msg::one_stone(left.first);
    if (position_.row_lengths().size() > 1) stone = msg::stones_of_row(left.row, stone);
    throw Rejection{
        {"unfinished", msg::unfinished(moves, stones_left_, stone), {}, {left.first}, last_line}};
  }

  bool is_over() const override { return game_.first_left().row == 0; }

  Stretch require_legal(const referee::StonesReferee& stones, const Turn& turn) const {
    const std::vector<std::uint64_t>& lengths = position_.row_lengths();
    const ClaimedMove& move = turn.move;
    if (!move.row && lengths.size() > 1) turn.reject("unreadable", msg::row_needed());
    const std::uint64_t row = move.row.value_or(1);
    Stretch stretch{};
    const referee::Finding fault = stones.try_move(row, move.stones, move.splits, &stretch);
    if (!fault) return stretch;
    switch (fault.code) {
      case Code::GameOver:
        turn.reject("game_over", msg::game_over());
      case Code::NoSuchRow:
        turn.reject("no_such_stone", msg::no_such_row(row, lengths.size()));
      case Code::NoSuchStone:
        turn.reject("no_such_stone", msg::no_such_stone(fault.subject, lengths[row - 1]));
      case Code::StoneGone:
        turn.reject("stone_gone", msg::stone_gone(fault.subject));
      case Code::StoneCount:
        if (!move.splits && move.stones.empty())
          turn.reject("illegal_move", msg::count_not_allowed(0));
        turn.reject("illegal_move",
                    count_refusal(rules_.game, move.splits ? 0 : move.stones.size()));
      case Code::NotFromThere:
        turn.reject("illegal_move",
                    place_refusal(stretch.count, fault.subject, stones.is_closed(stretch.run)));
      default:
        turn.reject("illegal_move", msg::not_neighbours(fault.spots[0].row, fault.spots[0].col));
    }
  }

  Budget& budget_;
  GameTheory theory_;
  const Position& position_ = theory_.problem.position;
  const GameRules& rules_ = theory_.problem.rules;
  const referee::StonesReferee& start_ = theory_.start;
  referee::StonesReferee game_ = start_;
  Number stones_ = 0;
  Number stones_left_ = 0;
  std::set<std::tuple<std::size_t, std::uint64_t, std::uint64_t>> listed_;
};

}  // namespace

void judge_play(const GameProblem& problem, Verdict& verdict, Budget& budget,
                const GameReader& read) {
  GameCheck(problem, verdict, budget).judge(read);
}

}  // namespace qipan::check
