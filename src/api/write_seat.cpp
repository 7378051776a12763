// A room's figures and layout in each format.

#include "api/report.hpp"
#include "draw/layout_scene.hpp"
#include "draw/painters.hpp"
#include "io/grids/grid_writer.hpp"
#include "io/seating/plan_file.hpp"
#include "io/seating/stored_problem.hpp"
#include "messages/common.hpp"
#include "messages/seat.hpp"
#include "qipan/seat.hpp"

namespace qipan {
namespace {

draw::LayoutScene scene_of(const SeatResult& result) {
  return {*result.layout, result.problem.room.bounds(),
          msg::layout_title(result.problem.name, result.used, result.removed)};
}

void write_figures(const SeatResult& result, Language language, io::Printer& printer) {
  printer.line(msg::room_line(result.problem.name, result.seats).in(language));
  const Message kept = result.used == result.bound
                           ? msg::kept_line(result.used)
                           : msg::kept_so_far_line(result.used, result.bound);
  printer.line(kept.in(language));
  printer.line(msg::removed_line(result.removed).in(language));
  if (!result.farthest_sum.empty())
    printer.line(msg::farthest_line(result.farthest_sum).in(language));
}

void write_drawing(const SeatResult& result, const WriteOptions& options, io::Printer& printer,
                   const Budget& budget) {
  const Window area = result.problem.room.bounds();
  printer.line(msg::legend_line().in(options.language));
  if (!options.color) {
    io::write_marks(*result.layout, area, ".O", printer, budget);
    return;
  }
  // Two columns make a terminal's cell about square.
  const bool spaced = api::fits_terminal(options, 0, 2 * static_cast<Number>(area.width));
  draw::LayoutScene scene = scene_of(result);
  draw::paint_terminal(scene, {.spaced = spaced}, printer, budget);
}

void write_json(const SeatResult& result, bool summary, io::JsonWriter& json,
                const Limits& limits) {
  json.field("rows", result.problem.room.rows());
  json.field("cols", result.problem.room.cols());
  json.field("seats", result.seats);
  json.field("used", result.used);
  json.field("removed", result.removed);
  json.field("bound", result.bound);
  if (result.min_distance) {
    json.field("min_distance", *result.min_distance);
  } else {
    json.key("min_distance").literal("null");
  }
  if (!result.farthest_sum.empty()) json.field("farthest_sum", result.farthest_sum);
  if (summary) return;
  json.key("chosen").open('[');
  const auto write_seat = [&](const Seat& seat) {
    json.on_new_line().open('{');
    json.field("room", seat.room);
    json.field("label", seat.label);
    json.field("x", seat.x);
    json.field("y", seat.y);
    json.close();
  };
  api::require_finished(for_each_seat(result, write_seat, limits));
  json.close();
  io::write_stored_problem(result.problem, json);
}

}  // namespace

Outcome write(const SeatResult& result, Output& output, const WriteOptions& options,
              const Limits& limits) {
  api::require_format(options, "seat",
                      {Format::Text, Format::Json, Format::Svg, Format::Png, Format::Pdf});
  if (options.summary) api::require_format(options, "--summary", {Format::Text, Format::Json});
  WriteOptions shown = options;
  shown.color = options.color && options.format == Format::Text;
  shown.summary = options.summary || !result.layout;

  const Window area = result.problem.room.bounds();
  const bool is_text = options.format == Format::Text;
  const bool overflows = !shown.summary && !api::is_binary(options.format) &&
                         !(is_text ? api::fits_terminal(options, static_cast<Number>(area.height),
                                                        static_cast<Number>(area.width))
                                   : api::fits_terminal(options, result.used, 0));
  if (overflows && !is_text) api::refuse_terminal(msg::try_summary_or_file());
  shown.summary = shown.summary || overflows;
  if (!shown.summary) api::require_size(shown, area, msg::try_summary());

  if (options.format == Format::Json) {
    return api::write_json(output, options, result, [&](io::JsonWriter& json, io::Printer&) {
      json.field("version", io::kPlanVersion);
      write_json(result, shown.summary, json, limits);
    });
  }
  const Budget budget(limits);
  Outcome outcome = api::write_text(output, result, [&](io::Printer& printer) {
    if (is_text) write_figures(result, options.language, printer);
    if (shown.summary) return;
    if (is_text) {
      write_drawing(result, shown, printer, budget);
    } else {
      draw::LayoutScene scene = scene_of(result);
      api::paint_picture(scene, printer, options, budget);
    }
  });
  if (overflows)
    api::note(options, msg::with_advice(msg::too_large_for_terminal(), msg::try_summary_or_file()));
  return outcome;
}

}  // namespace qipan
