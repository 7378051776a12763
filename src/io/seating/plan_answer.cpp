// An answer to `check seat`: a plan file, bare labels, or a drawing of the one room.

#include <algorithm>

#include "board/answers.hpp"
#include "board/grid_board.hpp"
#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/readers.hpp"
#include "io/seating/plan_file.hpp"
#include "io/text/text_reader.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"
#include "messages/saved_plans.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

constexpr std::string_view kBetweenLabels = " \t,;[]\"";

void add(SavedPlan& plan, SavedSeat seat, std::uint64_t line) {
  if (plan.chosen.size() == kMaxSeats) throw Error(msg::too_many_items(kMaxSeats));
  seat.line = line;
  plan.chosen.push_back(std::move(seat));
}

// Turns the cells of a drawing or a list of pairs into the room's own labels.
class GridClaims final : public LayoutClaims {
 public:
  GridClaims(const Room& room, SavedPlan& plan) : room_(room), plan_(plan) {}

  void seat(Cell cell, std::uint64_t line) override {
    const auto found =
        std::lower_bound(room_.seats.begin(), room_.seats.end(), cell,
                         [](const RoomSeat& seat, Cell wanted) { return seat.cell < wanted; });
    if (found == room_.seats.end() || found->cell != cell) {
      reject("no_such_seat", msg::no_such_seat(cell), line, {cell});
    }
    add(plan_, {room_.name, found->label}, line);
  }

 private:
  const Room& room_;
  SavedPlan& plan_;
};

// Whether the text starts with a label of these rooms, and is no list of ROW,COL pairs.
bool starts_with_label(std::string_view text, const std::vector<Room>& rooms) {
  text = trim(below_clutter(text));
  const std::string line = lower_case(fold_width(text.substr(0, text.find('\n'))));
  const std::vector<std::string_view> parts = words(line, kBetweenLabels);
  if (parts.empty()) return false;
  const bool may_be_pair = rooms.size() == 1 && rooms.front().grid && parts.size() == 2 &&
                           line.find_first_not_of("0123456789, ") == std::string::npos &&
                           line.find(',') != std::string::npos;
  return !may_be_pair && std::any_of(rooms.begin(), rooms.end(), [&](const Room& room) {
    return std::any_of(room.seats.begin(), room.seats.end(), [&](const RoomSeat& seat) {
      return lower_case(seat.label) == parts.front();
    });
  });
}

void read_labels(const TableFile& file, SavedPlan& plan) {
  StringInput input(std::string(file.text()), file.name());
  TextReader reader(input);
  while (const std::optional<std::string_view> line = reader.read_line()) {
    if (is_clutter(*line)) continue;
    for (const std::string_view label : words(*line, kBetweenLabels)) {
      add(plan, {"", std::string(label)}, reader.line() - 1);
    }
  }
}

}  // namespace

SavedPlan read_plan_answer(Input& answer, const std::vector<Room>& rooms, const Budget& budget) {
  const TableFile file(answer);
  if (!file.is_workbook() && trim_cell(file.text()).empty()) {
    reject("unreadable", msg::empty_answer(), 0);
  }
  if (is_json(file)) return read_plan_json(file);
  if (std::optional<SavedPlan> list = read_plan_list(file)) return std::move(*list);

  SavedPlan plan{.source = file.name()};
  if (starts_with_label(file.text(), rooms)) {
    read_labels(file, plan);
  } else if (const Room& room = rooms.front();
             rooms.size() == 1 && room.grid && !file.is_workbook()) {
    StringInput text(std::string(file.text()), file.name());
    GridClaims claims(room, plan);
    read_layout(text, board_of(*room.grid, room.seats), claims, budget);
  } else {
    reject("unreadable", msg::not_a_plan(), 0);
  }
  return plan;
}

}  // namespace qipan::io
