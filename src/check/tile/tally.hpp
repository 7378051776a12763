// What one tiling adds up to, whether it comes as a grid or as a list.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "board/answers.hpp"
#include "check/tile/tile_rules.hpp"

namespace qipan::check {

class Tally {
 public:
  /// The kind of a piece that the window cuts.
  static constexpr std::size_t kUnknownKind = kMaxPieceKinds;

  /// `keeps_details` holds the bare cells and each piece's kind, for an answer that may state them.
  Tally(const TileRules& rules, const LabelNames& names, bool keeps_details);

  /// Counts a whole piece, whose cells are in reading order, or rejects its shape or the copy.
  void lay(Label label, std::span<const Cell> cells, std::uint64_t line);

  void lay_cut(Label label) {
    ++pieces_;
    if (keeps_details_) laid_.push_back({label, kUnknownKind, {}});
  }

  /// For a cover by L-trominoes that the kernel judged.
  void lay_all(std::uint64_t pieces, std::uint64_t digest) {
    prints_.front() = Number{digest} << 64;
    pieces_ = pieces;
    covered_ = Number{3} * pieces;
    keeps_details_ = false;
  }

  void leave_bare(Cell cell, std::uint64_t line);
  /// After the last piece.
  void require_least_copies(std::uint64_t line) const;
  /// Rejects the answer's bare cells and names where they are not those of this tiling.
  void compare(const CoverFigures& figures, Claims& claims);
  /// The cells of a spare piece of more than `cells` that fits on the bare ones, if there is one.
  std::vector<Cell> room_for_more_than(Number cells, Budget& budget) const;
  bool has_pieces_of(const Tally& other) const { return prints_.front() == other.prints_.front(); }

  [[noreturn]] void reject_shape(Label label, std::span<const Cell> cells,
                                 std::uint64_t line) const;

  std::uint64_t pieces() const { return pieces_; }
  Number covered() const { return covered_; }

  std::uint64_t bytes() const {
    return laid_.capacity() * sizeof(Laid) + bare_.capacity() * sizeof(Cell);
  }

  /// A hash that is the same however the pieces are numbered or the rules' symmetries turn them.
  Number fingerprint() const { return *std::ranges::min_element(prints_); }

 private:
  void compare_bare(std::vector<Cell> claimed, std::uint64_t line) const;
  /// False if the piece was not seen whole.
  bool compare_name(Label label, const std::string& name, std::uint64_t line) const;

  struct Laid {
    Label label;
    std::size_t kind;
    Cell first;
  };

  const TileRules& rules_;
  const LabelNames& names_;
  bool keeps_details_;
  std::uint64_t pieces_ = 0;
  Number covered_ = 0;
  std::vector<std::uint64_t> copies_;
  std::vector<Number> prints_;  // one for each symmetry
  std::vector<Laid> laid_;
  std::vector<Cell> bare_;
};

}  // namespace qipan::check
