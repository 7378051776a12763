// Numbers and letters along the edges of a chart, which count its rows and columns.

#include <map>

#include "io/seating/rooms/chart_cells.hpp"

namespace qipan::io {
namespace {

// The first or last row or column of a chart.
struct Edge {
  bool is_row = true;
  std::int64_t at = 0;
  std::vector<ChartCell*> cells{};

  std::int64_t line_of(const ChartCell& cell) const { return is_row ? cell.at.row : cell.at.col; }
  std::int64_t place_of(const ChartCell& cell) const { return is_row ? cell.at.col : cell.at.row; }
  bool holds(const ChartCell& cell) const { return line_of(cell) == at; }
};

bool is_on(const std::vector<Edge>& edges, const ChartCell& cell) {
  return std::ranges::any_of(edges, [&](const Edge& one) { return one.holds(cell); });
}

// The last number of an edge that has all from 0 or 1 on, as `2`, `2.`, `R2` or `C2`; else 0.
std::int64_t counts_to(const Edge& edge) {
  std::set<std::int64_t> numbers;
  for (const ChartCell* cell : edge.cells) {
    std::string_view text = cell->text;
    if (text.ends_with('.')) text.remove_suffix(1);
    if (text.starts_with(edge.is_row ? 'C' : 'R')) text.remove_prefix(1);
    if (!is_all_digits(text) || !numbers.insert(number_in(text)).second) return 0;
  }
  const bool is_whole = numbers.size() > 1 && *numbers.begin() <= 1 &&
                        *numbers.rbegin() - *numbers.begin() + 1 == std::ssize(numbers);
  return is_whole ? *numbers.rbegin() : 0;
}

bool runs_through_letters(const Edge& edge) {
  std::string letters;
  for (const ChartCell* cell : edge.cells) letters += lower_case(cell->text);
  if (letters.ends_with('a')) std::ranges::reverse(letters);
  // Many halls have no row I.
  return letters.size() > 1 && letters.size() == edge.cells.size() &&
         (std::string_view("abcdefghijklmnopqrstuvwxyz").starts_with(letters) ||
          std::string_view("abcdefghjklmnopqrstuvwxyz").starts_with(letters));
}

template <class Test>
std::vector<Edge> edges_where(ChartCells cells, CellTest counts, Test test) {
  const ChartBox box(cells, counts);
  std::vector<Edge> edges;
  if (box.least.row < box.most.row) edges = {{true, box.least.row}, {true, box.most.row}};
  if (box.least.col < box.most.col) {
    edges.insert(edges.end(), {{false, box.least.col}, {false, box.most.col}});
  }
  for (ChartCell& cell : cells) {
    const bool is_corner_sign =
        cell.at == box.least && (cell.text == "#" || cell.text == "\\" || cell.text == "/");
    for (Edge& edge : edges) {
      if (edge.holds(cell) && counts(cell) && !is_corner_sign) edge.cells.push_back(&cell);
    }
  }
  std::erase_if(edges, [&](const Edge& edge) { return !test(edge); });
  return edges;
}

// Such as `B` or `Row 2`.
bool names_a_line(const ChartCell& cell) {
  if (cell.meaning == Meaning::Line) return word_of(cell.text) != heading_key(cell.text);
  return !is_label(cell) && cell.text.size() <= 2 && is_letter(cell.text.front());
}

// How the labels within the counting edges compare with one of them.
struct Within {
  bool is_spanned = true;   // the edge has a number across from each
  bool is_beside = false;   // and most of its numbers have a label across from them
  bool is_alike = false;    // some have the edge's form
  bool goes_on = false;     // one has the edge's next number
  bool has_one = false;     // one has the edge's 1
  bool shares_one = false;  // or another edge has it
  bool is_named = true;     // each of their lines has a name, and the edge has none
  bool counts_too = false;  // their lines mostly step by one, as the edge does

  Within(const Edge& edge, const std::vector<Edge>& edges, ChartCells cells) {
    const bool is_bare = is_digit(edge.cells[0]->text.front());
    const std::int64_t next = counts_to(edge) + 1;
    std::set<std::int64_t> places;
    std::set<std::int64_t> named;
    std::set<std::int64_t> used;
    std::map<std::int64_t, std::int64_t> last_in_line;
    std::int64_t steps = 0;  // by one, less the others
    for (const ChartCell* cell : edge.cells) places.insert(edge.place_of(*cell));
    for (const ChartCell& cell : cells) {
      if (names_a_line(cell)) named.insert(edge.line_of(cell));
      const bool is_across = places.contains(edge.place_of(cell));
      if (is_across && cell.role == CellRole::Word) used.insert(edge.place_of(cell));
      if (!is_label(cell) || edge.holds(cell)) continue;
      const std::int64_t number = number_in(cell.text);
      const bool is_same_kind = is_bare && is_all_digits(cell.text);
      if (is_on(edges, cell)) {
        shares_one = shares_one || (is_same_kind && number == 1);
        const auto crosses = [&](const Edge& other) {
          return other.is_row != edge.is_row && other.holds(cell) && !other.holds(*edge.cells[0]) &&
                 !other.holds(*edge.cells.back());
        };
        if (std::ranges::any_of(edges, crosses)) named.insert(edge.line_of(cell));
        continue;
      }
      is_spanned = is_spanned && is_across;
      if (is_across) used.insert(edge.place_of(cell));
      is_alike = is_alike || is_numeral(cell.text) == is_bare;
      goes_on = goes_on || (is_same_kind && number == next);
      has_one = has_one || (is_same_kind && number == 1);
      const auto [last, is_first] = last_in_line.emplace(edge.line_of(cell), number);
      if (!is_first) steps += std::abs(std::exchange(last->second, number) - number) == 1 ? 1 : -1;
    }
    is_beside = 2 * used.size() > places.size();
    counts_too = steps >= 0;
    const auto has_name = [&](const auto& line) { return named.contains(line.first); };
    is_named = !named.contains(edge.at) && std::ranges::all_of(last_in_line, has_name);
  }
};

}  // namespace

bool is_numeral(std::string_view text) {
  return has_digit(text) && has_only(text.substr(text.starts_with('-') ? 1 : 0), "0123456789.,");
}

bool settle_marks(ChartCells cells, std::string_view seat_marks) {
  constexpr std::size_t kMostKinds = 3;
  const std::vector<Edge> rulers = edges_where(cells, is_label_or_mark, [&](const Edge& edge) {
    const auto is_seat = [&](const ChartCell* cell) { return contains(seat_marks, cell->text); };
    // 0 and 1 are marks themselves.
    return (counts_to(edge) > 1 || runs_through_letters(edge)) &&
           !std::ranges::all_of(edge.cells, is_seat);
  });
  std::set<std::string_view> kinds;
  std::size_t count = 0;
  bool has_labels = false;
  for (const ChartCell& cell : cells) {
    has_labels = has_labels || is_label(cell);
    if (!is_label_or_mark(cell) || is_on(rulers, cell)) continue;
    ++count;
    kinds.insert(cell.text);
    const bool is_mark = cell.role == CellRole::Mark ||
                         (cell.text.size() == 1 && (cell.text < "2" || !seat_marks.empty()));
    if (!is_mark || (kinds.size() > kMostKinds && seat_marks.empty())) return false;
  }
  if (count == 0 || (count == kinds.size() && (has_labels || count < cells.size()))) return false;
  for (ChartCell& cell : cells) {
    if (is_label_or_mark(cell))
      cell.role = is_on(rulers, cell) ? CellRole::Caption : CellRole::Mark;
  }
  return true;
}

const ChartCell* settle_rulers(ChartCells cells) {
  const ChartBox box(cells, is_label);
  const std::vector<Edge> edges = edges_where(cells, is_label, [&](const Edge& edge) {
    // Elsewhere `C1` and `R1` are a third row and a right-hand column.
    const bool is_first = edge.at == (edge.is_row ? box.least.row : box.least.col);
    return counts_to(edge) > 0 && (is_first || is_digit(edge.cells[0]->text.front()));
  });
  std::vector<ChartCell*> captions;
  const ChartCell* doubtful = nullptr;
  for (const Edge& edge : edges) {
    const Within within(edge, edges, cells);
    const bool is_bare = is_digit(edge.cells[0]->text.front());
    if (!within.is_beside || (within.goes_on && !within.has_one && !within.shares_one)) continue;
    const bool is_unlike = !within.is_alike || (!is_bare && !within.counts_too);
    const bool repeats = within.has_one && within.goes_on;
    if (within.is_named || (within.is_spanned && (is_unlike || repeats))) {
      captions.insert(captions.end(), edge.cells.begin(), edge.cells.end());
    } else if ((is_unlike || !within.counts_too) && !within.goes_on && doubtful == nullptr) {
      doubtful = edge.cells[0];
    }
  }
  for (ChartCell* cell : captions) cell->role = CellRole::Caption;
  return doubtful;
}

}  // namespace qipan::io
