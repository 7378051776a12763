#include "board/seat_label.hpp"

#include <algorithm>
#include <charconv>

#include "core/utf8.hpp"

namespace qipan {

std::string seat_label(Cell cell) {
  std::string label;
  for (std::int64_t rest = cell.row + 1; rest > 0; rest = (rest - 1) / 26) {
    label += static_cast<char>('A' + (rest - 1) % 26);
  }
  std::ranges::reverse(label);
  return label + std::to_string(cell.col + 1);
}

std::optional<Cell> cell_of_label(std::string_view label) {
  Number row = 0;
  std::size_t letters = 0;
  for (; letters < label.size() && is_letter(label[letters]); ++letters) {
    row = row * 26 + static_cast<unsigned>(label[letters] & 31);
    if (row > static_cast<Number>(kMaxSide)) return std::nullopt;
  }
  std::int64_t col = 0;
  const char* const end = label.data() + label.size();
  const std::from_chars_result read = std::from_chars(label.data() + letters, end, col);
  if (letters == 0 || read.ec != std::errc() || read.ptr != end || col < 1) return std::nullopt;
  return Cell{static_cast<std::int64_t>(row) - 1, col - 1};
}

}  // namespace qipan
