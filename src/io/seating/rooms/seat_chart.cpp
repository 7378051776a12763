// Charts: cells that lie as the seats do, each with a label or a mark.

#include <unordered_map>

#include "board/grid_board.hpp"
#include "io/seating/rooms/chart_cells.hpp"
#include "messages/charts.hpp"
#include "messages/rooms.hpp"

namespace qipan::io {
namespace {

struct TitledChart {
  std::string name;
  ChartCells cells;
  bool has_seats = false;
};

// Several charts lie one below another, each under a row such as `Room A101`.
std::vector<TitledChart> part_at_titles(ChartCells cells, const std::string& name,
                                        const ChartDoubts& doubts) {
  std::vector<TitledChart> charts{{name, {}}};
  const ChartCell* misplaced = nullptr;
  for_each_row(cells, [&](ChartCells row) {
    const bool is_seating = std::ranges::any_of(row, is_label_or_mark);
    const ChartCell* title = nullptr;
    for (const ChartCell& cell : is_seating ? ChartCells() : row) {
      const std::optional<std::string> named = room_named(cell.text);
      if (!named) continue;
      if (title != nullptr && word_of(title->text) == word_of(cell.text)) misplaced = &cell;
      title = &cell;
      if (*named == charts.back().name && charts.size() > 1) continue;
      if (charts.front().has_seats && charts.size() > 1) misplaced = &cell;
      charts.push_back({*named, {}});
    }
    ChartCells& last = charts.back().cells;
    last = ChartCells(last.empty() ? row.data() : last.data(), last.size() + row.size());
    if (is_seating) charts.back().has_seats = true;
  });
  if (misplaced != nullptr)
    doubts.raise(*misplaced, msg::one_room_or_two(excerpt(misplaced->text)));
  std::erase_if(charts, [](const TitledChart& chart) { return !chart.has_seats; });
  if (charts.size() < 2 || misplaced != nullptr) return {{name, cells}};
  return charts;
}

// Makes labels of the marks that are seats. Of several, `#`, `0`, `-` and `_` are gaps.
void choose_marks(ChartCells cells, std::string_view named, const ChartDoubts& doubts) {
  std::set<std::string> marks;
  for (const std::string_view mark : characters(named)) marks.emplace(mark);
  for (const ChartCell& cell : named.empty() ? cells : ChartCells()) {
    if (cell.role == CellRole::Mark) marks.insert(cell.text);
  }
  for (const char* const gap : {"#", "0", "-", "_"}) {
    if (named.empty() && marks.size() > 1) marks.erase(gap);
  }
  if (named.empty() && marks.size() > 1) {
    fail(doubts.sheet.source, msg::unclear_marks(*marks.begin(), *marks.rbegin()));
  }
  const ChartBox box(cells, is_label_or_mark);
  for (ChartCell& cell : cells) {
    if (is_unknown(cell) && box.holds(cell.at)) doubts.raise(cell);
    if (cell.role == CellRole::Mark && marks.contains(cell.text)) cell.role = CellRole::Label;
  }
}

void require_distinct_labels(ChartCells cells, const Sheet& sheet) {
  std::unordered_map<std::string_view, const ChartCell*> first_with(cells.size());
  for (const ChartCell& cell : cells) {
    if (!is_label(cell)) continue;
    const ChartCell* const first = first_with.emplace(cell.text, &cell).first->second;
    if (first == &cell) continue;
    throw Error(msg::at_column(
        sheet.source, cell.row->line(), cell.at.col + 1,
        msg::chart_repeats_label(excerpt(cell.text), first->row->line(), first->at.col + 1)));
  }
}

// It has no seats if the cells are only words.
Room read_chart(const TitledChart& chart, const ChartDoubts& doubts, const RoomOptions& options,
                RoomAccount& account) {
  const ChartCells cells = chart.cells;
  const Sheet& sheet = doubts.sheet;
  const std::string seat_marks = fold_width(options.cells);
  const bool has_marks = settle_marks(cells, seat_marks);
  if (has_marks) {
    // The bullets of a page of notes repeat too.
    if (!doubts.are_seats && is_mostly_words(cells, is_label_or_mark)) return {};
    choose_marks(cells, seat_marks, doubts);
  } else {
    settle_labels(cells, chart.name, doubts);
    const bool takes_words = doubts.are_seats && std::ranges::none_of(cells, is_label);
    for (ChartCell& cell : takes_words ? cells : ChartCells()) {
      if (is_unknown(cell)) doubts.raise(cell);
    }
    require_distinct_labels(cells, sheet);
  }
  if (std::ranges::none_of(cells, is_label)) return {};
  const ChartBox box(cells, has_marks ? is_label_or_mark : is_label);
  const RoomGrid grid{box.most.row - box.least.row + 1, box.most.col - box.least.col + 1};
  if (static_cast<std::uint64_t>(grid.rows * grid.cols) > kMaxSeats) {
    fail(sheet.source, msg::chart_too_large(kMaxSeats));
  }
  const auto front = std::ranges::find_if(cells, [](const ChartCell& cell) {
    return cell.meaning == Meaning::Front && cell.role == CellRole::Caption;
  });
  const bool is_turned = front != cells.end() && front->at.row > box.most.row;
  if (is_turned) account.fronts_below.add(front->text);

  struct Seat {
    Cell cell;
    ChartCell* from;
  };
  std::vector<Seat> seats;
  for (ChartCell& cell : cells) {
    const auto column = static_cast<std::size_t>(cell.at.col);
    if (cell.role == CellRole::Broken) account.broken.add(split_remark(cell.text).label);
    if (!is_label(cell) && cell.role != CellRole::Broken && cell.role != CellRole::Mark) {
      account.unused.add(cell.text);
    }
    if (!is_label(cell) || !sheet.takes_seat(*cell.row, column)) continue;
    sheet.label(*cell.row, column);  // refuses a number in a format that is not understood
    seats.push_back({is_turned ? Cell{box.most.row - cell.at.row, box.most.col - cell.at.col}
                               : Cell{cell.at.row - box.least.row, cell.at.col - box.least.col},
                     &cell});
  }
  if (is_turned) std::ranges::reverse(seats);
  Room room = room_of(board_of(grid, seats), chart.name, options.pitch, options.labels);
  room.source = sheet.source;
  std::set<std::string_view> needs;
  for (std::size_t index = 0; index < seats.size(); ++index) {
    ChartCell& cell = *seats[index].from;
    if (!has_marks) room.seats[index].label = std::move(cell.text);
    room.seats[index].line = cell.row->line();
    if (cell.need.empty()) continue;
    room.seats[index].attributes.emplace_back(cell.need);
    needs.insert(cell.need);
    account.attributes.add(cell.need);
  }
  room.attributes.assign(needs.begin(), needs.end());
  return room;
}

}  // namespace

std::vector<Room> read_charts(const Sheet& sheet, const std::string& name,
                              const RoomOptions& options, RoomAccount& account) {
  std::vector<ChartCell> cells = chart_cells(sheet);
  const ChartDoubts doubts{sheet, options.form == RoomForm::Chart};
  std::vector<Room> rooms;
  std::size_t places = 0;
  for (const TitledChart& chart : part_at_titles(cells, name, doubts)) {
    Room room = read_chart(chart, doubts, options, account);
    if (room.seats.empty() || !room.grid) continue;
    places += static_cast<std::size_t>(room.grid->rows * room.grid->cols);
    if (places > kMaxSeats) fail(sheet.source, msg::chart_too_large(kMaxSeats));
    rooms.push_back(std::move(room));
  }
  return rooms;
}

}  // namespace qipan::io
