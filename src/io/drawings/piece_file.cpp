// Pieces drawn in text, each in one character, with titles above them.

#include <filesystem>

#include "board/shape.hpp"
#include "io/drawings/drawing.hpp"
#include "io/text/text_reader.hpp"
#include "messages/drawings.hpp"
#include "messages/pieces.hpp"

namespace qipan {
namespace io {
namespace {

constexpr std::size_t kMostDrawn = std::size_t{1} << 16;

bool is_filled(std::string_view mark) {
  return mark == "#" || is_letter(mark.front()) || mark == "■" || mark == "█";
}

bool is_unfilled(std::string_view mark) { return mark == " " || is_one_of(mark, ". □ ·"); }

// Such as `Corner`, `pieces`, `L3` or `骨牌`, but not `AAB` or `110`, which may be rows.
bool is_word(std::string_view text) {
  const auto kinds = std::ranges::count_if(marks_of(text), is_word_character);
  const bool has_lower = std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
  const bool is_capitalized = has_lower && text.size() > 2 && text[0] >= 'A' && text[0] <= 'Z';
  return kinds > 1 && (!is_ascii(text) || is_capitalized || (has_lower && kinds > 3) ||
                       (has_digit(text) && std::ranges::any_of(text, is_letter)));
}

// `below` is the rest of the line's block, or the next block. Letters and digits are no cells of a
// piece that is drawn in `#`.
bool is_piece_title(std::string_view line, std::string_view below) {
  constexpr std::size_t kLongestTitle = 400;
  if (line.size() > kLongestTitle) return false;
  if (line.starts_with("```") || line.starts_with("//") || line.ends_with(':')) return true;
  if (std::ranges::any_of(words(line, " #.,;\t"), is_word)) return true;
  const std::vector<std::string_view> marks = marks_of(line);
  const bool repeats_one = marks.size() == 1 && line.size() > 1 && is_letter(line[0]);
  return contains(below, '#') && !repeats_one && std::ranges::all_of(marks, is_word_character);
}

std::string_view first_block(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\n'), text.size()));
  return text.substr(0, text.find("\n\n"));
}

// A spreadsheet pads each line with empty cells, the blank ones between pieces too.
std::string without_padding(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    if (declared_separator(line)) line = {};
    while (line.ends_with(',') || line.ends_with(';') || line.ends_with(' ') ||
           line.ends_with("\"\"")) {
      line.remove_suffix(line.ends_with('"') ? 2 : 1);
    }
    plain.append(line) += '\n';
  }
  return plain.erase(plain.find_last_not_of('\n') + 1);
}

// Takes the lines above a piece off `rest`, and counts them in `number`. Returns the name that a
// line with a colon gives the piece right below it, if any.
std::string_view take_titles(std::string_view& rest, std::int64_t& number, Mentions& titles) {
  constexpr std::size_t kLookAhead = 1024;
  std::string_view name;
  for (std::string_view below = rest; !below.empty(); rest = below, ++number) {
    const std::string_view line = trim(take_line(below));
    // A letter with a blank line below it is a piece of one cell.
    const bool is_cell = line.size() == 1 && is_letter(line[0]) && below.starts_with('\n');
    if (is_cell) break;
    if (!line.empty() && !is_piece_title(line, first_block(below.substr(0, kLookAhead)))) break;
    const bool names = line.ends_with(':') && !below.starts_with('\n');
    name = names ? trim(line.substr(0, line.size() - 1)) : "";
    if (!line.empty() && !names && !line.starts_with("```")) titles.add(line);
  }
  return name;
}

// It is called by the mark that it is drawn in.
Piece drawn_piece(std::string_view block, std::string_view file, std::int64_t line) {
  // A piece's cells touch, so blank columns can only be separators.
  std::optional<std::string> compact = without_delimiters(block);
  if (auto spaced = compact ? std::nullopt : find_spaced_columns(block)) compact = spaced->compact;
  Piece piece{{}, {}, 1, 1};
  for_each_mark(compact ? *compact : block, [&](Cell at, std::string_view mark) {
    if (is_unfilled(mark) || piece.cells.size() > kMaxPieceCells) return;
    if (!is_filled(mark)) fail_at_mark(file, line, block, mark, msg::unexpected_in_piece(mark));
    if (piece.name.empty()) piece.name = mark;
    if (mark != piece.name) {
      fail_at_mark(file, line, block, mark, msg::one_piece_or_two(piece.name, mark));
    }
    piece.cells.push_back(at);
  });
  if (piece.cells.empty()) fail(file, line, msg::no_drawn_pieces());
  return piece;
}

}  // namespace
}  // namespace io

std::vector<Piece> read_pieces(Input& drawing, const std::function<void(const Message&)>& on_note) {
  const std::string file = drawing.name();
  const std::string stem = std::filesystem::path(file).stem().string();
  const std::string text = io::without_padding(io::read_drawing_text(drawing, {}));
  std::vector<Piece> pieces;
  io::Mentions titles;
  std::int64_t line = 1;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view name = io::take_titles(rest, line, titles);
    if (rest.empty()) break;
    const std::string_view block = io::first_block(rest);
    Piece& piece = pieces.emplace_back(io::drawn_piece(block, file, line));
    // Without a name, a piece is called by its letter, or else by its place in the file.
    if (!is_letter(piece.name[0])) piece.name = stem + '-' + std::to_string(pieces.size());
    if (!name.empty()) piece.name = name;
    if (pieces.size() > io::kMostDrawn) io::fail(file, line, msg::too_many_kinds(io::kMostDrawn));
    try {
      piece.cells = cells_of(shape_of(piece));
    } catch (const Error& error) {
      io::fail(file, line, error.message());
    }
    line += std::ranges::count(block, '\n');
    rest.remove_prefix(block.size());
  }
  if (pieces.empty()) io::fail(file, msg::no_drawn_pieces());
  if (on_note && !titles.text().empty()) on_note(msg::about(file, msg::titles_read(titles.text())));
  return pieces;
}

}  // namespace qipan
