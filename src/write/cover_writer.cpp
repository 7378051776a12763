#include "write/cover_writer.hpp"

#include <algorithm>
#include <limits>

#include "board/shape.hpp"
#include "draw/painters.hpp"
#include "io/grids/grid_writer.hpp"
#include "messages/common.hpp"
#include "messages/methods.hpp"
#include "messages/tile.hpp"

namespace qipan::writing {

CoverWriter::CoverWriter(const TileResult& result, const WriteOptions& options,
                         const Limits& limits)
    : result_(result), area_(result.area), options_(options), budget_(limits) {
  options_.color = options.color && options.format == Format::Text;
}

Outcome CoverWriter::write(Output& output, bool one_line) {
  require_flags();
  if (result_.numbers && !options_.summary) require_room();
  if (options_.format == Format::Json) {
    return writing::write_json(
        output, options_, result_,
        [&](io::JsonWriter& json, io::Printer& printer) { write_json(json, printer, one_line); });
  }
  Outcome outcome =
      writing::write_text(output, result_, [&](io::Printer& printer) { write_body(printer); });
  if (result_.numbers && result_.problem.pack && !options_.summary) note(options_, title());
  return outcome;
}

void CoverWriter::require_flags() const {
  require_format(options_, "tile",
                 {Format::Text, Format::Classic, Format::Json, Format::Csv, Format::Npy,
                  Format::Svg, Format::Png, Format::Pdf});
  if (options_.steps && options_.summary) throw Error(msg::steps_with_summary());
  if (options_.steps && result_.numbers && !result_.has_steps())
    throw Error(msg::steps_need_recursion());
  if (options_.steps || options_.summary) {
    require_format(options_, options_.steps ? "--steps" : "--summary",
                   {Format::Text, Format::Json});
  }
}

void CoverWriter::require_room() {
  const Number largest = result_.largest_number();
  digits_ = io::digit_count(largest);
  if (!is_binary(options_.format) && !fits_terminal(digits_ + 1)) {
    colors_only_ = options_.color && !options_.steps && fits_terminal(2);
    if (!colors_only_) refuse_terminal(msg::try_window_or_file());
  }
  require_size(options_, area_, &msg::try_window);
  if (options_.format == Format::Npy && largest > std::numeric_limits<std::uint64_t>::max()) {
    throw Error(msg::with_advice(msg::number_too_wide(largest, 64), msg::try_text()));
  }
}

// JSON and SVG read as well wrapped, so only their length counts.
bool CoverWriter::fits_terminal(std::size_t cell_columns) const {
  if (options_.format == Format::Json || options_.format == Format::Svg) {
    return writing::fits_terminal(options_, area_.area() / (options_.steps ? 2 : 8), 0);
  }
  const Number lines = static_cast<Number>(area_.height) + (options_.steps ? area_.area() / 3 : 0);
  return writing::fits_terminal(options_, lines, static_cast<Number>(area_.width) * cell_columns);
}

Message CoverWriter::title() const {
  const Board& board = result_.problem.board;
  const Message pieces = result_.kind_names == std::vector<std::string>{"L3"}
                             ? msg::so_many_trominoes(result_.piece_count)
                             : msg::so_many_pieces(result_.piece_count);
  if (result_.covered == board.cell_count())
    return msg::cover_title(board.rows(), board.cols(), pieces);
  Message title =
      msg::partial_title(board.rows(), board.cols(), result_.covered, board.cell_count(), pieces);
  if (!result_.problem.pack) return title;
  return msg::with_advice(title, result_.bound == result_.covered
                                     ? msg::packing_is_best()
                                     : msg::packing_bound(result_.bound));
}

void CoverWriter::paint_cover(const std::function<void(draw::Scene&)>& paint) const {
  int span = 1;
  for (const Piece& piece : result_.problem.pieces) {
    const Shape shape = shape_of(piece);
    span = std::max({span, shape.height, shape.width});
  }
  draw::Scene scene =
      draw::cover_scene(*result_.numbers, result_.problem.board, area_, span, title());
  paint(scene);
}

void CoverWriter::write_body(io::Printer& printer) const {
  if (result_.status == Status::Impossible) write_proof(result_, options_, printer, budget_);
  if (!result_.numbers) return;
  if (options_.format == Format::Text) {
    write_text(printer);
  } else if (options_.format == Format::Classic) {
    io::write_rows(*result_.numbers, area_,
                   {.numbers = {.width = 2, .left_aligned = true}, .close = " \n"}, printer,
                   budget_);
  } else if (options_.format == Format::Csv) {
    io::write_rows(*result_.numbers, area_, {.numbers = {.separator = ','}}, printer, budget_);
  } else if (options_.format == Format::Npy) {
    io::write_npy(*result_.numbers, area_, printer, budget_);
  } else {
    paint_cover([&](draw::Scene& scene) { paint_picture(scene, printer, options_, budget_); });
  }
}

void CoverWriter::write_text(io::Printer& printer) const {
  if (options_.summary) {
    printer.line(title().in(options_.language));
    return;
  }
  if (options_.steps) write_steps(result_, options_.language, printer, budget_);
  if (!options_.color) {
    io::write_rows(*result_.numbers, area_, {.numbers = {.width = digits_}}, printer, budget_);
    return;
  }
  using Shows = draw::TerminalStyle::Shows;
  paint_cover([&](draw::Scene& scene) {
    draw::paint_terminal(scene, {colors_only_ ? Shows::Marks : Shows::LabelsOrZero}, printer,
                         budget_);
  });
  printer.flush();
  if (colors_only_) note(options_, msg::colors_only(msg::try_window_or_file()));
}

void CoverWriter::write_json(io::JsonWriter& json, io::Printer& printer, bool one_line) {
  write_fields(figures_of(const_cast<TileResult&>(result_)),
               {json, budget_, options_.summary, one_line});
  if (!result_.numbers || options_.summary) return;
  if (result_.kind_names.size() > 1) {
    json.key("pieces").open('{');
    for (Number number = 1; number <= result_.piece_count; ++number) {
      json.field(to_string(number), result_.name_of(number));
    }
    json.close();
  }
  if (options_.steps) write_json_steps(result_, json, budget_);
  json.key("grid").open('[');
  io::write_rows(*result_.numbers, area_,
                 {.numbers = {.separator = ',', .json = true},
                  .first_open = one_line ? "[" : "\n[",
                  .open = one_line ? ",[" : ",\n[",
                  .close = "]"},
                 printer, budget_);
}

}  // namespace qipan::writing
