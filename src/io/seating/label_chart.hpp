// Sorts the cells of a chart into seats and the rest.
//
// People also write titles, row numbers, "Door" and "25 seats" on charts. Those are told from
// labels by their form, and a note lists them, so that a wrong guess shows.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/tables/table.hpp"
#include "qipan/board.hpp"

namespace qipan::io {

struct ChartEntry {
  Cell cell;
  std::string text;
  std::uint32_t line = 0;
  std::string_view need{};  ///< Such as `lefty`, from `B2 (lefty)`.
};

/// The filled cells, in reading order and in narrow characters.
std::vector<ChartEntry> entries_of(const Sheet& sheet);

struct LabelChart {
  std::vector<ChartEntry> seats;  ///< In reading order.
  std::vector<ChartEntry> captions{};
  std::vector<ChartEntry> broken{};
  std::vector<ChartEntry> odd{};  ///< Those of `seats` that might be none.
};

LabelChart sort_chart(const Sheet& sheet, std::string_view room_name);

}  // namespace qipan::io
