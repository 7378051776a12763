#include "plain.hpp"

#include <algorithm>

#include "board/method_names.hpp"

namespace qipan::python {
namespace {

constexpr const char* kKeepBadBytes = "surrogateescape";

template <class Object>
Object stolen(PyObject* made) {
  if (made == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<Object>(made);
}

template <class Item, std::size_t Count>
std::array<Item, Count> items_of(py::handle data) {
  return loaded<std::array<Item, Count>>(data);
}

}  // namespace

py::dict dump_slots(const Slots& all) {
  py::dict data;
  for (const Slot& slot : all) data[slot.name] = slot.read(slot.place);
  return data;
}

void load_slots(py::handle data, const Slots& all) {
  for (const Slot& slot : all) {
    if (data.contains(slot.name)) slot.write(data[slot.name], slot.place);
  }
}

py::str dump_as(const std::string& text) {
  return stolen<py::str>(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), kKeepBadBytes));
}

void load_as(py::handle data, std::string& text) {
  text = stolen<py::bytes>(PyUnicode_AsEncodedString(data.ptr(), "utf-8", kKeepBadBytes));
}

py::object dump_as(const Number& number) {
  py::int_ low(static_cast<std::uint64_t>(number));
  if (number >> 64 == 0) return low;
  return (py::int_(static_cast<std::uint64_t>(number >> 64)) << py::int_(64)) | low;
}

void load_as(py::handle data, Number& number) {
  const auto high = (data >> py::int_(64)).cast<std::uint64_t>();
  number = Number{high} << 64 | PyLong_AsUnsignedLongLongMask(data.ptr());
}

py::object dump_as(const Message& message) {
  return py::make_tuple(dump(message.english), dump(message.chinese));
}

void load_as(py::handle data, Message& message) {
  const auto texts = items_of<std::string, 2>(data);
  message = {texts[0], texts[1]};
}

py::object dump_as(const Cell& cell) { return py::make_tuple(cell.row, cell.col); }

void load_as(py::handle data, Cell& cell) {
  const auto at = items_of<std::int64_t, 2>(data);
  cell = {at[0], at[1]};
}

py::object dump_as(const Method& method) { return dump(std::string(name_of(method))); }

void load_as(py::handle data, Method& method) { method = parse_method(loaded<std::string>(data)); }

py::object dump_as(const Board& board) {
  py::list gaps;
  for (const Gap& gap : board.gaps()) gaps.append(py::make_tuple(gap.row, gap.left, gap.width));
  return py::dict(py::arg("rows") = board.rows(), py::arg("cols") = board.cols(),
                  py::arg("gaps") = gaps);
}

void load_as(py::handle data, Board& board) {
  board = Board(data["rows"].cast<std::int64_t>(), data["cols"].cast<std::int64_t>());
  for (const py::handle item : data["gaps"]) {
    const auto gap = items_of<std::int64_t, 3>(item);
    board.remove_gap({gap[0], gap[1], gap[2]});
  }
}

py::object dump_as(const Position& position) {
  // A ring's run may pass its last place; as a row, that is two runs.
  std::vector<std::array<std::uint64_t, 3>> runs;
  for (const Stones& run : position.runs()) {
    const std::uint64_t last = std::min(run.last(), position.row_lengths()[run.row - 1]);
    runs.push_back({run.row, run.first, last});
    if (last < run.last()) runs.push_back({run.row, 1, run.last() - last});
  }
  std::sort(runs.begin(), runs.end());
  return py::dict(py::arg("rows") = dump(position.row_lengths()), py::arg("runs") = dump(runs),
                  py::arg("ring") = position.is_ring());
}

void load_as(py::handle data, Position& position) {
  const auto lengths = loaded<std::vector<std::uint64_t>>(data["rows"]);
  const auto runs = loaded<std::vector<std::array<std::uint64_t, 3>>>(data["runs"]);
  position = Position(lengths);
  auto run = runs.begin();
  for (std::size_t row = 1; row <= lengths.size(); ++row) {
    std::uint64_t next = 1;
    const auto clear_before = [&](std::uint64_t stone) {
      if (next < stone) position.remove({row, next, stone - next});
    };
    for (; run != runs.end() && (*run)[0] == row; ++run) {
      clear_before((*run)[1]);
      next = (*run)[2] + 1;
    }
    clear_before(lengths[row - 1] + 1);
  }
  if (data["ring"].cast<bool>()) position.bend_into_rings();
}

}  // namespace qipan::python
