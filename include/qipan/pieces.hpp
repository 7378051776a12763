// Pieces: polyominoes, and how many of each to use.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/board.hpp"
#include "qipan/stream.hpp"

namespace qipan {

/// As `Piece::most`: there is no limit on the copies.
inline constexpr std::uint64_t kAnyNumber = std::numeric_limits<std::uint64_t>::max();
/// The most cells of one piece, and the most different pieces of one problem.
inline constexpr std::size_t kMaxPieceCells = 64;
inline constexpr std::size_t kMaxPieceKinds = 4096;

/// Pieces that the allowed turns make alike are copies of one, and their numbers add up.
struct Piece {
  std::string name;
  std::vector<Cell> cells;  ///< Joined by their edges, as the piece lies when fixed.
  std::uint64_t least = 0;
  std::uint64_t most = kAnyNumber;

  friend bool operator==(const Piece&, const Piece&) = default;
};

/// Pieces may be rotated and reflected, only rotated, or neither.
enum class Turns { Free, OneSided, Fixed };

/// Reads the file that an entry of a piece list names, and throws `Error` if there is none.
using PieceFileReader = std::function<std::vector<Piece>(const std::string& path)>;

/// From a comma list of `NAME[:HOW MANY]`, such as `pentominoes,O4:1` or `T4,domino:0-3`. A family
/// has each piece that `turns` tells apart. Other names are files, if there is a `read_file`.
std::vector<Piece> parse_pieces(std::string_view list, Turns turns = Turns::Free,
                                const PieceFileReader& read_file = {});

/// One copy of each drawn piece: `#` or a letter is a cell, and blank lines separate pieces.
/// `on_note` is told of the titles and separators that were passed over.
std::vector<Piece> read_pieces(Input& drawing,
                               const std::function<void(const Message&)>& on_note = {});

/// Every piece that has a name of its own.
std::vector<Piece> named_pieces();

/// Draws the pieces as text or JSON.
void write(const std::vector<Piece>& pieces, Output& output, const WriteOptions& options = {});

}  // namespace qipan
