// A game under way.

#include <algorithm>
#include <iterator>
#include <utility>

#include "board/game_rules.hpp"
#include "core/random.hpp"
#include "game/solver.hpp"
#include "messages/game.hpp"

namespace qipan {
namespace {

void require_allowed(const OctalGame& rules, const Position& position, const Move& move) {
  const std::uint64_t taken = move.count + rules.padding;
  if (move.count > rules.most_taken() || taken > rules.most_taken() ||
      rules.digits[static_cast<std::size_t>(taken)] == 0) {
    throw Error(count_refusal(rules, move.count));
  }
  const Position::Site site = position.locate(move);
  if (rules.padding > 0) return;
  const bool closed = position.is_closed(site.run);
  const unsigned parts = game::parts_left(site.run.count, closed ? 0 : site.offset, taken);
  if (!rules.allows(taken, parts)) throw Error(place_refusal(taken, parts, closed));
}

void apply(const OctalGame& rules, Position& position, const Move& move) {
  if (move.count == 0) {
    position.split_after(move.row, move.first);
    return;
  }
  // The stones within the padding's reach of the move go with it.
  const Position::Site site = position.locate(move);
  const std::uint64_t length = site.run.count;
  const std::uint64_t reach = rules.padding;
  const bool closed = position.is_closed(site.run);
  const std::uint64_t before = std::min(reach, closed ? length - move.count : site.offset);
  const std::uint64_t after =
      std::min(reach, length - move.count - (closed ? before : site.offset));
  const std::uint64_t first =
      position.place(site.run, site.offset + (closed ? length : 0) - before);
  position.remove({move.row, first, before + move.count + after});
}

// Takes as few stones as it may from some run, anywhere in it.
Move small_move(const OctalGame& rules, const Position& position, Random& random) {
  std::vector<Stones> live;
  std::ranges::copy_if(position.runs(), std::back_inserter(live), [&](const Stones& run) {
    return game::has_move(rules, game::heap_of(rules, position, run));
  });
  const Stones& run = live[random.below(live.size())];
  const game::Heap heap = game::heap_of(rules, position, run);
  std::uint64_t taken = 0;
  while (!game::can_take(rules, heap, taken)) ++taken;
  const auto at = [&](std::uint64_t offset) {
    return game::move_at(rules, position, run, offset, taken);
  };
  if (heap.closed) return at(random.below(game::openings(rules, heap.size, taken).count));
  const std::uint64_t rest = heap.size - taken;
  if (rest > 0 && !rules.allows(taken, 1)) return at(1 + random.below(rest - 1));
  return at(rules.allows(taken, 2) ? random.below(rest + 1) : rest * random.below(2));
}

}  // namespace

Match::Match(const Position& start, std::uint64_t seed, GameRules rules)
    : start_(start),
      position_(start),
      seed_(seed),
      rules_(std::move(rules)),
      solver_(std::make_shared<game::Solver>(rules_)) {}

std::optional<Player> Match::winner() const {
  for (const Stones& run : position_.runs()) {
    if (game::has_move(rules_.game, game::heap_of(rules_.game, position_, run)))
      return std::nullopt;
  }
  return rules_.misere ? to_move() : other(to_move());
}

Advice Match::advise(const Limits& limits) const {
  // The winning moves to draw from: enough for variety, and quick to list in a row of any length.
  constexpr std::uint64_t kMostChoices = 100;
  if (winner()) throw Error(msg::game_over());
  // Drawn afresh for each turn, so that a hint or an undo changes no later choice.
  Random random(Random(seed_).next() + history_.size());
  const Analysis analysis = solver_->analyze(position_, kMostChoices, limits);
  const std::vector<Move>& winning = analysis.winning_moves;
  if (!winning.empty()) return {{}, winning[random.below(winning.size())], true};
  return {static_cast<const Outcome&>(analysis), small_move(rules_.game, position_, random)};
}

Move Match::best_move() const { return advise().move; }

void Match::play(const Move& move) {
  if (winner()) throw Error(msg::game_over());
  require_allowed(rules_.game, position_, move);
  apply(rules_.game, position_, move);
  history_.push_back(move);
}

void Match::undo() {
  if (history_.empty()) return;
  history_.pop_back();
  position_ = start_;
  for (const Move& move : history_) apply(rules_.game, position_, move);
}

}  // namespace qipan
