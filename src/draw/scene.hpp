// A scene is an answer as it should look, one row of cells at a time. Scenes know about answers
// and painters know about formats, so each new one of either works with all of the other.
#pragma once

#include "board/number_grid.hpp"
#include "qipan/tile.hpp"

namespace qipan::draw {

inline constexpr std::size_t kUsualColors = 8;
inline constexpr std::size_t kPieceColors = 11;

/// The values below `kPieceColors` are the pieces' colours.
enum class Ink : std::uint8_t { Missing = kPieceColors, Desk, Floor, Marked, Paper };

inline constexpr std::size_t kInkCount = static_cast<std::size_t>(Ink::Paper) + 1;

struct SceneCell {
  Number label = 0;  ///< Printed in the cell where it fits, unless 0.
  Ink ink = Ink::Paper;
  bool negative = false;
  bool shows_zero = false;  ///< A label of 0 is printed too.

  bool has_label() const { return label != 0 || shows_zero; }
  bool is_crossed() const { return ink == Ink::Missing || ink == Ink::Marked; }
  std::string text() const { return (negative ? "-" : "") + to_string(label); }

  /// An outline runs between cells that differ.
  friend bool operator==(const SceneCell&, const SceneCell&) = default;
};

/// A few missing cells are marked, but many are a region's surroundings, and are left blank.
inline Ink empty_ink(const Board& board, Cell cell) {
  constexpr Number kMostMarked = 8;
  if (board.contains(cell)) return Ink::Floor;
  return board.bounds().area() - board.cell_count() <= kMostMarked ? Ink::Missing : Ink::Paper;
}

struct Scene {
  Window area;  ///< In the board's own coordinates.
  Message title;
  std::size_t label_length = 0;  ///< Of the longest label's text; 0 if there are none.
  /// Call once for each row, from the top. The cells last until the next call.
  std::function<std::span<const SceneCell>()> next_row;
  /// What reading the rows takes for each column, where that is more than a few cells.
  std::uint64_t bytes_per_column = 0;
};

/// A tiling, coloured so that pieces that share an edge differ. No piece spans more rows or columns
/// than `piece_span`.
Scene cover_scene(const NumberGrid& numbers, const Board& board, const Window& area, int piece_span,
                  Message title);
/// A room's kept desks on its floor.
Scene layout_scene(const NumberGrid& layout, const Window& area, Message title);
/// Why a board has no tiling, shown on the board: its marked cells, or every cell's weight.
/// Positive weights get warm colours and negative ones cool. A marked cell shows no weight.
Scene proof_scene(const Proof& proof, const Board& board, const Window& area, Message title);

}  // namespace qipan::draw
