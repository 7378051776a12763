// A tiling problem small enough to hold: the model that every search works on.
//
// Its items are the open places of one line and the kinds of piece, and a placement is a form laid
// at a place. Those, the steps to a neighbour and the symmetries are all that a search must know.
// Orders, windows and colourings are read from the squares; any of them is sound on any grid.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "board/numbering.hpp"

namespace qipan {

inline constexpr std::int64_t kMaxPuzzlePlaces = std::int64_t{1} << 24;

/// Copies that are not told apart. No two kinds share an orientation.
struct Kind {
  std::string name;
  std::vector<Shape> orientations;
  std::uint64_t least = 0;
  std::uint64_t most = kAnyNumber;  ///< At least 1.
  std::vector<Form> forms{};        ///< By orientation, once the kind is in a puzzle.

  int size() const { return static_cast<int>(orientations.front().squares.size()); }
  /// The most copies that so many cells could hold.
  std::uint64_t room_in(std::uint64_t cells) const {
    return cells / orientations.front().squares.size();
  }
  bool is_scarce_in(std::uint64_t cells) const { return most < room_in(cells); }
};

/// Merges alike pieces, and drops those with no copies. Throws `Error` for a bad piece or none.
std::vector<Kind> kinds_of(std::span<const Piece> pieces, Turns turns);

/// The kinds for packing: an exact number of copies becomes "at most", and ranges stay.
std::vector<Kind> kinds_to_pack(std::span<const Piece> pieces, Turns turns);

struct Placement {
  std::uint16_t kind = 0;
  std::uint16_t orientation = 0;
  Place first = 0;

  friend auto operator<=>(const Placement&, const Placement&) = default;
};

using Tiling = std::vector<Placement>;

struct Puzzle : Numbering {
  /// Throws `Error` past `kMaxPuzzlePlaces`.
  static Puzzle of(const Board& board, std::vector<Kind> kinds, bool gaps,
                   const Grid& grid = Grid::square());

  Puzzle() = default;
  /// With no cells yet.
  Puzzle(int height, int width, std::vector<Kind> pieces, bool has_gaps,
         const Grid& on = Grid::square());

  void add(Kind kind);
  /// A last kind, of one cell, that stands for bare cells.
  void add_filler(std::uint64_t least, std::uint64_t most) {
    add({"", {Shape({Square{}})}, least, most});
  }

  bool has(Place place) const { return place < places && open[place] != 0; }
  bool has(Square at) const { return box.has(at) && open[index_of(at)] != 0; }
  std::size_t cell_count() const;
  template <class Visit>
  void for_each_cell(Visit&& visit) const {
    for (Place place = 0; place < places; ++place) {
      if (open[place] != 0) visit(place);
    }
  }

  const Form& form_of(Placement piece) const { return kinds[piece.kind].forms[piece.orientation]; }
  template <class Visit>
  void for_each_cell(Placement piece, Visit&& visit) const {
    for (const Place offset : form_of(piece)) visit(piece.first + offset);
  }
  template <class Test>
  bool all_cells(Placement piece, Test&& test) const {
    for (const Place offset : form_of(piece)) {
      if (!test(piece.first + offset)) return false;
    }
    return true;
  }
  bool fits(Placement piece) const {
    return all_cells(piece, [&](Place place) { return has(place); });
  }
  bool covers(Placement piece, Place place) const;
  std::uint64_t area_of(const Tiling& tiling) const;

  /// Visits every orientation of every kind, laid at `first` whether or not it fits.
  template <class Visit>
  void for_each_form(Place first, Visit&& visit) const {
    for (Placement next{0, 0, first}; next.kind < kinds.size(); ++next.kind) {
      const std::size_t forms = kinds[next.kind].forms.size();
      for (next.orientation = 0; next.orientation < forms; ++next.orientation)
        visit(Placement{next});
    }
  }
  /// Visits those that fit and have `first` as their first cell.
  template <class Visit>
  void for_each_placement_from(Place first, Visit&& visit) const {
    for_each_form(first, [&](Placement next) {
      if (fits(next)) visit(next);
    });
  }
  /// Visits all that fit, in the order of their first cells.
  template <class Visit>
  void for_each_placement(Visit&& visit) const {
    for_each_cell([&](Place first) { for_each_placement_from(first, visit); });
  }
  /// Whether any way to lay a piece over `place`, fitting or not, passes the test.
  template <class Test>
  bool any_over(Place place, Test&& test) const {
    for (Placement next; next.kind < kinds.size(); ++next.kind) {
      const std::vector<Form>& forms = kinds[next.kind].forms;
      for (next.orientation = 0; next.orientation < forms.size(); ++next.orientation) {
        for (const Place offset : forms[next.orientation]) {
          if (test(Placement{next.kind, next.orientation, place - offset})) return true;
        }
      }
    }
    return false;
  }

  // Placements as squares, for reading and writing them.

  const Shape& shape_of(Placement piece) const {
    return kinds[piece.kind].orientations[piece.orientation];
  }
  /// Where the shape's row 0 and column 0 lie.
  Square corner_of(Placement piece) const {
    return square_at(piece.first) - shape_of(piece).squares.front();
  }
  /// The shape must then lie within the box.
  Placement moved_to(Square corner, Placement piece) const {
    return {piece.kind, piece.orientation, index_of(corner + shape_of(piece).squares.front())};
  }
  template <class Visit>
  void for_each_square(Placement piece, Visit&& visit) const {
    const Square corner = corner_of(piece);
    for (const Square square : shape_of(piece).squares) visit(corner + square);
  }
  /// The least box that holds every cell.
  Box cell_box() const;
  /// On the square grid: rows and columns swapped. Kinds and orientations keep their numbers.
  Puzzle transposed() const;

  std::vector<std::uint8_t> open;  ///< By place; 1 is a cell.
  std::vector<Kind> kinds;
  bool gaps = false;  ///< Cells may stay bare.
};

}  // namespace qipan
