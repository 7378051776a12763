// Lists of pieces by name.

#include <array>
#include <set>

#include "board/shape.hpp"
#include "io/text/numbers.hpp"
#include "messages/pieces.hpp"

namespace qipan {
namespace {

// By size, from 1. A family's name is this with "es".
constexpr std::array<std::string_view, 8> kPolyominoNames{
    "monomino", "domino", "tromino", "tetromino", "pentomino", "hexomino", "heptomino", "octomino"};

// Z4 and J4 mirror S4 and L4.
constexpr std::array<std::pair<std::string_view, std::string_view>, 23> kNamed{{
    {"monomino", "#"},     {"domino", "##"},      {"I3", "###"},         {"L3", "#./##"},
    {"I4", "####"},        {"O4", "##/##"},       {"T4", "###/.#."},     {"S4", ".##/##."},
    {"L4", "#./#./##"},    {"Z4", "##./.##"},     {"J4", ".#/.#/##"},    {"F5", ".##/##./.#."},
    {"I5", "#####"},       {"L5", "#./#./#./##"}, {"N5", ".#/.#/##/#."}, {"P5", "##/##/#."},
    {"T5", "###/.#./.#."}, {"U5", "#.#/###"},     {"V5", "#../#../###"}, {"W5", "#../##./.##"},
    {"X5", ".#./###/.#."}, {"Y5", ".#/##/.#/.#"}, {"Z5", "##./.#./.##"},
}};
constexpr std::size_t kLargestNamed = 5;
constexpr int kMirror = 1;

Piece mirror_of(const Piece& piece) {
  return {piece.name + '\'', cells_of(shape_of(piece).turned(kMirror))};
}

// Larger pieces than have letters are numbered: hexomino-1 to hexomino-35.
std::vector<Piece> members_of(std::size_t size) {
  std::vector<Piece> members = named_pieces();
  std::erase_if(members, [&](const Piece& piece) { return piece.cells.size() != size; });
  if (size <= kLargestNamed) return members;
  const std::string stem = std::string(kPolyominoNames.at(size - 1)) + '-';
  for (const Shape& shape : free_polyominoes(size)) {
    members.push_back({stem + std::to_string(members.size() + 1), cells_of(shape)});
  }
  return members;
}

std::vector<Piece> family(std::size_t size, Turns turns) {
  std::vector<Piece> pieces;
  std::set<Shape> seen;
  const auto add = [&](const std::string& name, const Shape& shape) {
    if (seen.insert(shape.canonical(turns)).second) pieces.push_back({name, cells_of(shape), 1, 1});
  };
  const std::vector<Piece> members = members_of(size);
  for (const Piece& member : members) add(member.name, shape_of(member));
  for (const Piece& member : members) add(mirror_of(member).name, shape_of(mirror_of(member)));
  for (const Piece& member : members) {
    for (int turn = 0; turn < kTurnCount; ++turn)
      add(member.name + '/' + std::to_string(turn), shape_of(member).turned(turn));
  }
  return pieces;
}

std::optional<Piece> rectangle(std::string_view name) {
  const bool has_two_sides = io::has_any(name, "x*") || io::contains(name, "×");
  if (!has_two_sides || !looks_like_size(name)) return std::nullopt;
  const Board sides = parse_board(name);
  if (sides.cell_count() > kMaxPieceCells)
    throw Error(msg::bad_piece_size(name, sides.cell_count(), kMaxPieceCells));
  Piece piece{std::to_string(sides.rows()) + 'x' + std::to_string(sides.cols()), {}};
  for (std::int64_t place = 0; place < sides.rows() * sides.cols(); ++place) {
    piece.cells.push_back({place / sides.cols(), place % sides.cols()});
  }
  return piece;
}

// `name` is in lower case. Nothing, if it is not known.
std::vector<Piece> pieces_called(std::string_view name, Turns turns) {
  if (name.ends_with('\'') && !name.ends_with("''")) {
    const std::vector<Piece> plain = pieces_called(name.substr(0, name.size() - 1), Turns::Free);
    return plain.size() == 1 ? std::vector{mirror_of(plain.front())} : std::vector<Piece>{};
  }
  std::vector<Piece> candidates = named_pieces();
  for (std::size_t size = 1; size <= kPolyominoNames.size(); ++size) {
    const std::string stem(kPolyominoNames.at(size - 1));
    if (name == stem + "es" || name == stem + "s") return family(size, turns);
    if (name.starts_with(stem + '-')) candidates = members_of(size);
  }
  for (const Piece& piece : candidates) {
    if (lower_case(piece.name) == name) return {piece};
  }
  if (const std::optional<Piece> piece = rectangle(name)) return {*piece};
  return {};
}

std::pair<std::uint64_t, std::uint64_t> parse_how_many(std::string_view text) {
  if (lower_case(text) == "any") return {0, kAnyNumber};
  const std::vector<std::string_view> ends = split(text, "-~");
  const std::optional<Number> least = io::read_digits(ends.front());
  const std::optional<Number> most =
      ends.back() == "any" ? kAnyNumber : io::read_digits(ends.back());
  if (ends.size() > 2 || !least || !most || *least >= kAnyNumber || *most > kAnyNumber) {
    throw Error(msg::not_how_many(excerpt(text)));
  }
  return {static_cast<std::uint64_t>(*least), static_cast<std::uint64_t>(*most)};
}

// Full-width commas and colons separate too, while a file's name must keep its own characters.
std::string with_plain_separators(std::string_view list) {
  std::string text;
  for (const std::string_view character : characters(list)) {
    text += character == "，" || character == "、" ? "," : character == "：" ? ":" : character;
  }
  return text;
}

}  // namespace

std::vector<Piece> named_pieces() {
  std::vector<Piece> pieces;
  for (const auto& [name, rows] : kNamed) {
    Piece& piece = pieces.emplace_back(Piece{std::string(name), {}});
    Cell at;
    for (const char mark : rows) {
      if (mark == '#') piece.cells.push_back(at);
      at = mark == '/' ? Cell{at.row + 1, 0} : Cell{at.row, at.col + 1};
    }
  }
  return pieces;
}

std::vector<Piece> parse_pieces(std::string_view list, Turns turns,
                                const PieceFileReader& read_file) {
  const std::string text = with_plain_separators(list);
  std::vector<Piece> all;
  for (const std::string_view entry : words(text, ",")) {
    const std::size_t colon = entry.rfind(':');
    const std::string name(trim(entry.substr(0, colon)));
    std::vector<Piece> pieces = pieces_called(lower_case(fold_width(name)), turns);
    if (pieces.empty()) {
      if (!read_file) throw Error(msg::unknown_piece(excerpt(name)));
      pieces = read_file(name);
    }
    for (Piece& piece : pieces) {
      if (colon != io::kAbsent) {
        std::tie(piece.least, piece.most) =
            parse_how_many(trim(fold_width(entry.substr(colon + 1))));
      }
      if (piece.least > piece.most)
        throw Error(msg::empty_range(piece.name, piece.least, piece.most));
      all.push_back(std::move(piece));
    }
  }
  if (all.empty()) throw Error(msg::no_pieces());
  return all;
}

}  // namespace qipan
