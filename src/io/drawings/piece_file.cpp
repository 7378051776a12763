// Pieces drawn in text, each in one character, with titles above them.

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

// Such as `Corner`, `pieces`, `L3` or `骨牌`, but not `AAB` or `110`, which may be rows.
bool is_word(std::string_view text) {
  const std::vector<std::string_view> marks = io::marks_of(text);
  const auto kinds = std::count_if(marks.begin(), marks.end(), io::is_word_character);
  const bool has_letter = std::any_of(text.begin(), text.end(), is_letter);
  const bool has_lower =
      std::any_of(text.begin(), text.end(), [](char c) { return c >= 'a' && c <= 'z'; });
  const bool is_capitalized = has_lower && text.size() > 2 && text[0] >= 'A' && text[0] <= 'Z';
  return kinds > 1 && (!io::is_ascii(text) || is_capitalized || (has_lower && kinds > 3) ||
                       (has_letter && std::any_of(text.begin(), text.end(), is_digit)));
}

// `below` is the rest of the line's block, or the next block. Letters and digits are no cells of a
// piece that is drawn in `#`.
bool is_piece_title(std::string_view line, std::string_view below) {
  constexpr std::size_t kLongestTitle = 400;
  if (line.size() > kLongestTitle) return false;
  if (line.starts_with("```") || line.starts_with("//") || line.ends_with(':')) return true;
  const std::vector<std::string_view> parts = words(line, " #.,;\t");
  if (std::any_of(parts.begin(), parts.end(), is_word)) return true;
  const std::vector<std::string_view> marks = io::marks_of(line);
  const bool repeats_one = marks.size() == 1 && line.size() > 1 && is_letter(line[0]);
  return below.find('#') != std::string_view::npos && !repeats_one &&
         std::all_of(marks.begin(), marks.end(), io::is_word_character);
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
  explicit PieceReader(Input& drawing)
      : name_(drawing.name()),
        stem_(std::filesystem::path(name_).stem().string()),
        text_(without_padding(io::read_drawing_text(drawing, {}))),
        rest_(text_) {}

  std::vector<Piece> read(const std::function<void(const Message&)>& on_note) {
    for (std::string_view name = take_titles(); !rest_.empty(); name = take_titles()) {
      const std::string_view block = first_block(rest_);
      add_piece(block, name);
      line_ += std::count(block.begin(), block.end(), '\n');
      rest_.remove_prefix(block.size());
    }
    if (pieces_.empty()) throw Error(msg::about(name_, msg::no_drawn_pieces()));
    if (on_note && !titles_.text().empty())
      on_note(msg::about(name_, msg::titles_read(titles_.text())));
    return std::move(pieces_);
  }

 private:
  // Returns the name that a line with a colon gives the piece right below it, if any.
  std::string_view take_titles() {
    constexpr std::size_t kLookAhead = 1024;
    std::string_view name;
    for (std::string_view below = rest_; !below.empty(); rest_ = below, ++line_) {
      const std::string_view line = trim(io::take_line(below));
      // A letter with a blank line below it is a piece of one cell.
      const bool is_cell = line.size() == 1 && is_letter(line[0]) && below.starts_with('\n');
      if (!line.empty() &&
          (is_cell || !is_piece_title(line, first_block(below.substr(0, kLookAhead)))))
        break;
      const bool names = line.ends_with(':') && !below.starts_with('\n');
      name = names ? trim(line.substr(0, line.size() - 1)) : "";
      if (!line.empty() && !names && !line.starts_with("```")) titles_.add(line);
    }
    return name;
  }

  // Without a name, a piece is called by its letter, or else by its place in the file.
  void add_piece(std::string_view block, std::string_view name) {
    // A piece's cells touch, so blank columns can only be separators.
    std::optional<std::string> compact = io::without_delimiters(block);
    if (auto columns = compact ? std::nullopt : io::find_spaced_columns(block)) {
      compact = std::move(columns->compact);
    }
    Piece piece{std::string(name), {}, 1, 1};
    std::string_view drawn_in;
    io::for_each_mark(compact ? *compact : block, [&](Cell at, std::string_view mark) {
      if (is_unfilled(mark) || piece.cells.size() > kMaxPieceCells) return;
      if (!is_filled(mark)) fail_at(block, mark, msg::unexpected_in_piece(mark));
      if (drawn_in.empty()) drawn_in = mark;
      if (mark != drawn_in) fail_at(block, mark, msg::one_piece_or_two(drawn_in, mark));
      piece.cells.push_back(at);
    });
    try {
      if (piece.cells.empty()) throw Error(msg::no_drawn_pieces());
      if (name.empty()) {
        piece.name = is_letter(drawn_in[0]) ? std::string(drawn_in)
                                            : stem_ + '-' + std::to_string(pieces_.size() + 1);
      }
      if (pieces_.size() == kMostDrawn) throw Error(msg::too_many_kinds(kMostDrawn));
      piece.cells = cells_of(shape_of(piece));
    } catch (const Error& error) {
      throw Error(msg::at_line(name_, line_, error.message()));
    }
    pieces_.push_back(std::move(piece));
  }

  [[noreturn]] void fail_at(std::string_view block, std::string_view mark,
                            const Message& cause) const {
    const Cell at = io::first_place_of(mark, block);
    throw Error(msg::at_column(name_, line_ + at.row, at.col + 1, cause));
  }

  std::string name_;
  std::string stem_;
  std::string text_;
  std::string_view rest_;
  std::int64_t line_ = 1;  // at which `rest_` starts
  std::vector<Piece> pieces_;
  io::Mentions titles_;
};

}  // namespace

std::vector<Piece> read_pieces(Input& drawing, const std::function<void(const Message&)>& on_note) {
  return PieceReader(drawing).read(on_note);
}

}  // namespace qipan
