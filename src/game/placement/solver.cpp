// Crops a position to its usable cells, stands it upright, and gives it to the search that fits.

#include "game/placement/solver.hpp"

#include "game/placement/sum_search.hpp"
#include "game/placement/whole_search.hpp"
#include "messages/placement.hpp"

namespace qipan::placement {
namespace {

static_assert(kCapacity<Wide> == kMaxSearchedGamePlaces);

// The rectangle around the cells that a move can cover, and the kinds that have a move.
struct Crop {
  Crop(const Puzzle& position, Budget& budget)
      : first{position.rows, position.cols}, index_of(position.kinds.size(), kUnused) {
    for_each_move(position, budget, [&](const Placement& move) {
      const Shape& shape = position.shape_of(move);
      const Square corner = position.corner_of(move);
      first = {std::min(first.row, corner.row), std::min(first.col, corner.col)};
      end = {std::max(end.row, corner.row + shape.height),
             std::max(end.col, corner.col + shape.width)};
      if (index_of[move.kind] == kUnused) {
        index_of[move.kind] = kinds.size();
        kinds.push_back(position.kinds[move.kind]);
      }
    });
  }

  int rows() const { return end.row - first.row; }
  int cols() const { return end.col - first.col; }
  bool is_lying() const { return cols() > rows(); }
  Square operator()(Square at) const {
    const Square inside = at - first;
    return is_lying() ? Square{inside.col, inside.row} : inside;
  }

  Message obstacle() const {
    if (rows() * cols() > kCapacity<Wide>) {
      return msg::placement::too_large_to_search(rows(), cols(), kCapacity<Wide>);
    }
    return Stock(kinds).fits() ? Message{} : msg::placement::stock_too_large();
  }

  Puzzle upright(const Puzzle& position) const {
    Puzzle part(rows(), cols(), kinds, true);
    part.box.for_each([&](Square at) {
      part.open[part.index_of(at)] = position.open[position.index_of(first + at)];
    });
    return is_lying() ? part.transposed() : part;
  }

  static constexpr std::size_t kUnused = kMaxPieceKinds;

  Square first;
  Square end;
  std::vector<std::size_t> index_of;  // of each of the position's kinds in `kinds`
  std::vector<Kind> kinds;
};

template <class Bits>
class BitSolver final : public Solver {
 public:
  BitSolver(const Puzzle& position, const Crop& crop, bool misere, const Budget& budget)
      : Solver(budget), position_(position), crop_(crop), rules_(crop.upright(position)) {
    if (misere || rules_.stock().full() != 0) {
      whole_.emplace(rules_, misere, meter());
    } else {
      sum_.emplace(rules_, meter());
    }
  }

  bool is_worth(const std::optional<Placement>& move, unsigned value) override {
    const Bits cells = move ? cells_after(*move) : rules_.start();
    if (sum_) return sum_->is_worth(cells, value);
    return whole_->is_worth(cells, move ? stock_after(*move) : rules_.stock().full(), value);
  }

  int difficulty(const Placement& move) const override {
    int most = 0;
    rules_.for_each_part(cells_after(move),
                         [&](const Bits& part) { most = std::max(most, rules_.difficulty(part)); });
    return most;
  }

 private:
  Bits cells_after(const Placement& move) const {
    Bits cells = rules_.start();
    position_.for_each_square(move, [&](Square at) { cells ^= rules_.frame().bit(crop_(at)); });
    return cells;
  }
  Word stock_after(const Placement& move) const {
    return rules_.stock().without(rules_.stock().full(), crop_.index_of[move.kind]);
  }

  Puzzle position_;
  Crop crop_;
  Rules<Bits> rules_;
  std::optional<SumSearch<Bits>> sum_;
  std::optional<WholeSearch<Bits>> whole_;
};

}  // namespace

Message obstacle_to_search(const Puzzle& position, Budget& budget) {
  return Crop(position, budget).obstacle();
}

std::unique_ptr<Solver> Solver::of(const Puzzle& position, bool misere, Budget& budget,
                                   Words least) {
  const Crop crop(position, budget);
  if (Message obstacle = crop.obstacle(); !obstacle.empty()) throw Stopped{std::move(obstacle)};
  const int places = crop.rows() * crop.cols();
  if (places <= kCapacity<Word> && least == Words::One) {
    return std::make_unique<BitSolver<Word>>(position, crop, misere, budget);
  }
  if (places <= kCapacity<Number> && least != Words::Many) {
    return std::make_unique<BitSolver<Number>>(position, crop, misere, budget);
  }
  return std::make_unique<BitSolver<Wide>>(position, crop, misere, budget);
}

}  // namespace qipan::placement
