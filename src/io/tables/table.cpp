#include "io/tables/table.hpp"

#include <iterator>

#include "io/tables/columns.hpp"
#include "io/text/text_reader.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

// School systems often export these under the name .xls.
bool is_markup(std::string_view text) {
  constexpr std::array<std::string_view, 10> kOpenings{
      "<?xml", "<html",  "<!doctype", "<!--",   "<head",
      "<meta", "<style", "<body",     "<table", "mime-version:"};
  const std::string start = lower_case(trim(text.substr(0, 256)));
  return std::ranges::any_of(kOpenings,
                             [&](std::string_view opening) { return start.starts_with(opening); });
}

// Spreadsheets translate them as they save text: `#N/A`, `#NV`, `#¡REF!`, `#ИМЯ?`, `Err:502`.
bool is_error_value(std::string_view text) {
  if (text.starts_with("Err:")) return is_all_digits(text.substr(4));
  if (!text.starts_with('#') || text.size() < 3) return false;
  const auto is_prose = [](char c) { return c == ' ' || (c >= 'a' && c <= 'z'); };
  if (text.ends_with('!') || text.ends_with('?')) return std::ranges::none_of(text, is_prose);
  return is_one_of(text.substr(1),
                   "N/A NV N/D N/B I/T Н/Д Δ/Υ YOK HIÁNYZIK NENÍ_K_DISPOZICI GETTING_DATA");
}

// A cell that is merged down from a hidden row still shows in the rows below.
void drop_hidden_rows(Sheet& sheet) {
  const auto row_from = [&](std::uint32_t index) {
    return std::ranges::lower_bound(sheet.rows, index, {}, &TableRow::index);
  };
  std::vector<std::pair<Merge*, TableCell>> uncovered;
  for (Merge& merge : sheet.merges) {
    const auto top = row_from(merge.top);
    if (top == sheet.rows.end() || top->index != merge.top || !top->is_hidden) continue;
    if (!top->text(merge.left).empty()) {
      uncovered.emplace_back(&merge, std::exchange(top->cells[merge.left], {}));
    }
  }
  std::erase_if(sheet.rows, [](const TableRow& row) { return row.is_hidden; });
  for (auto& [merge, cell] : uncovered) {
    const auto row = row_from(merge->top);
    if (row == sheet.rows.end() || row->index > merge->bottom) continue;
    merge->top = row->index;
    cell.line = row->line();
    if (row->cells.size() <= merge->left) row->cells.resize(merge->left + 1, {{}, cell.line});
    row->cells[merge->left] = std::move(cell);
  }
}

}  // namespace

void require_table_bytes(std::string_view source, std::size_t bytes) {
  if (bytes > kMaxTableBytes) fail(source, msg::table_file_too_large(kMaxTableBytes));
}

void require_table_cells(std::string_view source, std::size_t cells) {
  if (cells > kMaxTableCells) fail(source, msg::table_too_large(kMaxTableCells, kMaxTableBytes));
}

std::string read_whole(Input& input) {
  std::string bytes = read_up_to(input, kMaxTableBytes);
  if (bytes.size() == kMaxTableBytes) {
    require_table_bytes(input.name(), bytes.size() + read_up_to(input, 1).size());
  }
  return bytes;
}

std::string cell_name(std::size_t column, std::uint32_t row) {
  std::string name = std::to_string(row);
  for (++column; column > 0; column = (column - 1) / 26) {
    name.insert(name.begin(), static_cast<char>('A' + (column - 1) % 26));
  }
  return name;
}

void Sheet::require_shown(const TableRow& row) const {
  if (row.is_hidden) fail(row, msg::hidden_row(row.line(), name));
}

bool Sheet::takes_seat(const TableRow& row, std::size_t column) const {
  require_shown(row);
  if (column >= hidden_columns.size() || !hidden_columns[column]) return true;
  if (hidden_rows != HiddenRows::Refuse) return hidden_rows == HiddenRows::Read;
  fail(row, msg::hidden_column(cell_name(column, row.line()), name));
}

std::string_view Sheet::value(const TableRow& row, std::size_t column) const {
  if (column >= row.cells.size()) return {};
  const TableCell& cell = row.cells[column];
  if (cell.flaw == CellFlaw::None || cell.flaw == CellFlaw::UnknownFormat) return cell.text;
  const std::string place = cell_name(column, row.index + 1);
  throw CellError(*this, cell.line,
                  cell.flaw == CellFlaw::ErrorValue ? msg::error_cell(place, excerpt(cell.text))
                                                    : msg::unsaved_formula(place));
}

std::string_view Sheet::label(const TableRow& row, std::size_t column) const {
  if (column < row.cells.size() && row.cells[column].flaw == CellFlaw::UnknownFormat) {
    fail(row, msg::unknown_number_format(cell_name(column, row.line())));
  }
  return value(row, column);
}

TableFile::TableFile(Input& input)
    : name_(input.name()), hidden_rows_(input.reading().hidden_rows), bytes_(read_whole(input)) {
  if (bytes_.starts_with(kOldWorkbookMark)) fail(name_, msg::old_workbook());
  is_workbook_ = bytes_.starts_with(kWorkbookMark);
  if (is_workbook_) return;
  if (starts_binary_file(bytes_)) fail(name_, msg::not_a_table());
  const std::size_t size = bytes_.size();
  StringInput raw(std::exchange(bytes_, {}), name_);
  raw.set_reading(input.reading());
  bytes_.reserve(size);
  TextReader reader(raw);
  reader.keep_full_width();
  while (reader.peek() != TextReader::kEnd) {
    if (bytes_.empty() && is_markup(reader.buffered())) fail(name_, msg::markup_workbook());
    require_table_bytes(name_, bytes_.size() + reader.buffered().size());
    bytes_ += reader.buffered();
    reader.skip(reader.buffered().size());
  }
}

std::vector<Sheet> TableFile::sheets(std::string_view wanted, Mentions* hidden) const {
  std::vector<Sheet> all;
  Mentions untold;
  if (is_workbook_) {
    all = read_xlsx(bytes_, name_, wanted, hidden_rows_, hidden != nullptr ? *hidden : untold);
    if (hidden_rows_ == HiddenRows::Skip) std::ranges::for_each(all, drop_hidden_rows);
  } else {
    all.push_back(read_csv(bytes_, name_));
  }
  std::erase_if(all, [](const Sheet& sheet) { return sheet.rows.empty(); });
  if (all.empty()) fail(name_, msg::empty_table());
  for (Sheet& sheet : all) {
    sheet.hidden_rows = hidden_rows_;
    sheet.source = all.size() > 1 ? printable(name_ + '[' + sheet.name + ']') : name_;
  }
  return all;
}

TableCell* RowBuilder::put(std::size_t column, std::string_view text, std::uint32_t line) {
  text = trim_cell(text);
  if (text.empty()) return nullptr;
  if (width_ == 0 && ++row_count_ > kMaxTableRows) {
    fail(source_, line, msg::too_many_table_rows(kMaxTableRows));
  }
  cell_count_ += std::max(column + 1, width_) - width_;
  width_ = std::max(column + 1, width_);
  byte_count_ += text.size();
  if (cell_count_ > kMaxTableCells || byte_count_ > kMaxTableBytes) {
    fail(source_, line, msg::table_too_large(kMaxTableCells, kMaxTableBytes));
  }
  if (only_counts_) return nullptr;
  if (column >= cells_.size()) cells_.resize(column + 1, {{}, line});
  cells_[column] = {std::string(text), line,
                    is_error_value(text) ? CellFlaw::ErrorValue : CellFlaw::None};
  return &cells_[column];
}

void RowBuilder::end_row(Sheet& sheet, std::uint32_t index, std::uint32_t width) {
  width_ = 0;
  if (cells_.empty()) return;
  std::vector<TableCell> cells(std::move_iterator(cells_.begin()),
                               std::move_iterator(cells_.end()));
  sheet.rows.push_back({std::move(cells), index, width});
  cells_.clear();
}

}  // namespace qipan::io
