// The recursion, tromino by tromino.

#include "io/words.hpp"
#include "messages/tile.hpp"
#include "write/cover_writer.hpp"

namespace qipan::writing {

void write_steps(const TileResult& result, Language language, io::Printer& printer,
                 const Budget& budget) {
  const auto write_step = [&](const Step& step) {
    printer.write(std::string(2 * static_cast<std::size_t>(step.depth), ' '));
    printer.line(msg::step(step.number, step.block.width, Cell{step.block.top, step.block.left},
                           step.gap, io::entry(msg::quadrant_names, step.gap_quadrant)(),
                           step.cells)
                     .in(language));
  };
  printer.line(msg::steps_heading().in(language));
  pass_on_stop(for_each_step(result, write_step, budget.remaining()));
  printer.line();
}

void write_json_steps(const TileResult& result, io::JsonWriter& json, const Budget& budget) {
  const auto write_step = [&](const Step& step) {
    json.on_new_line().open('{');
    json.field("number", step.number);
    json.field("depth", step.depth);
    json.key("block");
    write_data(data_of(step.block), json);
    json.field("gap", step.gap);
    json.field("gap_quadrant", io::word_of(step.gap_quadrant));
    json.list("cells", step.cells);
    json.close();
  };
  json.key("steps").open('[');
  pass_on_stop(for_each_step(result, write_step, budget.remaining()));
  json.close();
}

}  // namespace qipan::writing
