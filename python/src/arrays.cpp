// Results as NumPy arrays. NumPy makes each array and the library writes straight into it, through
// the buffer protocol, so one build serves every release of NumPy.

#include "answer.hpp"
#include "board/number_grid.hpp"
#include "messages/common.hpp"

namespace qipan::python {
namespace {

// Even a repeated import takes longer than covering a small board.
py::object from_numpy(const char* name) {
  PyObject* const imported = PyDict_GetItemString(PyImport_GetModuleDict(), "numpy");
  if (imported != nullptr && py::hasattr(imported, name)) return py::handle(imported).attr(name);
  return py::module_::import("numpy").attr(name);
}

// Nobody else has the array yet, so its memory stays where it is.
void* memory_of(const py::object& array) {
  Py_buffer buffer;
  if (PyObject_GetBuffer(array.ptr(), &buffer, PyBUF_WRITABLE) != 0) throw py::error_already_set();
  void* const memory = buffer.buf;
  PyBuffer_Release(&buffer);
  return memory;
}

py::tuple shape_of(const Window& area) { return py::make_tuple(area.height, area.width); }

template <class Value, class Fill>
py::object filled_array(Number size, const py::tuple& shape, const char* dtype, Call& call,
                        Fill fill) {
  speaking(call.language(), [&] { require_room(size * sizeof(Value), call); });
  py::object array = from_numpy("empty")(shape, dtype);
  const std::span values(static_cast<Value*>(memory_of(array)), static_cast<std::size_t>(size));
  call.run([&] { fill(values); });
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
  return from_numpy("array")(dump(numbers), "object").attr("reshape")(shape_of(result.area));
}

py::object array_from(const TileResult& result, Call& call) {
  if (!result.numbers) return py::none();
  const Number size = result.area.area();
  const Number largest = result.largest_number();
  const auto fill_in = [&](auto numbers) { fill_whole(result, numbers, call); };
  const py::tuple shape = shape_of(result.area);
  if (largest >> 32 == 0) return filled_array<std::uint32_t>(size, shape, "uint32", call, fill_in);
  if (largest >> 64 == 0) return filled_array<std::uint64_t>(size, shape, "uint64", call, fill_in);
  return wide_numbers(result, call);
}

void mark_layout(const NumberGrid& layout, const Window& whole, std::span<bool> used,
                 const Limits& limits) {
  constexpr std::int64_t kPlacesAtOnce = 1 << 16;
  std::vector<std::uint32_t> marks;
  auto next = used.begin();
  for (std::int64_t row = 0; row < whole.height && !limits.should_stop(); ++row) {
    for (std::int64_t left = 0; left < whole.width; left += kPlacesAtOnce) {
      const Window part{row, left, 1, std::min(kPlacesAtOnce, whole.width - left)};
      marks.resize(static_cast<std::size_t>(part.width));
      layout.read(part, std::span(marks));
      next = std::copy(marks.begin(), marks.end(), next);
    }
  }
}

py::object array_from(const ExamPlan& plan, Call& call) {
  const std::vector<Room>& rooms = plan.problem.rooms;
  if (rooms.size() != 1 || plan.used == 0) return py::none();
  const std::optional<RoomGrid>& grid = rooms.front().grid;
  if (!grid) return py::none();
  const Window whole{0, 0, grid->rows, grid->cols};
  const auto fill_in = [&](std::span<bool> used) {
    if (plan.layout) return mark_layout(*plan.layout, whole, used, call.limits());
    std::fill(used.begin(), used.end(), false);
    for (const ChosenSeat& chosen : plan.chosen) {
      const Cell cell = plan.seat_at(chosen.at).cell;
      used[static_cast<std::size_t>(cell.row * whole.width + cell.col)] = true;
    }
  };
  return filled_array<bool>(whole.area(), shape_of(whole), "bool", call, fill_in);
}

py::object array_from(const ValuesResult& result, Call& call) {
  const py::tuple shape = py::make_tuple(result.count);
  return filled_array<Nimber>(result.count, shape, "uint32", call, [&](std::span<Nimber> numbers) {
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
