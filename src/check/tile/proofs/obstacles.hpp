// What can stand in the way of a tiling, as the referee works it out for itself.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "check/sentences.hpp"
#include "check/tile/proofs/proofs.hpp"

namespace qipan::check {

/// Counts of tilings, and the weight of many copies of a piece, can pass 128 bits.
using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

/// Whether `test` holds for some placement that lies on `cell`. It is given the placement's kind
/// and its cells, in reading order.
using PlacementTest = std::function<bool(std::size_t, const std::vector<Cell>&)>;
bool any_placement_on(const TileRules& rules, Cell cell, Budget& budget, const PlacementTest& test);

/// Whether pieces can lie on all of `cells` at once, whatever becomes of the other cells. Empty if
/// a short search does not settle it.
std::optional<bool> can_cover(const TileRules& rules, const std::vector<Cell>& cells,
                              Budget& budget);

/// What a colouring makes of the board and of the pieces.
struct Weighing {
  Figure board = 0;
  BigInteger reach = 0;  ///< No tiling weighs more.
  std::int64_t lightest_cell = 0;
  std::int64_t heaviest_cell = 0;
  bool has_heavy_piece = false;  ///< One that can weigh more than 0.
  /// A kind that does so and comes in any number, and where. `reach` then means nothing.
  const PieceKind* endless = nullptr;
  std::vector<Cell> endless_at{};
};

Weighing weigh(const TileRules& rules, const std::function<std::int64_t(Cell)>& weight_at,
               Budget& budget);

/// What the referee has verified of the proof, for the words to be held against.
struct Evidence {
  std::vector<Cell> pocket{};   ///< No choice of pieces fills it. Each list is in reading order.
  std::vector<Cell> blocked{};  ///< No pieces lie on all of these.
  std::optional<Weighing> coloring{};
  std::size_t marked = 0;  ///< Cells of the colouring.
};

/// Judges the reason and the hints, for a board that is known to have no tiling.
void check_reasons(const TileRules& rules, const ClaimedProof& proof, const Evidence& evidence,
                   Claims& claims, Budget& budget);

}  // namespace qipan::check
