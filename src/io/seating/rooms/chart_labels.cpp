// Which cells of a chart are its seats.

#include <map>

#include "io/seating/rooms/chart_cells.hpp"
#include "messages/charts.hpp"

namespace qipan::io {
namespace {

std::size_t count_labels(ChartCells cells) {
  return static_cast<std::size_t>(std::ranges::count_if(cells, is_label));
}

// Each run of letters as `a` and of digits as `0`, so that `B12` and `AA3` are alike.
std::string form_of(std::string_view text) {
  std::string form;
  for (const char c : text) {
    const char kind = is_digit(c) ? '0' : is_letter(c) ? 'a' : c;
    if (!form.ends_with(kind)) form += kind;
  }
  return form;
}

// The labels by form and number.
class LabelIndex {
 public:
  explicit LabelIndex(ChartCells cells) {
    for (const ChartCell& cell : cells) {
      if (is_label(cell)) labels_.emplace_back(form_of(cell.text), number_in(cell.text));
    }
    std::ranges::sort(labels_);
  }

  /// Whether one has the form of `text`, and a number within `reach` of its number. Odd and even
  /// seats often lie on different sides.
  bool has_like(std::string_view text, std::int64_t reach = 2) const {
    const std::pair least(form_of(text), number_in(text) - reach);
    const auto next = std::lower_bound(labels_.begin(), labels_.end(), least);
    return next != labels_.end() && next->first == least.first &&
           next->second <= number_in(text) + reach;
  }

 private:
  std::vector<std::pair<std::string, std::int64_t>> labels_;
};

// Phrases such as `Desk 1` are the labels if they stand side by side and outnumber the short ones.
// Any other is a caption, unless it lies among the seats or starts like one.
void settle_phrases(ChartCells cells, const ChartDoubts& doubts) {
  std::map<std::string, const TableRow*> last_row;
  std::set<std::string> shared;
  std::vector<std::pair<ChartCell*, std::string>> phrases;
  for (ChartCell& cell : cells) {
    if (cell.role != CellRole::Phrase) continue;
    const std::string& word = phrases.emplace_back(&cell, word_of(cell.text)).second;
    if (std::exchange(last_row[word], cell.row) == cell.row) shared.insert(word);
  }
  if (phrases.empty()) return;
  const auto is_shared = [&](const auto& phrase) { return shared.contains(phrase.second); };
  if (std::ranges::count_if(phrases, is_shared) >= std::ranges::count_if(cells, is_label)) {
    for (const auto& phrase : phrases) {
      if (is_shared(phrase) && !phrase.first->text.ends_with(')')) {
        phrase.first->role = CellRole::Label;
      }
    }
  }
  const ChartBox box(cells, is_label);
  std::optional<LabelIndex> index;
  for (const auto& phrase : phrases) {
    ChartCell& cell = *phrase.first;
    if (is_label(cell)) continue;
    const std::string_view start = split_remark(cell.text).label;
    if (has_digit(start) && !index) index.emplace(cells);
    if (is_shared(phrase) || (box.holds(cell.at) && cell.row->filled() > 1) ||
        (has_digit(start) && index && index->has_like(start))) {
      doubts.raise(cell);
    }
  }
}

// A label alone in its row is a seat if it goes with the others. Above them, it is a title if it is
// the room's name, is merged across the chart, or has three digits where no other label has.
void settle_lone_labels(ChartCells cells, std::string_view room_name, const ChartDoubts& doubts) {
  const std::size_t labels = count_labels(cells);
  std::vector<ChartCell*> lone;
  for_each_row(cells, [&](ChartCells row) {
    if (count_labels(row) == 1) lone.push_back(&*std::ranges::find_if(row, is_label));
  });
  if (lone.empty() || labels < 3) return;
  if (lone.size() == labels) lone.resize(1);  // one column of seats
  for (ChartCell* cell : lone) cell->role = CellRole::Caption;

  const auto is_long = [](const ChartCell& cell) {
    return std::ranges::count_if(cell.text, is_digit) >= 3;
  };
  const auto is_long_label = [&](const ChartCell& cell) { return is_label(cell) && is_long(cell); };
  const bool are_short = std::ranges::none_of(cells, is_long_label);
  const std::int64_t top = ChartBox(cells, is_label).least.row;
  const LabelIndex index(cells);
  std::set<Cell> merged;
  for (const Merge& merge : doubts.sheet.merges) {
    if (merge.right >= merge.left + 2) merged.insert({merge.top, merge.left});
  }
  for (ChartCell* cell : lone) {
    const bool is_above = cell->at.row < top;
    const bool stands_out = are_short && is_long(*cell);
    if (index.has_like(cell->text) ||
        (!is_above && !stands_out && index.has_like(cell->text, kMaxSide))) {
      cell->role = CellRole::Label;
    } else if (!is_above || !(stands_out || lower_case(cell->text) == lower_case(room_name) ||
                              merged.contains(cell->at))) {
      doubts.raise(*cell);
    }
  }
}

// The columns of a chart are alike. A list has numbers in one and names in another.
void require_no_list(ChartCells cells, const ChartDoubts& doubts) {
  struct Column {
    std::size_t numbers = 0;
    std::size_t codes = 0;
    std::set<std::string_view> words;
  };
  std::map<std::int64_t, Column> columns;
  std::size_t rows = 0;
  for_each_row(cells, [&](ChartCells row) {
    if (std::ranges::none_of(row, is_label)) return;
    ++rows;
    for (const ChartCell& cell : row) {
      Column& column = columns[cell.at.col];
      if (cell.role == CellRole::Word && is_real_word(cell.text)) column.words.insert(cell.text);
      if (is_label(cell)) ++(is_numeral(cell.text) ? column.numbers : column.codes);
    }
  });
  bool has_numbers = false;
  bool has_codes = false;
  bool has_names = rows > 0 && is_mostly_words(cells, is_label);
  for (const auto& [at, column] : columns) {
    has_numbers = has_numbers || (2 * column.numbers > rows && column.codes == 0);
    has_codes = has_codes || column.codes == rows;
    has_names = has_names || column.words.size() > std::max<std::size_t>(1, rows / 2);
  }
  if (has_names || (has_numbers && has_codes)) {
    doubts.raise(*std::ranges::find_if(cells, is_label), msg::list_or_chart());
  }
}

// A bare number at the end of a row of other labels may count the row.
void require_no_strays(ChartCells cells, const ChartDoubts& doubts) {
  const auto is_bare = [](const ChartCell& cell) {
    return is_label(cell) && is_all_digits(cell.text);
  };
  if (2 * std::ranges::count_if(cells, is_bare) >= std::ssize(cells)) return;
  for_each_row(cells, [&](ChartCells row) {
    if (std::ranges::count_if(row, is_bare) == 1 && count_labels(row) > 2) {
      doubts.raise(*std::ranges::find_if(row, is_bare));
    }
  });
}

}  // namespace

void ChartDoubts::raise(const ChartCell& cell, const Message& cause) const {
  if (are_seats) return;
  const std::uint32_t line = cell.row->line(static_cast<std::size_t>(cell.at.col));
  throw Error(msg::at_column(sheet.source, line, cell.at.col + 1, cause));
}

void ChartDoubts::raise(ChartCell& cell) const {
  raise(cell, msg::seat_or_caption(excerpt(cell.text)));
  cell.role = CellRole::Label;
}

void settle_labels(ChartCells cells, std::string_view room_name, const ChartDoubts& doubts) {
  settle_phrases(cells, doubts);
  settle_lone_labels(cells, room_name, doubts);
  if (const ChartCell* ruler = settle_rulers(cells)) doubts.raise(*ruler, msg::seats_or_ruler());
  require_no_list(cells, doubts);
  require_no_strays(cells, doubts);
}

}  // namespace qipan::io
