// The moves of a placement game on bitboards, and how a position falls into independent parts.
//
// Two neighbouring cells are linked if a piece that fits covers both; the parts are the components
// of those links. All placements of one orientation are found at once, with a shift for each cell.
#pragma once

#include <algorithm>
#include <type_traits>
#include <vector>

#include "game/placement/frame.hpp"
#include "game/placement/position.hpp"

namespace qipan::placement {

/// One orientation of a piece, and the place of its corner.
struct Move {
  std::uint16_t stamp;
  std::uint16_t corner;
};

template <class Bits>
class Rules {
 public:
  /// `puzzle` is no wider than tall, and fits in `Bits`.
  explicit Rules(const Puzzle& puzzle)
      : frame_(puzzle.rows, puzzle.cols, turns_keeping(puzzle.kinds)), stock_(puzzle.kinds) {
    for (std::size_t kind = 0; kind < puzzle.kinds.size(); ++kind) {
      for (const Shape& shape : puzzle.kinds[kind].orientations) {
        if (shape.height <= puzzle.rows && shape.width <= puzzle.cols) add_stamp(shape, kind);
      }
      smallest_ = std::min(smallest_, puzzle.kinds[kind].size());
    }
    puzzle.box.for_each([&](Square at) {
      if (puzzle.has(at)) start_ |= frame_.bit(at);
      if (at.col + 1 < puzzle.cols) before_last_column_ |= frame_.bit(at);
    });
    dominoes_ = stock_.full() == 0 && puzzle.kinds.size() == 1 && smallest_ == 2 &&
                puzzle.kinds.front().orientations.size() == 2;
  }

  const Frame<Bits>& frame() const { return frame_; }
  const Stock& stock() const { return stock_; }
  const Bits& start() const { return start_; }
  /// The cells of the smallest piece.
  int smallest() const { return smallest_; }
  /// The steps of making one move.
  std::size_t work() const { return sizeof(Bits) * stamps_.size(); }

  std::size_t most_moves() const { return most_moves_; }

  /// Visits each move on `cells` with a piece in `stock`.
  template <class Visit>
  void for_each_move(const Bits& cells, Word stock, Visit&& visit) const {
    for (std::size_t i = 0; i < stamps_.size(); ++i) {
      if (!stock_.has(stock, stamps_[i].kind)) continue;
      for (Bits rest = corners(stamps_[i], cells); any(rest); rest = without_lowest(rest)) {
        visit(Move{static_cast<std::uint16_t>(i), static_cast<std::uint16_t>(lowest(rest))});
      }
    }
  }
  Bits cells_of(Move move) const { return stamps_[move.stamp].cells << move.corner; }
  std::size_t kind_of(Move move) const { return stamps_[move.stamp].kind; }
  std::uint8_t slot_of(Move move) const {
    return static_cast<std::uint8_t>(move.stamp * slot_stride_ + move.corner);
  }

  /// The cells that still matter, and which of them are linked to the next cell across and down.
  struct Links {
    Bits cells{};
    Bits across{};
    Bits down{};
  };

  /// With a limited stock, `stock` loses the kinds that no longer fit.
  Links links(const Bits& cells, Word& stock) const {
    return dominoes_ ? neighbours(without_spare_cells(cells)) : covered(cells, stock);
  }

  /// Visits the parts. They are independent games only if no piece is limited.
  template <class Visit>
  void for_each_part(const Bits& cells, Visit&& visit) const {
    Word stock = 0;
    const Links all = links(cells, stock);
    for (Bits rest = all.cells; any(rest);) {
      const Bits part = flood(all, rest);
      rest ^= part;
      visit(part);
    }
  }

  /// Whether the second player can answer every move with its image under a half turn.
  bool is_mirrored(const Figure<Bits>& figure) const {
    if (!(frame_.half_turned(figure.cells, figure) == figure.cells)) return false;
    bool apart = frame_.allows(kHalfTurn);
    for_each_move(figure.cells, 0, [&](Move move) {
      apart = apart && !any(cells_of(move) & frame_.half_turned(cells_of(move), figure));
    });
    return apart;
  }

  /// About the logarithm of the work to solve `cells`; a cell more adds some 35. Cells and their
  /// joints make moves. Compact shapes, whose cells lie in 2 x 2 blocks, recur more often. The
  /// weights are rough choices, and only order the search.
  int difficulty(const Bits& cells) const {
    const Links all = neighbours(cells);
    Bits blocks = all.across & all.across >> frame_.width();
    blocks |= blocks << 1;
    blocks |= blocks << frame_.width();
    return 20 * count(cells) + 10 * (count(all.across) + count(all.down)) - 5 * count(blocks);
  }

 private:
  struct StampCell {
    int offset;
    bool across;
    bool down;
  };
  struct Stamp {
    Bits cells{};
    Bits corners{};  // where it stays within the frame
    std::vector<StampCell> squares;
    std::size_t kind = 0;
  };

  void add_stamp(const Shape& shape, std::size_t kind) {
    Stamp& stamp = stamps_.emplace_back();
    stamp.kind = kind;
    const auto has = [&](Square at) { return std::ranges::binary_search(shape.squares, at); };
    for (const Square at : shape.squares) {
      stamp.cells |= frame_.bit(at);
      stamp.squares.push_back(
          {at.row * frame_.width() + at.col, has({at.row, at.col + 1}), has({at.row + 1, at.col})});
    }
    const Box room{{}, {frame_.height() - shape.height, frame_.width() - shape.width}};
    room.for_each([&](Square at) { stamp.corners |= frame_.bit(at); });
    most_moves_ += room.area();
  }

  static Bits corners(const Stamp& stamp, const Bits& cells) {
    Bits fitting = stamp.corners;
    for (const StampCell& square : stamp.squares) fitting &= cells >> square.offset;
    return fitting;
  }

  Links covered(const Bits& cells, Word& stock) const {
    Links all;
    Word useful = 0;
    for (const Stamp& stamp : stamps_) {
      if (!stock_.has(stock, stamp.kind)) continue;
      const Bits fitting = corners(stamp, cells);
      if (!any(fitting)) continue;
      useful |= stock_.field(stamp.kind);
      for (const StampCell& square : stamp.squares) {
        const Bits under = fitting << square.offset;
        all.cells |= under;
        if (square.across) all.across |= under;
        if (square.down) all.down |= under;
      }
    }
    stock &= useful;
    return all;
  }

  Links neighbours(const Bits& cells) const {
    return {cells, cells & cells >> 1 & before_last_column_, cells & cells >> frame_.width()};
  }

  // For dominoes. Call a cell with one neighbour a leaf, and that neighbour a stem. A domino on a
  // stem may as well cover its leaf as any cell whose neighbours are all stems, so one leaf for
  // each stem stands for all such cells. The game tree stays the same, which misère play needs.
  Bits without_spare_cells(const Bits& cells) const {
    const int row = frame_.width();
    const Links all = neighbours(cells);
    const Bits left = all.across << 1;
    const Bits up = all.down << row;
    const Bits level = all.across | left;
    const Bits upright = all.down | up;
    const Bits leaves = (level ^ upright) & ~((all.across & left) | (all.down & up));

    Bits stems = (leaves & all.across) << 1;
    Bits kept = leaves & all.across;
    Bits more = (leaves & left) >> 1 & ~stems;
    kept |= more << 1;
    stems |= more;
    more = (leaves & all.down) << row & ~stems;
    kept |= more >> row;
    stems |= more;
    more = (leaves & up) >> row & ~stems;
    kept |= more << row;
    stems |= more;

    const Links others = neighbours(cells & ~stems);
    return stems | kept | others.across | others.across << 1 | others.down | others.down << row;
  }

  // The part of the first cell of `rest`.
  Bits flood(const Links& all, const Bits& rest) const {
    const int row = frame_.width();
    Bits part = rest ^ without_lowest(rest);
    while (true) {
      const Bits before = part;
      if constexpr (std::is_same_v<Bits, Wide>) {
        // Doubling strides cross a long strip in a few steps.
        Bits reach = all.down;
        for (int stride = row; any(reach); stride *= 2) {
          part |= (part & reach) << stride | (part >> stride & reach);
          reach &= reach >> stride;
        }
        part |= (part & all.across) << 1 | (part >> 1 & all.across);
      } else {
        // A carry runs to the end of a row's links. Three rounds to a test is a rough choice.
        for (int round = 0; round < 3; ++round) {
          part |= (((part & all.across) + all.across) ^ all.across) | (part >> 1 & all.across);
          part |= (part & all.down) << row | (part >> row & all.down);
        }
      }
      if (part == rest || part == before) return part;
    }
  }

  Frame<Bits> frame_;
  Stock stock_;
  std::vector<Stamp> stamps_;
  std::size_t most_moves_ = 0;
  int slot_stride_ = frame_.height() * frame_.width() | 1;
  Bits start_{};
  Bits before_last_column_{};
  int smallest_ = static_cast<int>(kMaxPieceCells);
  bool dominoes_ = false;
};

}  // namespace qipan::placement
