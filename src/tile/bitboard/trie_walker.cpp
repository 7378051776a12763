// The general walk, for any board and any number of pieces.
//
// The moves form a trie of their places, so one taken place rules out all moves that start alike
// (Fletcher, "A program to solve the pentomino problem by the recursive use of macros", 1965). The
// board takes a byte a place, and a level of the walk eight bytes.

#include <algorithm>

#include "tile/bitboard/walker.hpp"

namespace qipan::tiling::bitboard {
namespace {

/// The trie's nodes, in preorder.
struct Twig {
  std::uint32_t offset = 0;
  std::uint32_t after = 0;  // the first node outside its subtree
  MoveId move = 0;
  bool ends_move = false;
};

struct Trie {
  explicit Trie(const Layout& layout) {
    std::vector<std::size_t> open;
    const auto close_to = [&](std::size_t depth) {
      for (; open.size() > depth; open.pop_back()) {
        twigs[open.back()].after = static_cast<std::uint32_t>(twigs.size());
      }
    };
    for (MoveId move = 0; move < layout.move_count(); ++move) {
      const Form& offsets = layout.moves[move].offsets;
      std::size_t shared = 0;
      while (shared < open.size() && shared + 1 < offsets.size() &&
             twigs[open[shared]].offset == offsets[shared]) {
        ++shared;
      }
      close_to(shared);
      for (; shared < offsets.size(); ++shared) {
        open.push_back(twigs.size());
        twigs.push_back({offsets[shared], 0, move, shared + 1 == offsets.size()});
      }
      twig_of_move.push_back(static_cast<std::uint32_t>(open.back()));
    }
    close_to(0);
  }

  std::vector<Twig> twigs;
  std::vector<std::uint32_t> twig_of_move;
};

class TrieWalker final : public Walker {
 public:
  struct Level {
    std::uint32_t place = 0;
    std::uint32_t twig = 0;  // the next to look at; the one before it ends the move that was made
  };

  TrieWalker(const Plan& plan, const Trie& trie)
      : plan_(plan),
        layout_(plan.layout),
        trie_(trie),
        taken_(layout_.blocked),
        used_(layout_.supplies.size()),
        spare_(layout_.spare) {
    for (std::size_t index = 0; index < used_.size(); ++index) {
      const Supply& supply = layout_.supplies[index];
      if (supply.size == 1) singles_.push_back(index);
      if (!layout_.gaps || index + 1 < used_.size()) pieces_left_ += supply.most;
    }
  }

  void go_to_root(std::size_t root) override {
    while (levels_.size() > 1) ascend();
    if (pivot_) lift(*pivot_);
    pivot_ = plan_.roots[root].pivot;
    if (pivot_) lay(*pivot_);
    levels_.clear();
    open_level(0);
  }

  void get_moves(std::vector<MoveId>& moves) override {
    moves.clear();
    const Level level = levels_.back();
    while (play_next()) {
      ascend();
      moves.push_back(step_of(levels_.back()).move);
    }
    levels_.back() = level;
  }

  bool descend(MoveId move) override {
    const Step step{levels_.back().place, move};
    if (move >= layout_.moves.size() || is_at_tiling()) return false;
    for (const std::size_t offset : layout_.moves[move].offsets) {
      if (taken_[step.place + offset] != 0) return false;
    }
    levels_.back().twig = trie_.twig_of_move[move] + 1;
    return play(step);
  }

  bool is_at_tiling() const override { return levels_.back().place == layout_.end; }

  void get_trail(std::vector<Step>& trail) const override {
    trail.resize(levels_.size() - 1);
    for (std::size_t i = 0; i < trail.size(); ++i) trail[i] = step_of(levels_[i]);
  }

  bool walk(std::size_t floor, Stretch& stretch) override {
    constexpr std::int64_t kLooksPerFuel = 4;  // a rough guess, as are the looks charged below
    for (looks_ = 0; stretch.fuel > 0; looks_ = 0) {
      ++stretch.nodes;
      if (is_at_tiling()) {
        ++stretch.tilings;
        if (stretch.on_tiling) stretch.on_tiling();
      }
      bool has_moved = play_next();
      for (; !has_moved && levels_.size() > floor + 1; has_moved = play_next()) ascend();
      stretch.fuel -= 1 + static_cast<std::int64_t>(looks_) / kLooksPerFuel;
      if (!has_moved) return true;
    }
    return false;
  }

 private:
  Step step_of(Level level) const { return {level.place, trie_.twigs[level.twig - 1].move}; }

  bool has_copy(std::size_t index) const {
    const Supply& supply = layout_.supplies[index];
    return used_[index] < supply.least || (used_[index] < supply.most && supply.size <= spare_);
  }

  void lay(Step step) {
    const Move& move = layout_.moves[step.move];
    for (const std::size_t offset : move.offsets) taken_[step.place + offset] = 1;
    if (used_[move.supply]++ >= layout_.supplies[move.supply].least) spare_ -= move.offsets.size();
    if (!layout_.is_bare(step.move)) --pieces_left_;
  }

  void lift(Step step) {
    const Move& move = layout_.moves[step.move];
    for (const std::size_t offset : move.offsets) taken_[step.place + offset] = 0;
    if (--used_[move.supply] >= layout_.supplies[move.supply].least) spare_ += move.offsets.size();
    if (!layout_.is_bare(step.move)) ++pieces_left_;
  }

  bool is_sealed(std::size_t place) const {
    if (taken_[place] != 0 || (taken_[place - 1] & taken_[place + 1]) == 0) return false;
    for (const std::size_t stride : layout_.strides) {
      if ((taken_[place - stride] & taken_[place + stride]) == 0) return false;
    }
    return true;
  }

  bool seals_cell(Step step) const {
    for (const std::size_t single : singles_) {
      if (has_copy(single)) return false;
    }
    const Form& offsets = layout_.moves[step.move].offsets;
    for (const Place offset : offsets) {
      if (is_sealed(step.place + offset + 1) || is_sealed(step.place + offset - 1)) return true;
    }
    for (const std::size_t stride : layout_.strides) {
      for (const Place offset : offsets) {
        if (is_sealed(step.place + offset + stride)) return true;
      }
    }
    return false;
  }

  void open_level(std::size_t from) {
    std::size_t place = layout_.end;
    if (!layout_.gaps || pieces_left_ > 0) {
      const auto start = taken_.begin() + static_cast<std::ptrdiff_t>(from);
      place = static_cast<std::size_t>(std::find(start, taken_.end(), 0) - taken_.begin());
      looks_ += (place - from) / 4;
    }
    const std::size_t twig = place == layout_.end ? trie_.twigs.size() : 0;
    levels_.push_back({static_cast<std::uint32_t>(place), static_cast<std::uint32_t>(twig)});
  }

  bool play(Step step) {
    const Move& move = layout_.moves[step.move];
    if (!has_copy(move.supply)) return false;
    looks_ += 3 * move.offsets.size();
    lay(step);
    if (seals_cell(step)) {
      lift(step);
      return false;
    }
    open_level(step.place);
    return true;
  }

  bool play_next() {
    const std::size_t place = levels_.back().place;
    for (std::uint32_t next = levels_.back().twig; next < trie_.twigs.size(); ++looks_) {
      const Twig& twig = trie_.twigs[next];
      if (taken_[place + twig.offset] != 0) {
        next = twig.after;
        continue;
      }
      levels_.back().twig = ++next;
      if (twig.ends_move && play({place, twig.move})) return true;
    }
    return false;
  }

  void ascend() {
    levels_.pop_back();
    lift(step_of(levels_.back()));
  }

  const Plan& plan_;
  const Layout& layout_;
  const Trie& trie_;
  std::vector<std::uint8_t> taken_;
  std::vector<std::size_t> used_;     // by supply
  std::vector<std::size_t> singles_;  // the supplies of one cell
  std::size_t spare_;
  std::uint64_t pieces_left_ = 0;
  std::optional<Step> pivot_;
  std::vector<Level> levels_;
  std::size_t looks_ = 0;
};

class TrieTerrain final : public Terrain {
 public:
  explicit TrieTerrain(const Plan& plan) : plan_(plan), trie_(plan.layout) {}

  std::unique_ptr<Walker> make_walker() override {
    return std::make_unique<TrieWalker>(plan_, trie_);
  }
  std::uint64_t bytes_per_walker() const override {
    return plan_.layout.blocked.size() + plan_.layout.cells * sizeof(TrieWalker::Level);
  }

 private:
  const Plan& plan_;
  Trie trie_;
};

}  // namespace

std::unique_ptr<Terrain> make_trie_terrain(const Plan& plan) {
  return std::make_unique<TrieTerrain>(plan);
}

}  // namespace qipan::tiling::bitboard
