// Pieces in each format.

#include <algorithm>

#include "board/shape.hpp"
#include "core/utf8.hpp"
#include "write/report.hpp"

namespace qipan {
namespace {

std::vector<std::string> rows_of(const Piece& piece) {
  const Shape shape = shape_of(piece);
  std::vector<std::string> rows(static_cast<std::size_t>(shape.height),
                                std::string(static_cast<std::size_t>(shape.width), '.'));
  for (const Square square : shape.squares) {
    rows[static_cast<std::size_t>(square.row)][static_cast<std::size_t>(square.col)] = '#';
  }
  return rows;
}

// Side by side under their names, as many as fit a line.
void write_shelves(const std::vector<Piece>& pieces, io::Printer& printer) {
  constexpr std::size_t kLineWidth = 78;
  constexpr std::size_t kBetween = 3;
  std::vector<std::string> shelf;
  std::size_t used = 0;
  const auto flush = [&] {
    for (const std::string& line : std::exchange(shelf, {})) printer.line(line);
    used = 0;
  };
  for (const Piece& piece : pieces) {
    std::vector<std::string> rows = rows_of(piece);
    rows.insert(rows.begin(), printable(piece.name));
    const std::size_t width = std::max(rows[0].size(), rows[1].size());
    if (used > 0 && used + width > kLineWidth) {
      flush();
      printer.line();
    }
    shelf.resize(std::max(shelf.size(), rows.size()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      shelf[row].resize(used, ' ');
      shelf[row] += rows[row];
    }
    used += width + kBetween;
  }
  flush();
}

}  // namespace

void write(const std::vector<Piece>& pieces, Output& output, const WriteOptions& options) {
  writing::require_format(options, "pieces", {Format::Text, Format::Json});
  if (options.format == Format::Text) {
    writing::write_text(output, {}, [&](io::Printer& printer) { write_shelves(pieces, printer); });
    return;
  }
  writing::write_json_list("pieces", data_of(pieces, View::Shown), output, options);
}

}  // namespace qipan
