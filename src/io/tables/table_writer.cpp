#include "io/tables/table_writer.hpp"

#include <algorithm>

#include "core/text_width.hpp"
#include "core/utf8.hpp"
#include "io/printer.hpp"
#include "io/text/decoder.hpp"
#include "io/text/delimited.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

// Apostrophes before the sign count too, so that the guard can be taken off again.
bool needs_guard(std::string_view text) {
  const std::size_t start = text.find_first_not_of('\'');
  if (start == std::string_view::npos) return false;
  return fold_width(first_character(text.substr(start))).find_first_of("=+-@\t\r") == 0;
}

bool is_fragile_number(std::string_view text) {
  constexpr std::size_t kDigitsKept = 15;
  return text.size() > 1 && (text.front() == '0' || text.size() > kDigitsKept) &&
         is_all_digits(text);
}

void append_field(std::string& csv, std::string_view text) {
  // Any of these may be the separator where the file is opened.
  const auto is_in_text = [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  const bool is_quoted = text.find_first_of("\"\n\r") != std::string_view::npos ||
                         std::any_of(kFieldSeparators.begin(), kFieldSeparators.end(), is_in_text);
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
  const auto append_text = [&](std::string_view text) {
    append_field(csv, is_on_terminal ? printable(text) : text);
  };
  Message remark;
  const auto end_field = [&](std::size_t column) {
    csv += column + 1 < list.columns.size() ? ',' : '\n';
  };
  for (std::size_t column = 0; column < list.columns.size(); ++column) {
    append_text(list.columns[column].name);
    end_field(column);
  }
  for (std::size_t index = 0; index < list.rows.size(); ++index) {
    if (index % kRowsPerPoll == 0) budget.poll();
    const std::vector<std::string>& row = list.rows[index];
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (list.columns[column].is_numeric) {
        csv += row[column];
      } else {
        append_text(row[column]);
        if (remark.empty() && is_fragile_number(row[column])) remark = msg::zeros_in_csv();
      }
      end_field(column);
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
  std::vector<std::string> header;
  std::vector<std::size_t> widths(list.columns.size(), kBlankCell.size());
  for (const ListColumn& column : list.columns) header.push_back(column.name);
  const auto measure = [&](const std::vector<std::string>& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::size_t width = columns_taken(on_one_line(row[column]));
      widths[column] = std::max(widths[column], std::min(width, kWidestPadding));
    }
  };
  measure(header);
  for (std::size_t index = 0; index < list.rows.size(); ++index) {
    if (index % kRowsPerPoll == 0) budget.poll();
    measure(list.rows[index]);
  }

  Printer printer(output);
  const auto print = [&](const std::vector<std::string>& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      std::string cell = on_one_line(row[column]);
      if (cell.empty()) cell = kBlankCell;
      const std::size_t padding = widths[column] - std::min(widths[column], columns_taken(cell));
      printer.write(cell + (column + 1 < row.size() ? std::string(padding + 2, ' ') : "\n"));
    }
  };
  print(header);
  std::for_each(list.rows.begin(), list.rows.end(), print);
  printer.flush();
}

}  // namespace qipan::io
