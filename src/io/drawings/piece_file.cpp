// Pieces drawn in text.
//
// Letters are cells, so a title is told from a row by its form: it has words, or it is one letter
// above a piece that is drawn in another character.

#include <algorithm>
#include <filesystem>

#include "board/shape.hpp"
#include "io/drawings/drawing.hpp"
#include "io/text/text_reader.hpp"
#include "messages/common.hpp"
#include "messages/drawings.hpp"
#include "messages/pieces.hpp"

namespace qipan {
namespace {

constexpr std::size_t kMostDrawn = std::size_t{1} << 16;

bool is_filled(std::string_view mark) {
  return mark == "#" || is_letter(mark.front()) || mark == "■" || mark == "█";
}

bool is_unfilled(std::string_view mark) {
  return mark == "." || mark == " " || mark == "□" || mark == "·";
}

// The character in which two cells or more are drawn, if there is no other.
std::string_view only_mark(std::string_view text) {
  std::vector<std::string_view> marks = io::marks_of(text);
  std::erase_if(marks, [](std::string_view mark) { return !is_filled(mark); });
  if (marks.size() != 1) return {};
  return marks[0] == "#" || text.find(marks[0]) != text.rfind(marks[0]) ? marks[0] : "";
}

// `below` is the rest of the line's block, or of the next block where the line ends its own.
bool is_piece_title(std::string_view line, std::string_view below) {
  constexpr std::size_t kLongestTitle = 400;
  if (line.size() > kLongestTitle) return false;
  if (line.starts_with("```") || line.starts_with("//") || line.ends_with(':')) return true;
  std::vector<std::string_view> different = io::marks_of(line);
  std::erase_if(different, [](std::string_view mark) { return !io::is_word_character(mark); });
  const std::vector<std::string_view> all = characters(line);
  const auto in_words = std::count_if(all.begin(), all.end(), io::is_word_character);
  const auto drawn =
      std::count(all.begin(), all.end(), "#") + std::count(all.begin(), all.end(), ".");
  if (in_words == 0 || (drawn > 0 && (in_words <= drawn || different.size() < 3))) return false;
  const auto letters = std::count_if(line.begin(), line.end(), is_letter);
  if (letters < in_words && line.find_first_not_of("0123456789 ,") != std::string_view::npos) {
    return true;
  }
  const std::string_view mark = only_mark(below);
  if (letters == 0 || mark.empty()) return !mark.empty() && in_words <= 2;
  if (different.size() != 2) return different.size() > 2;
  // Two letters above a piece in letters are a row, unless they are spelled as a word is.
  const bool is_capitalized = line[0] <= 'Z' && line[1] >= 'a' && line.back() >= 'a';
  return mark == "#" ||
         (is_capitalized && (line.size() > 2 || line.find(mark) == std::string_view::npos));
}

// Such as `L` above `#./##`. Two letters make a row.
bool is_piece_name(std::string_view line, std::string_view below) {
  const std::string_view mark = only_mark(below);
  return line.size() == 1 && is_letter(line.front()) && !mark.empty() && mark != line;
}

std::string_view first_block(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\n'), text.size()));
  return text.substr(0, text.find("\n\n"));
}

// A spreadsheet pads each line with empty cells, the blank ones between pieces too.
std::string without_padding(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    std::string_view line = io::take_line(text);
    if (io::declared_separator(line)) line = {};
    while (line.ends_with(',') || line.ends_with(';') || line.ends_with(' ') ||
           line.ends_with("\"\"")) {
      line.remove_suffix(line.ends_with('"') ? 2 : 1);
    }
    plain.append(line) += '\n';
  }
  return plain.erase(plain.find_last_not_of('\n') + 1);
}

class PieceReader {
 public:
  PieceReader(Input& drawing, const std::function<void(const Message&)>& on_note)
      : name_(drawing.name()),
        on_note_(on_note),
        text_(without_padding(io::read_drawing_text(drawing, {{}, on_note}))),
        rest_(text_) {}

  std::vector<Piece> read() {
    for (skip_titles(); !rest_.empty(); skip_titles()) {
      const std::string_view block = first_block(rest_);
      add_piece(block);
      line_ += std::count(block.begin(), block.end(), '\n');
      rest_.remove_prefix(block.size());
    }
    if (pieces_.empty()) throw Error(msg::about(name_, msg::no_drawn_pieces()));
    if (on_note_ && !titles_.empty()) on_note_(msg::about(name_, msg::title_skipped(titles_)));
    if (on_note_ && has_separators_) on_note_(msg::separators_skipped(name_));
    return std::move(pieces_);
  }

 private:
  void skip_titles() {
    constexpr std::size_t kLookAhead = 1024;
    constexpr std::size_t kMostListed = 100;
    for (std::string_view below = rest_; !below.empty(); rest_ = below, ++line_) {
      const std::string_view line = trim(io::take_line(below));
      if (line.empty()) continue;
      const std::string_view next = first_block(below.substr(0, kLookAhead));
      // Of several titles, only the last has the piece right below it.
      const std::string_view last_lines = next.substr(next.find('\n') + 1);
      const bool is_name = !below.starts_with('\n') && is_piece_name(line, next);
      if (!is_name && !is_piece_title(line, next) &&
          !(is_piece_title(line, last_lines) && line.find(' ') != std::string_view::npos)) {
        return;
      }
      if (titles_.size() < kMostListed) titles_ += (titles_.empty() ? "" : ", ") + excerpt(line);
    }
  }

  // A piece drawn in one letter is called by it, and any other by its place in the file.
  void add_piece(std::string_view block) {
    std::optional<std::string> compact = io::without_separators(block);
    if (std::optional<io::SpacedColumns> columns = io::find_spaced_columns(block);
        columns && !compact) {
      compact = std::move(columns->compact);
    }
    has_separators_ = has_separators_ || compact;
    const std::string_view rows = compact ? *compact : block;
    Piece piece{
        std::filesystem::path(name_).stem().string() + '-' + std::to_string(pieces_.size() + 1),
        {},
        1,
        1};
    io::for_each_mark(rows, [&](Cell at, std::string_view mark) {
      if (is_unfilled(mark) || piece.cells.size() > kMaxPieceCells) return;
      if (!is_filled(mark)) fail_at(block, mark);
      piece.cells.push_back(at);
    });
    std::vector<std::string_view> marks = io::marks_of(rows);
    std::erase_if(marks, is_unfilled);
    if (marks.size() == 1 && is_letter(marks[0].front())) piece.name = marks[0];
    if (marks.size() > 1 && on_note_ && !std::exchange(has_mixed_marks_, true)) {
      on_note_(msg::at_line(name_, line_, msg::both_are_cells(marks[0], marks[1])));
    }
    try {
      if (piece.cells.empty()) throw Error(msg::no_drawn_pieces());
      if (pieces_.size() == kMostDrawn) throw Error(msg::too_many_kinds(kMostDrawn));
      piece.cells = cells_of(shape_of(piece));
    } catch (const Error& error) {
      throw Error(msg::at_line(name_, line_, error.message()));
    }
    pieces_.push_back(std::move(piece));
  }

  [[noreturn]] void fail_at(std::string_view block, std::string_view mark) const {
    const Cell at = io::first_place_of(mark, block);
    throw Error(msg::at_column(name_, line_ + at.row, at.col + 1, msg::unexpected_in_piece(mark)));
  }

  std::string name_;
  const std::function<void(const Message&)>& on_note_;
  std::string text_;
  std::string_view rest_;
  std::int64_t line_ = 1;  // at which `rest_` starts
  std::vector<Piece> pieces_;
  std::string titles_;
  bool has_separators_ = false;
  bool has_mixed_marks_ = false;
};

}  // namespace

std::vector<Piece> read_pieces(Input& drawing, const std::function<void(const Message&)>& on_note) {
  return PieceReader(drawing, on_note).read();
}

std::vector<Piece> read_pieces(Input& drawing) { return read_pieces(drawing, {}); }

}  // namespace qipan
