// The parts into which a board falls when cells are joined only by the placements that they share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "board/puzzle.hpp"
#include "core/budget.hpp"

namespace qipan::tiling {

class Parts {
 public:
  struct Part {
    Place first = 0;
    std::size_t cells = 0;
    bool holds_a_piece = false;  ///< If not, it is a single cell.
  };

  /// Takes a few bits a place. This and the functions below throw `Stopped` at a limit.
  Parts(const Puzzle& puzzle, const Budget& budget);

  /// A kind that must be used, and has no placement.
  std::optional<std::size_t> misfit() const { return misfit_; }

  /// `visit` is also given the part's cells, in no order, if `with_cells`.
  void for_each(bool with_cells,
                const std::function<void(const Part&, const std::vector<Place>&)>& visit) const;
  /// In rising order.
  std::vector<Place> cells_of(const Part& part) const;

 private:
  using Bits = std::vector<std::uint64_t>;

  /// The cells that share a placement with the one `step` ahead.
  struct Joins {
    Place step;
    Bits bits;
  };

  /// The places of a word that can hold the form's first cell.
  std::uint64_t fits_from(std::size_t word, const Form& form) const;
  /// Marks the inner edges of at least those placements that touch `words`.
  void join_near(const std::vector<std::size_t>& words, const Form& form);
  bool is_all_joined(std::size_t word) const;
  std::size_t flood(Place start, Bits& unseen, std::vector<Place>* cells) const;

  const Budget& budget_;
  std::size_t words_;  // that hold places; more follow, all zero
  Bits open_;
  std::vector<Joins> joins_;
  bool has_monomino_ = false;
  std::optional<std::size_t> misfit_;
};

}  // namespace qipan::tiling
