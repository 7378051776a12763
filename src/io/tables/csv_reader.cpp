// Text that is delimited or aligned becomes a sheet.

#include <tuple>

#include "io/tables/table.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

// How many of the first rows have two filled cells, and how many have two cells at all.
std::pair<int, int> rows_parted(std::string_view text, std::string_view separator) {
  constexpr std::size_t kSampleBytes = std::size_t{1} << 15;
  std::pair<int, int> rows;
  int filled = 0;
  int cells = 0;
  for (FieldScanner scanner(text.substr(0, kSampleBytes), separator); !scanner.at_end();) {
    const FieldScanner::Field field = scanner.next();
    filled += trim_cell(field.text).empty() ? 0 : 1;
    ++cells;
    if (!field.ends_row && !scanner.at_end()) continue;
    rows.first += std::exchange(filled, 0) > 1 ? 1 : 0;
    rows.second += std::exchange(cells, 0) > 1 ? 1 : 0;
  }
  return rows;
}

std::string_view find_separator(std::string_view text) {
  std::string_view best;
  std::pair<int, int> most;
  for (const std::string_view separator : kFieldSeparators) {
    const std::pair<int, int> rows = rows_parted(text, separator);
    if (rows > most) std::tie(best, most) = std::pair(separator, rows);
  }
  return best;
}

// Exports write ="007" to keep a spreadsheet from dropping the zeros.
std::string_view without_guard(std::string_view text) {
  if (text.size() < 4 || !text.starts_with("=\"") || !text.ends_with('"')) return text;
  const std::string_view inner = text.substr(2, text.size() - 3);
  return std::ranges::all_of(inner, is_alphanumeric) ? inner : text;
}

std::string_view unquoted(const FieldScanner::Field& field, std::string& buffer) {
  if (!field.is_quoted || !contains(field.text, '"')) return field.text;
  buffer.clear();
  for (std::size_t at = 0; at < field.text.size(); at += field.text[at] == '"' ? 2U : 1U) {
    buffer += field.text[at];
  }
  return buffer;
}

// Runs `scan` with a builder; on a text that could pass a limit, first with one that only counts.
template <class Scan>
void build_rows(std::string_view text, const std::string& source, Scan scan) {
  if (text.size() > 2 * kMaxTableRows) scan(RowBuilder(source, true));
  scan(RowBuilder(source));
}

}  // namespace

Sheet read_csv(std::string_view text, const std::string& source) {
  std::string_view below = text;
  const std::optional<std::string_view> declared = declared_separator(take_line(below));
  if (declared) text = below;
  Sheet sheet{.source = source,
              .separator = std::string(declared ? *declared : find_separator(text))};
  build_rows(text, source, [&](RowBuilder builder) {
    FieldScanner scanner(text, sheet.separator, declared ? 2 : 1);
    std::string buffer;
    for (std::uint32_t index = 0; !scanner.at_end(); ++index) {
      std::uint32_t width = 0;
      for (bool ended = false; !ended;) {
        const FieldScanner::Field field = scanner.next();
        if (field.has_open_quote) fail(source, field.line, msg::open_quote());
        builder.put(width++, without_guard(unquoted(field, buffer)), field.line);
        ended = field.ends_row;
      }
      builder.end_row(sheet, index, width);
    }
  });
  // Text pasted from a chat or a wiki comes between Markdown's fences.
  std::erase_if(sheet.rows, [](const TableRow& row) {
    return row.cells.size() == 1 && row.text(0).starts_with("```");
  });
  return sheet;
}

Sheet read_aligned(std::string_view text, const std::string& source, std::size_t least_spaces,
                   std::uint32_t first_index) {
  Sheet sheet{.source = source, .separator = std::string(least_spaces, ' ')};
  build_rows(text, source, [&](RowBuilder builder) {
    std::string_view rest = text;
    for (std::uint32_t index = first_index; !rest.empty(); ++index) {
      std::uint32_t width = 0;
      for (std::string_view line = trim(take_line(rest)); !line.empty();) {
        const std::string_view cell = line.substr(0, line.find(sheet.separator));
        builder.put(width++, cell, index + 1);
        line = trim(line.substr(cell.size()));
      }
      builder.end_row(sheet, index, width);
    }
  });
  return sheet;
}

}  // namespace qipan::io
