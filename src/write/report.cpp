#include "write/report.hpp"

#include <algorithm>

#include "board/lists.hpp"
#include "draw/painters.hpp"
#include "io/grids/grid_writer.hpp"
#include "io/words.hpp"
#include "messages/common.hpp"
#include "messages/writing.hpp"

namespace qipan::writing {
namespace {

// A writer's stop must not pass for that of the search, whose result so far would be whole.
Outcome after_writing(const Outcome& found, const Outcome& writing) {
  if (writing.status != Status::Stopped) return found;
  if (found.status != Status::Stopped) return writing;
  return {Status::Stopped, msg::stopped_again(writing.reason), {}, writing.cause};
}

}  // namespace

void require_format(const WriteOptions& options, std::string_view subject,
                    std::initializer_list<Format> offered) {
  if (std::find(offered.begin(), offered.end(), options.format) != offered.end()) return;
  const std::string names = join(offered, ", ", io::word_of<Format>);
  throw Error(msg::format_not_offered(subject, io::word_of(options.format), names));
}

void require_size(const WriteOptions& options, const Window& area, const msg::Phrase<>* advice) {
  const auto refusal = [&](const Message& cause) {
    return Error(advice != nullptr ? msg::with_advice(cause, (*advice)()) : cause);
  };
  const bool is_svg = options.format == Format::Svg;
  const bool is_png = options.format == Format::Png;
  const bool is_pdf = options.format == Format::Pdf;
  if (options.terminal_columns && is_binary(options.format)) throw Error(msg::binary_on_terminal());
  Number most = io::kMaxStreamedCells;
  if (is_png || options.color) most = draw::kMaxPngCells;
  if (is_svg) most = draw::kMaxVectorCells;
  if (is_pdf) most = draw::kMaxPdfCells;
  if (area.area() > most) throw refusal(msg::too_many_cells(area.area(), most));
  if ((is_svg || is_png || is_pdf || options.color) &&
      std::max(area.height, area.width) > draw::kMaxPictureSide) {
    throw refusal(msg::picture_side_too_long(draw::kMaxPictureSide));
  }
}

bool is_binary(Format format) {
  return format == Format::Npy || format == Format::Png || format == Format::Pdf ||
         format == Format::Xlsx;
}

bool fits_terminal(const WriteOptions& options, Number lines, Number columns) {
  return !options.terminal_columns ||
         (lines <= kMostTerminalLines && columns <= *options.terminal_columns);
}

void refuse_terminal(const Message& advice) {
  throw Error(msg::with_advice(msg::too_large_for_terminal(), advice));
}

void note(const WriteOptions& options, const Message& remark) {
  if (options.on_note) options.on_note(remark);
}

void paint_picture(draw::Scene& scene, Output& output, const WriteOptions& options,
                   const Budget& budget) {
  budget.require_memory(static_cast<std::uint64_t>(scene.area.width) *
                        (draw::kBytesPerColumn + scene.bytes_per_column));
  if (options.format == Format::Svg) {
    draw::paint_svg(scene, options.language, output, budget);
  } else if (options.format == Format::Png) {
    draw::paint_png(scene, options.language, output, budget);
  } else if (const Message remark = draw::paint_pdf(scene, options.language, output, budget);
             !remark.empty()) {
    note(options, remark);
  }
}

Outcome write_text(Output& output, const Outcome& outcome,
                   const std::function<void(io::Printer&)>& body) {
  io::Printer printer(output);
  const Outcome writing = within([&] { body(printer); });
  printer.flush();
  return after_writing(outcome, writing);
}

Outcome write_json(Output& output, const WriteOptions& options, const Outcome& outcome,
                   const std::function<void(io::JsonWriter&, io::Printer&)>& body) {
  io::Printer printer(output);
  io::JsonWriter json(printer, options.language);
  Outcome ending = after_writing(outcome, within([&] { body(json, printer); }));
  json.finish(ending);
  printer.flush();
  return ending;
}

void write_json_list(std::string_view key, const Data& list, Output& output,
                     const WriteOptions& options) {
  write_json(output, options, {}, [&](io::JsonWriter& json, io::Printer&) {
    json.key(key).open('[');
    for (const Data& item : list.get<Data::List>()) write_data(item, json.on_new_line());
  });
}

}  // namespace qipan::writing
