// Results as NumPy arrays. NumPy makes each array and the library writes straight into it, through
// the buffer protocol, so one build serves every release of NumPy.

#include "answer.hpp"
#include "board/number_grid.hpp"
#include "call.hpp"
#include "messages/common.hpp"

namespace qipan::python {
namespace {

template <class Value, class Fill>
py::object filled_array(Number size, const char* dtype, Call& call, Fill fill) {
  speaking(call.language(), [&] { require_room(size * sizeof(Value), call); });
  const auto count = static_cast<std::size_t>(size);
  py::object array = py::module_::import("numpy").attr("empty")(count, dtype);
  const py::buffer_info buffer = py::buffer(array).request(true);
  call.run([&] { fill(std::span(static_cast<Value*>(buffer.ptr), count)); });
  return array;
}

template <class Value>
void fill_whole(const TileResult& result, std::span<Value> numbers, Call& call) {
  const Outcome outcome = fill(result, numbers, call.limits());
  if (outcome.status == Status::Stopped) throw Unfinished(msg::stopped(outcome.reason));
}

// NumPy has no integers this wide, so the array holds Python's.
py::object wide_numbers(const TileResult& result, Call& call) {
  constexpr Number kBytesEach = 80;
  std::vector<Number> numbers;
  call.run([&] {
    require_room(result.area.area() * (result.area.area() >> 64 == 0 ? kBytesEach : 1), call);
    numbers.resize(static_cast<std::size_t>(result.area.area()));
    fill_whole(result, std::span(numbers), call);
  });
  return py::module_::import("numpy").attr("array")(dump(numbers), "object");
}

py::object array_from(const TileResult& result, Call& call) {
  if (!result.numbers) return py::none();
  const Number size = result.area.area();
  const Number largest = result.largest_number();
  const auto fill_in = [&](auto numbers) { fill_whole(result, numbers, call); };
  const py::object array =
      largest >> 32 == 0   ? filled_array<std::uint32_t>(size, "uint32", call, fill_in)
      : largest >> 64 == 0 ? filled_array<std::uint64_t>(size, "uint64", call, fill_in)
                           : wide_numbers(result, call);
  return array.attr("reshape")(result.area.height, result.area.width);
}

py::object array_from(const SeatResult& result, Call& call) {
  if (!result.layout) return py::none();
  const Window whole = result.problem.room.bounds();
  const auto fill_in = [&](std::span<bool> used) {
    constexpr std::int64_t kPlacesAtOnce = 1 << 16;
    std::vector<std::uint32_t> marks;
    auto next = used.begin();
    const Limits limits = call.limits();
    for (std::int64_t row = 0; row < whole.height && !limits.should_stop(); ++row) {
      for (std::int64_t left = 0; left < whole.width; left += kPlacesAtOnce) {
        const Window part{row, left, 1, std::min(kPlacesAtOnce, whole.width - left)};
        marks.resize(static_cast<std::size_t>(part.width));
        result.layout->read(part, std::span(marks));
        next = std::copy(marks.begin(), marks.end(), next);
      }
    }
  };
  return filled_array<bool>(whole.area(), "bool", call, fill_in)
      .attr("reshape")(whole.height, whole.width);
}

py::object array_from(const ExamPlan& plan, Call& call) {
  const std::vector<Room>& rooms = plan.problem.rooms;
  if (rooms.size() != 1 || plan.chosen.empty()) return py::none();
  const std::optional<RoomGrid>& grid = rooms.front().grid;
  if (!grid) return py::none();
  const Window whole{0, 0, grid->rows, grid->cols};
  const auto fill_in = [&](std::span<bool> used) {
    std::fill(used.begin(), used.end(), false);
    for (const ChosenSeat& chosen : plan.chosen) {
      const Cell cell = plan.seat_at(chosen.at).cell;
      used[static_cast<std::size_t>(cell.row * whole.width + cell.col)] = true;
    }
  };
  return filled_array<bool>(whole.area(), "bool", call, fill_in)
      .attr("reshape")(whole.height, whole.width);
}

py::object array_from(const ValuesResult& result, Call& call) {
  return filled_array<Nimber>(result.count, "uint32", call, [&](std::span<Nimber> numbers) {
    constexpr std::size_t kRowsPerPoll = 1 << 20;
    const Limits limits = call.limits();
    for (std::size_t row = 0; row < numbers.size(); ++row) {
      if (row % kRowsPerPoll == 0 && limits.should_stop()) return;
      numbers[row] = result[row];
    }
  });
}

py::object array_from(const Outcome& /*any other*/, Call& /*call*/) { return py::none(); }

}  // namespace

py::object array_of(const Answer& answer, Call& call) {
  return std::visit([&](const auto& result) { return array_from(result, call); }, answer.held);
}

}  // namespace qipan::python
