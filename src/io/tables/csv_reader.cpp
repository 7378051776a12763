#include "io/tables/csv_reader.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "core/utf8.hpp"
#include "io/text/text_reader.hpp"
#include "messages/common.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

// A tie goes to the earlier: commas turn up in names and numbers, and tabs do not.
constexpr std::array<std::string_view, 6> kSeparators{"\t", ";", ",", "，", "；", "|"};

class Scanner {
 public:
  Scanner(std::string_view text, std::string_view separator, std::uint32_t line)
      : rest_(text), separator_(separator), line_(line) {}

  struct Field {
    std::string_view text;  // until the next call
    std::uint32_t line = 0;
    bool ends_row = false;
    bool has_open_quote = false;
  };

  bool at_end() const { return rest_.empty(); }

  Field next() {
    Field field{.text = {}, .line = line_};
    if (!take_quoted(field)) {
      field.text = rest_.substr(0, end_of_field(0));
      rest_.remove_prefix(field.text.size());
    }
    field.ends_row = rest_.empty() || rest_.front() == '\n';
    if (field.ends_row) ++line_;
    rest_.remove_prefix(std::min(rest_.size(), field.ends_row ? 1 : separator_.size()));
    return field;
  }

 private:
  std::size_t end_of_field(std::size_t at) const {
    for (; at < rest_.size() && rest_[at] != '\n'; ++at) {
      if (!separator_.empty() && rest_[at] == separator_.front() &&
          rest_.substr(at).starts_with(separator_)) {
        break;
      }
    }
    return at;
  }

  // A cell that only starts with a quotation, as in `"Bo" Li`, is left to be read as it stands.
  bool take_quoted(Field& field) {
    std::size_t at = rest_.find_first_not_of(' ');
    if (at == std::string_view::npos || rest_[at] != '"') return false;
    unquoted_.clear();
    for (++at;; ++at) {
      const std::size_t quote = rest_.find('"', at);
      field.has_open_quote = quote == std::string_view::npos;
      if (field.has_open_quote) return false;
      unquoted_ += rest_.substr(at, quote - at);
      at = quote + 1;
      if (at == rest_.size() || rest_[at] != '"') break;
      unquoted_ += '"';
    }
    const std::size_t end = end_of_field(at);
    const auto breaks = std::count(unquoted_.begin(), unquoted_.end(), '\n');
    // Two ditto marks, each alone in its cell, would swallow all that is between them.
    const bool are_dittos = breaks > 0 && !separator_.empty() && unquoted_.ends_with(separator_) &&
                            (unquoted_.starts_with('\n') || unquoted_.starts_with(separator_));
    if (are_dittos || !trim_cell(rest_.substr(at, end - at)).empty()) {
      field.has_open_quote = breaks > 0;
      return false;
    }
    line_ += static_cast<std::uint32_t>(breaks);
    field.text = unquoted_;
    rest_.remove_prefix(end);
    return true;
  }

  std::string_view rest_;
  std::string_view separator_;
  std::uint32_t line_;
  std::string unquoted_;
};

// How many of the first rows have two filled cells, and how many have two cells at all.
std::pair<int, int> rows_parted(std::string_view text, std::string_view separator) {
  constexpr std::size_t kSampleBytes = std::size_t{1} << 15;
  std::pair<int, int> rows;
  int filled = 0;
  int cells = 0;
  for (Scanner scanner(text.substr(0, kSampleBytes), separator, 1); !scanner.at_end();) {
    const Scanner::Field field = scanner.next();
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
  for (const std::string_view separator : kSeparators) {
    const std::pair<int, int> rows = rows_parted(text, separator);
    if (rows > most) std::tie(best, most) = std::pair(separator, rows);
  }
  return best;
}

// Exports write ="007" to keep a spreadsheet from dropping the zeros.
std::string_view without_guard(std::string_view text) {
  if (text.size() < 4 || !text.starts_with("=\"") || !text.ends_with('"')) return text;
  const std::string_view inner = text.substr(2, text.size() - 3);
  const auto is_plain = [](char c) { return is_digit(c) || is_letter(c); };
  return std::all_of(inner.begin(), inner.end(), is_plain) ? inner : text;
}

// The separator that Excel's `sep=;` names, if that is the first line.
std::string_view named_separator(std::string_view text) {
  std::string_view line = take_line(text);
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.size() < 5 || lower_case(line.substr(0, 4)) != "sep=") return {};
  return first_character(line.substr(4));
}

// Runs `scan` with a builder; on a text that could pass a limit, first with one that only counts.
template <class Scan>
void build_rows(std::string_view text, const std::string& source, Scan scan) {
  if (text.size() > 2 * kMaxTableRows) scan(RowBuilder(source, true));
  scan(RowBuilder(source));
}

}  // namespace

Sheet read_csv(std::string_view text, const std::string& source) {
  Sheet sheet{.source = source, .separator = std::string(named_separator(text))};
  const bool is_named = !sheet.separator.empty();
  if (is_named) {
    take_line(text);
  } else {
    sheet.separator = find_separator(text);
  }
  build_rows(text, source, [&](RowBuilder builder) {
    Scanner scanner(text, sheet.separator, is_named ? 2 : 1);
    for (std::uint32_t index = 0; !scanner.at_end(); ++index) {
      std::uint32_t width = 0;
      for (bool ended = false; !ended;) {
        const Scanner::Field field = scanner.next();
        if (field.has_open_quote) throw Error(sheet.at(field.line, msg::open_quote()));
        builder.put(width++, without_guard(field.text), field.line);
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
