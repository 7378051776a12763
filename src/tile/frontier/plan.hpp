// A puzzle as a sweep sees it: cells in order, the layout of a key, and the moves at each cell.
//
// Moves are worked out when asked for, so a plan takes a few bytes a cell however long the board.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "board/symmetry.hpp"
#include "core/budget.hpp"
#include "tile/finding.hpp"
#include "tile/frontier/course.hpp"
#include "tile/frontier/step.hpp"

namespace qipan::tiling::frontier {

/// A cell's number in the order of the sweep.
using Rank = std::uint32_t;

struct Option {
  Placement placement;
  std::span<const Rank> ranks;  ///< Ascending.
  std::uint64_t copies = 1;     ///< What it adds to its kind's counter.
};

/// Throws `Error` unless the sweep suits the puzzle.
Course course_for(const Puzzle& puzzle);
Effort planning_effort(const Puzzle& puzzle);

class Plan {
 public:
  static constexpr Rank kNoCell = ~Rank{0};

  /// With a symmetry, the plan is of the tilings that it keeps: each orbit of cells is one cell,
  /// and each orbit of placements that do not overlap is one option. Both must outlive the plan.
  Plan(const Puzzle& puzzle, Course course, const Symmetry* symmetry, bool gaps,
       const Budget& budget);

  std::size_t length() const { return cells_.size(); }
  /// The most cells that a key holds.
  std::size_t width() const { return width_; }
  std::size_t key_words() const { return cell_mask_.size(); }
  const std::vector<Word>& cell_mask() const { return cell_mask_; }
  bool has_gaps() const { return gaps_; }
  bool has_counters() const { return !counters_.empty(); }
  std::uint64_t bytes() const {
    return std::uint64_t{puzzle_.places} * (sizeof(Rank) + sizeof(Place));
  }

  const Puzzle& puzzle() const { return puzzle_; }
  Rank rank_of(Place place) const { return place < ranks_.size() ? ranks_[place] : kNoCell; }

  /// Visits the options whose first cell is `first`.
  void for_each_option(std::size_t first, const std::function<void(const Option&)>& visit) const;

  /// Empties `step` but for the move that does nothing.
  void begin_step(Step& step, bool moves_on) const;
  /// For keys whose top bit is the cell `top`.
  void add_moves(Step& step, const Option& option, std::size_t top) const;
  /// All that may happen at a cell. Leaving it bare wastes `waste`.
  void make_step(Step& step, std::size_t rank, Word waste) const;

  /// Whether any frontier at `rank` could be `short_of_room`.
  bool may_lack_room(std::size_t rank) const;
  /// Whether the copies that must still be laid need more cells than are left.
  bool short_of_room(const Word* key, std::size_t rank) const;

 private:
  struct Counter {
    std::size_t word = 0;
    int shift = 0;
    Word mask = 0;  // before the shift
    Word least = 0;
    Word top = 0;
    bool sticks = false;  // at `top`, as any more copies are allowed
    Word size = 0;
  };

  void lay_out_key();
  std::uint16_t leader_of(std::uint16_t kind) const;
  std::size_t orbit_size(Place cell) const;
  bool fold(Option& option) const;
  std::size_t cells_from(std::size_t rank) const;

  const Puzzle& puzzle_;
  const Symmetry* symmetry_;
  bool gaps_;
  std::vector<Rank> ranks_;   // by place
  std::vector<Place> cells_;  // by rank
  std::size_t largest_orbit_ = 1;
  std::vector<Placement> forms_;  // by the offset from the cell that the sweep meets first
  std::size_t width_ = 1;
  std::vector<Word> cell_mask_;
  std::vector<Counter> counters_;
  std::vector<std::size_t> counter_of_;  // by kind; past the end for none
  Word least_area_ = 0;
  bool has_spare_room_ = false;
};

}  // namespace qipan::tiling::frontier
