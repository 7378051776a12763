// Proves what it can of a placement game, the cheapest claims first.

#include "game/placement/mirror.hpp"
#include "game/placement/solver.hpp"
#include "messages/placement.hpp"

namespace qipan {
namespace placement {
namespace {

namespace say = msg::placement;

Message name_of(Mirror mirror) {
  return mirror == Mirror::HalfTurn ? say::half_turn() : say::reflection();
}

class Analyst {
 public:
  Analyst(PlacementAnalysis& analysis, Budget& budget)
      : analysis_(analysis),
        game_(analysis.game),
        budget_(budget),
        position_(opening_position(game_)) {}

  void run() {
    keep_stop(analysis_, [&] { prove(); });
    if (solver_) analysis_.positions = solver_->positions();
    if (analysis_.status != Status::Stopped) return;
    // The mirror's opening belongs with the moves found.
    std::vector<PlacementMove>& moves = analysis_.winning_moves;
    if (opening_ && moves.size() < game_.max_moves) moves.push_back(move_of(position_, *opening_));
    if (listing_) analysis_.hint = say::skip_moves();
  }

 private:
  void prove() {
    if (!first_move(position_, budget_)) {
      settle(game_.misere ? Player::First : Player::Second, say::nothing_fits());
      if (game_.max_moves != 0) analysis_.winning_move_count = 0;
      return;
    }
    if (!game_.misere) try_mirror();
    if (analysis_.winner == Player::Second) return;
    if (!analysis_.winner) {
      const Message obstacle = obstacle_to_search(position_, budget_);
      if (!obstacle.empty()) throw Error(obstacle);
    }
    solver_ = Solver::of(position_, game_.misere, budget_);
    if (!analysis_.winner && solver_->is_worth({}, 0)) {
      settle(Player::Second, say::search_loses());
      return;
    }
    if (!analysis_.winner) settle(Player::First, say::search_wins());
    if (!game_.misere) {
      Nimber value = 1;
      while (!solver_->is_worth({}, value)) ++value;
      analysis_.nimber = value;
    }
    if (game_.max_moves != 0) list_moves();
  }

  void settle(Player winner, Message why) {
    analysis_.winner = winner;
    analysis_.why = std::move(why);
    if (winner == Player::First) return;
    if (!game_.misere) analysis_.nimber = 0;
    if (game_.max_moves != 0) analysis_.winning_move_count = 0;
  }

  void try_mirror() {
    if (const std::optional<Mirror> mirror = losing_mirror(position_, budget_)) {
      settle(Player::Second, say::mirror_wins(name_of(*mirror)));
    } else if (const auto opening = mirror_move(position_, {&position_, 1}, budget_)) {
      opening_ = opening->move;
      settle(Player::First, say::opening_wins(describe(move_of(position_, *opening_), game_),
                                              name_of(opening->mirror)));
    }
  }

  void list_moves() {
    listing_ = true;
    std::uint64_t wins = 0;
    for_each_move(position_, budget_, [&](const Placement& move) {
      budget_.poll({solver_->positions(), 0});
      if (move != opening_ && !solver_->is_worth(move, 0)) return;
      if (move == opening_) opening_.reset();
      if (++wins <= game_.max_moves) analysis_.winning_moves.push_back(move_of(position_, move));
    });
    analysis_.winning_move_count = wins;
  }

  PlacementAnalysis& analysis_;
  const PlacementGame& game_;
  Budget& budget_;
  Puzzle position_;
  std::unique_ptr<Solver> solver_;
  std::optional<Placement> opening_;  // a winning move that is not listed yet
  bool listing_ = false;
};

}  // namespace
}  // namespace placement

PlacementAnalysis analyze_placement(const PlacementGame& game, const Limits& limits) {
  PlacementAnalysis analysis{{}, game};
  Budget budget(limits);
  placement::Analyst(analysis, budget).run();
  return analysis;
}

}  // namespace qipan
