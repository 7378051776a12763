#include "draw/bands.hpp"

namespace qipan::draw {
namespace {

constexpr int kCellsPerBand = 1 << 13;

// Makes the last run longer if it ends at this cell.
void add_across(std::vector<Band::Run>& runs, int col, int row) {
  if (!runs.empty() && runs.back().row == row && runs.back().col + runs.back().length == col) {
    ++runs.back().length;
  } else {
    runs.push_back({col, row});
  }
}

// `last` is where the column's latest run was put, perhaps in an earlier band.
void add_down(std::vector<Band::Run>& runs, std::size_t& last, int col, int row) {
  if (last < runs.size() && runs[last].col == col && runs[last].row + runs[last].length == row) {
    ++runs[last].length;
  } else {
    last = runs.size();
    runs.push_back({col, row});
  }
}

struct Column {
  SceneCell above;
  std::size_t last_outline = 0;
  std::size_t last_grid_line = 0;
};

// Paper lies beyond `cells`, so an empty row closes the outlines below the last.
void add_row(Band& band, const Frame& frame, std::vector<Column>& columns, int row,
             std::span<const SceneCell> cells) {
  SceneCell before;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const SceneCell cell = index < cells.size() ? cells[index] : SceneCell{};
    const auto col = static_cast<int>(index);
    Column& column = columns[index];
    if (cell != column.above) add_across(band.outlines.across, col, row);
    if (cell != before) add_down(band.outlines.down, column.last_outline, col, row);
    before = column.above = cell;
    if (cell.ink == Ink::Paper) continue;
    add_across(band.fills.at(static_cast<std::size_t>(cell.ink)), col, row);
    if (frame.has_grid_lines()) {
      add_across(band.grid.across, col, row);
      add_down(band.grid.down, column.last_grid_line, col, row);
      if (cell.is_crossed()) band.crosses.push_back({col, row});
    }
    if (cell.has_label() && frame.label_height > 0) band.labels.push_back({col, row, cell.text()});
  }
}

}  // namespace

void for_each_band(Scene& scene, const Frame& frame, const Budget& budget,
                   const std::function<void(const Band&)>& visit) {
  std::vector<Column> columns(static_cast<std::size_t>(frame.area.width) + 1);
  const auto rows = static_cast<int>(frame.area.height);
  Band band;
  for (int row = 0; row < rows; ++row) {
    if (row > 0 && row % (kCellsPerBand / frame.area.width + 1) == 0)
      visit(std::exchange(band, {}));
    budget.poll({static_cast<std::uint64_t>(row), static_cast<std::uint64_t>(rows)});
    add_row(band, frame, columns, row, scene.next_row());
  }
  add_row(band, frame, columns, rows, {});
  visit(band);
}

}  // namespace qipan::draw
