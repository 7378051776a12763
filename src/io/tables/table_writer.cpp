#include "io/tables/table_writer.hpp"

#include "core/text_width.hpp"
#include "io/printer.hpp"
#include "io/text/delimited.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

// Apostrophes before the sign count too, so that the guard can be taken off again.
bool needs_guard(std::string_view text) {
  const std::size_t start = text.find_first_not_of('\'');
  if (start == kAbsent) return false;
  return fold_width(first_character(text.substr(start))).find_first_of("=+-@\t\r") == 0;
}

bool is_fragile_number(std::string_view text) {
  constexpr std::size_t kDigitsKept = 15;
  return text.size() > 1 && (text.front() == '0' || text.size() > kDigitsKept) &&
         is_all_digits(text);
}

void append_field(std::string& csv, std::string_view text) {
  // Any of these may be the separator where the file is opened.
  const auto is_in_text = [&](std::string_view part) { return contains(text, part); };
  const bool is_quoted =
      has_any(text, "\"\n\r") || std::ranges::any_of(kFieldSeparators, is_in_text);
  if (is_quoted) csv += '"';
  if (needs_guard(text)) csv += '\'';
  for (const char c : text) csv.append(c == '"' ? 2 : 1, c);
  if (is_quoted) csv += '"';
}

}  // namespace

std::uint64_t List::bytes(std::size_t per_cell) const {
  std::uint64_t total = 0;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row) total += per_cell + cell.size();
  }
  return total;
}

Message write_csv(const List& list, Output& output, bool is_on_terminal, const Budget& budget) {
  budget.require_memory(list.bytes(sizeof(std::string)) + list.bytes(1));
  std::string csv;
  Message remark;
  for (std::size_t row = 0; row <= list.rows.size(); ++row) {
    if (row % kRowsPerPoll == 1) budget.poll();
    for (std::size_t column = 0; column < list.columns.size(); ++column) {
      const std::string& text = list.text(row, column);
      if (row > 0 && list.columns[column].is_numeric) {
        csv += text;
      } else {
        append_field(csv, is_on_terminal ? printable(text) : std::string_view(text));
        if (row > 0 && remark.empty() && is_fragile_number(text)) remark = msg::zeros_in_csv();
      }
      csv += column + 1 < list.columns.size() ? ',' : '\n';
    }
  }
  if (!is_ascii(csv)) output.write("\uFEFF");
  output.write(csv);
  return remark;
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.substr(cell.starts_with('\'') && needs_guard(cell) ? 1 : 0);
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const std::string_view word : words(text, " \t\r\n")) {
    line.append(line.empty() ? "" : " ").append(word);
  }
  return printable(line);
}

void write_aligned(const List& list, Output& output, const Budget& budget) {
  constexpr std::size_t kWidestPadding = 40;
  std::vector<std::size_t> widths(list.columns.size(), kBlankCell.size());
  for (std::size_t row = 0; row <= list.rows.size(); ++row) {
    if (row % kRowsPerPoll == 1) budget.poll();
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const std::size_t width = columns_taken(on_one_line(list.text(row, column)));
      widths[column] = std::max(widths[column], std::min(width, kWidestPadding));
    }
  }

  Printer printer(output);
  for (std::size_t row = 0; row <= list.rows.size(); ++row) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      std::string cell = on_one_line(list.text(row, column));
      if (cell.empty()) cell = kBlankCell;
      const std::size_t padding = widths[column] - std::min(widths[column], columns_taken(cell));
      printer.write(cell + (column + 1 < widths.size() ? std::string(padding + 2, ' ') : "\n"));
    }
  }
  printer.flush();
}

}  // namespace qipan::io
