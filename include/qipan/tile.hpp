// Covering a board with pieces.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/basics.hpp"
#include "qipan/board.hpp"
#include "qipan/pieces.hpp"
#include "qipan/stream.hpp"

namespace qipan {

/// A quarter of a square block.
enum class Quadrant : std::uint8_t { TopLeft, TopRight, BottomLeft, BottomRight };

/// The order in which the recursion visits, and so numbers, the quadrants.
using QuadrantOrder = std::array<Quadrant, 4>;

/// Down the left half and then the right; and row by row.
inline constexpr QuadrantOrder kClassicOrder{Quadrant::TopLeft, Quadrant::BottomLeft,
                                             Quadrant::TopRight, Quadrant::BottomRight};
inline constexpr QuadrantOrder kTextbookOrder{Quadrant::TopLeft, Quadrant::TopRight,
                                              Quadrant::BottomLeft, Quadrant::BottomRight};

/// From an arrangement of `tl,bl,tr,br`, or `textbook`.
QuadrantOrder parse_order(std::string_view text);

/// `Auto` picks among the others; docs/tiling.md says what each is good at.
enum class Method { Auto, Construct, Bitboard, Fewest, Matching, Sat, Bands, Frontier };

/// Part `index`, from 1, of `count`.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

/// From `I/N`.
Shard parse_shard(std::string_view text);

/// A board and the pieces to cover it with; any number of L-trominoes unless changed.
struct TileProblem {
  Board board;
  std::optional<Window> window{};  ///< The part to give or check; all of the board by default.
  QuadrantOrder order = kClassicOrder;
  std::vector<Piece> pieces{{"L3", {{0, 0}, {1, 0}, {1, 1}}}};
  Turns turns = Turns::Free;
  bool gaps = false;  ///< Cells may stay bare.
  /// Cover as many cells as possible. An exact number of copies then means "at most".
  bool pack = false;
  bool distinct = false;  ///< Count or list one of each class of symmetric tilings.
  Shard shard{};          ///< Of a count or a listing.
  Method method = Method::Auto;
  std::uint64_t seed = 0;
};

/// Why there is no tiling.
struct Proof {
  enum class Kind {
    Area,      ///< No allowed choice of pieces has the board's area.
    Pocket,    ///< No piece lies partly in `cells`, and no choice of pieces fills their area.
    Coloring,  ///< The board outweighs every allowed choice of pieces, each in its heaviest place.
    Theorem,   ///< One of the known exceptions among rectangles of L-trominoes.
    Search,    ///< Every possibility was tried.
  };

  Kind kind = Kind::Search;
  std::vector<Cell> cells{};
  std::vector<std::int64_t> weights{};  ///< For a colouring: row by row, and 0 on gaps.

  /// Whether there is something to show on the board.
  bool has_figure() const { return !cells.empty() || !weights.empty(); }
};

class NumberGrid;

/// A constructed cover is worked out as it is read, so its result is small whatever the board.
struct TileResult : Outcome {
  TileProblem problem;
  Window area{};           ///< The window, or all of the board.
  Number piece_count = 0;  ///< On the whole board.
  /// Opaque; null unless solved, or a stopped packing's best so far.
  std::shared_ptr<const NumberGrid> numbers{};
  Number covered = 0;                     ///< Cells under a piece.
  Number bound = 0;                       ///< With `pack`: no packing covers more.
  std::optional<Proof> proof{};           ///< Set when impossible.
  Method method = Method::Auto;           ///< The one that answered; `Auto` if none was needed.
  std::vector<std::string> kind_names{};  ///< The different pieces of the problem.
  /// Each piece's place in `kind_names`, by its number less 1; empty when there is only one kind.
  std::vector<std::uint16_t> kinds{};

  /// The piece on any place of the board, counted from 1; 0 where there is none.
  Number at(Cell cell) const;
  /// The largest piece number within `area`.
  Number largest_number() const;
  /// The name of the piece with this number.
  const std::string& name_of(Number number) const;
  /// The cells of `area` that no piece covers, in reading order.
  std::vector<Cell> bare() const;
  /// Whether this is the recursive cover of a 2^k board, which `for_each_step` explains.
  bool has_steps() const;
};

/// Finds one tiling, or the reason why there is none; with `pack`, the best packing. Rectangles of
/// L-trominoes that lack at most one cell take O(1); other boards have up to 2^24 places.
/// While it packs, `on_better` gets each better packing or bound, as an interrupt would give it.
TileResult tile(const TileProblem& problem, const Limits& limits = {},
                const std::function<void(const TileResult&)>& on_better = {});

/// One tiling, drawn exactly uniformly by `problem.seed`. With `distinct` each class is as likely
/// as any other, and with `pack` each best packing. `Stopped` where counting is out of reach.
TileResult sample(const TileProblem& problem, const Limits& limits = {});

/// Puts the numbers of `result.area` into `buffer`, row by row. The buffer must have exactly that
/// many elements, each wide enough for `largest_number()`.
Outcome fill(const TileResult& result, std::span<std::uint32_t> buffer, const Limits& limits = {});
Outcome fill(const TileResult& result, std::span<std::uint64_t> buffer, const Limits& limits = {});
Outcome fill(const TileResult& result, std::span<Number> buffer, const Limits& limits = {});

/// One call of the recursion, and the tromino that it lays.
struct Step {
  Number number = 0;
  int depth = 0;  ///< 0 for the whole board.
  Window block{};
  Cell gap{};  ///< The block's one cell that is missing or already covered.
  Quadrant gap_quadrant = Quadrant::TopLeft;
  std::array<Cell, 3> cells{};
};

/// Visits, in the order laid, each tromino that touches `result.area`.
Outcome for_each_step(const TileResult& result, const std::function<void(const Step&)>& visit,
                      const Limits& limits = {});

/// Streams the result in any format. Returns `Stopped` if a limit cut the writing short, and
/// otherwise the result's own outcome. An impossible board is written as text or JSON, and as a
/// picture if its proof has cells or weights.
Outcome write(const TileResult& result, Output& output, const WriteOptions& options = {},
              const Limits& limits = {});

}  // namespace qipan
