// The used seats of a plan, whether it lists them or works them out on demand.

#include <algorithm>

#include "board/number_grid.hpp"
#include "board/seat_label.hpp"
#include "board/strips.hpp"
#include "core/budget.hpp"
#include "qipan/exam.hpp"

namespace qipan {
namespace {

void visit_layout(const NumberGrid& layout, const Room& room, const SeatVisitor& visit,
                  const Budget& budget) {
  constexpr std::int64_t kPlacesPerRead = 4096;  // as often as `Budget::tick` polls
  const Window whole = board_of(room).bounds();
  std::vector<std::uint32_t> used(kPlacesPerRead);
  RoomSeat seat;
  for (std::int64_t row = 0; row < whole.height; ++row) {
    const Strips strips({row, 0, 1, whole.width}, kPlacesPerRead);
    for (std::uint64_t index = 0; index < strips.count(); ++index) {
      budget.poll({static_cast<std::uint64_t>(row), static_cast<std::uint64_t>(whole.height)});
      const Window strip = strips[index];
      layout.read(strip, std::span(used).first(static_cast<std::size_t>(strip.width)));
      for (std::int64_t col = strip.left; col < strip.right(); ++col) {
        if (used[static_cast<std::size_t>(col - strip.left)] == 0) continue;
        seat.cell = {row, col};
        seat.label = seat_label(seat.cell);
        seat.x = static_cast<double>(col);
        seat.y = static_cast<double>(row);
        visit(room, seat, std::nullopt);
      }
    }
  }
}

}  // namespace

bool ExamPlan::is_used(Cell cell) const {
  if (layout) return board_of(problem.rooms.front()).contains(cell) && layout->at(cell) != 0;
  const auto found = std::ranges::partition_point(chosen, [&](const ChosenSeat& one) {
    return one.at.room == 0 && seat_at(one.at).cell < cell;
  });
  return found != chosen.end() && found->at.room == 0 && problem.rooms.front().grid &&
         seat_at(found->at).cell == cell;
}

Outcome for_each_seat(const ExamPlan& plan, const SeatVisitor& visit, const Limits& limits) {
  Budget budget(limits);
  return within([&] {
    if (plan.layout) visit_layout(*plan.layout, plan.problem.rooms.front(), visit, budget);
    for (const ChosenSeat& chosen : plan.chosen) {
      budget.tick();
      visit(plan.problem.rooms[chosen.at.room], plan.seat_at(chosen.at), chosen.person);
    }
  });
}

}  // namespace qipan
