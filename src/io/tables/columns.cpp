#include "io/tables/columns.hpp"

#include <map>
#include <tuple>

#include "io/text/numbers.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kMostHeadings = std::size_t{1} << 14;

// Such as `|---|:--|` under the header of a Markdown table.
bool is_rule(const TableRow& row) {
  return std::ranges::all_of(row.cells, [](auto& cell) { return has_only(cell.text, "-=:+`"); });
}

bool repeats(const TableRow& row, const TableRow& header) {
  // Most rows have a number where the header has a word, which spares folding them.
  const auto may_be_alike = [](const TableCell& a, const TableCell& b) {
    return a.text.empty() || b.text.empty() || is_digit(a.text.back()) == is_digit(b.text.back());
  };
  const auto key = [](const TableCell& cell) { return heading_key(cell.text); };
  return std::ranges::equal(row.cells, header.cells, may_be_alike) &&
         std::ranges::equal(row.cells, header.cells, {}, key, key);
}

// Folded, and without a plus sign or the spaces between thousands.
std::string bare_number(std::string_view cell) {
  std::string text = fold_width(cell);
  if (text.starts_with('+')) text.erase(0, 1);
  std::string bare;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool groups = text[at] == ' ' && at > 0 && is_digit(text[at - 1]) &&
                        std::min(text.find_first_not_of(kDigits, at + 1), text.size()) == at + 4;
    if (!groups) bare += text[at];
  }
  return bare;
}

char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

// Whether each `mark` in `whole` stands where one between thousands would.
bool is_grouped(std::string_view whole, char mark) {
  if (whole.starts_with('-')) whole.remove_prefix(1);
  if (whole.size() < 5 || whole[whole.size() - 4] != mark) return false;
  const std::vector<std::string_view> groups = split(whole, {&mark, 1});
  if (groups.size() < 2 || groups[0].empty() || groups[0].size() > 3 || groups[0][0] == '0') {
    return false;
  }
  return std::all_of(groups.begin() + 1, groups.end(), [](std::string_view group) {
    return group.size() == 3 && is_all_digits(group);
  });
}

}  // namespace

std::string heading_key(std::string_view heading) {
  std::string key;
  for (const char c : lower_case(fold_width(heading))) {
    if ((c == '(' || c == '[') && !key.empty()) break;
    if (is_alphanumeric(c) || is_past_ascii(c)) key += c;
  }
  constexpr std::string_view kWhether = "是否";
  return key.starts_with(kWhether) && key != kWhether ? key.substr(kWhether.size()) : key;
}

bool is_total(const TableRow& row) {
  if (is_all_digits(row.first_text())) return false;
  std::string key = heading_key(row.first_text());
  std::erase_if(key, is_digit);
  return is_one_of(key,
                   "total totals subtotal grandtotal totalstudents totalcandidates totalpeople "
                   "totalseats totalcount summe zwischensumme gesamt insgesamt totale totaal "
                   "合计 总计 共计 小计 人数 总人数 总数 共人 合计人 总计人 共计人 小计人");
}

Header::Header(const Sheet& sheet, std::size_t row)
    : sheet_(&sheet), row_(row), first_(row + 1), end_(sheet.rows.size()) {
  take_names(sheet.rows[row]);
}

Header Header::numbered(const Sheet& sheet) {
  Header header(sheet, 0);
  header.first_ = 0;
  header.names_.clear();
  for (const TableRow& row : sheet.rows) {
    while (header.names_.size() < std::min(row.cells.size(), kMostHeadings)) {
      header.names_.push_back(std::to_string(header.names_.size() + 1));
    }
  }
  header.keys_ = header.names_;
  return header;
}

void Header::take_names(const TableRow& row) {
  names_.resize(std::max(size(), std::min(row.cells.size(), kMostHeadings)));
  keys_.resize(names_.size());
  for (std::size_t column = 0; column < size(); ++column) {
    if (!row.text(column).empty()) keys_[column] = heading_key(names_[column] = row.text(column));
  }
}

std::optional<std::size_t> Header::find(std::string_view keys) const {
  for (const std::string_view key : words(keys, " ")) {
    const auto found = std::ranges::find(keys_, key);
    if (found != keys_.end()) return static_cast<std::size_t>(found - keys_.begin());
  }
  return std::nullopt;
}

std::optional<std::size_t> Header::find_named(std::string_view name) const {
  for (std::size_t column = 0; column < size(); ++column) {
    if (this->name(column) == trim_cell(name)) return column;
  }
  return find(heading_key(name));
}

std::string Header::listed() const {
  Mentions names;
  for (const std::string& name : names_) {
    if (!name.empty()) names.add(name);
  }
  return names.text();
}

void Header::fail_for_lack_of(std::string_view name) const {
  fail(msg::missing_column(name, listed()));
}

void Header::require_single(std::size_t column) const {
  for (std::size_t other = 0; other < size(); ++other) {
    if (other != column && lower_case(name(other)) == lower_case(name(column))) {
      fail(msg::repeated_column(excerpt(name(column))));
    }
  }
}

void Header::for_each_record(const Notes& on_note,
                             const std::function<void(const TableRow&)>& visit) const {
  std::multimap<std::uint32_t, Merge> starting;
  for (const Merge& merge : sheet_->merges) {
    if (merge.bottom > merge.top && merge.left < size()) starting.emplace(merge.top, merge);
  }
  struct Carried {
    const TableCell* cell;
    std::uint32_t bottom;
  };
  std::map<std::size_t, Carried> carried;  // by column
  bool has_strays = false;
  const auto note = [&](const TableRow& record, const Message& remark) {
    if (on_note) on_note(sheet_->at(record.line(), remark));
  };
  const std::span<const TableRow> all = rows_below();
  for (auto at = all.begin(); at != all.end(); ++at) {
    const TableRow& record = *at;
    if ((first_ > 0 && repeats(record, row())) || is_rule(record)) continue;
    // Lines for signatures may follow a total.
    const auto is_footer = [&](const TableRow& next) {
      return size() > 1 && next.filled() == 1 && !has_digit(next.cells.back().text);
    };
    if (is_total(record) && std::all_of(at + 1, all.end(), is_footer)) {
      return note(record, msg::totals_skipped());
    }
    if (first_ > 0 && row().width != 0 && record.cells.size() > row().width) {
      sheet_->fail(record, msg::row_too_wide(record.cells.size(), row().width));
    }
    if (record.cells.size() > size() && record.filled() > 1 && !std::exchange(has_strays, true)) {
      note(record, msg::cell_without_heading(excerpt(record.cells.back().text)));
    }
    std::erase_if(carried, [&](const auto& entry) { return entry.second.bottom < record.index; });
    for (auto [next, end] = starting.equal_range(record.index); next != end; ++next) {
      const Merge& merge = next->second;
      if (merge.left < record.cells.size())
        carried[merge.left] = {&record.cells[merge.left], merge.bottom};
    }
    if (carried.empty()) {
      visit(record);
      continue;
    }
    TableRow whole = record;
    for (const auto& [column, above] : carried) {
      if (column >= whole.cells.size()) whole.cells.resize(column + 1, {{}, record.line()});
      whole.cells[column] = *above.cell;
      whole.cells[column].line = record.line();
    }
    visit(whole);
  }
}

std::optional<Header> find_header(const Sheet& sheet,
                                  const std::function<int(const Header&)>& score,
                                  std::size_t most_rows) {
  std::optional<Header> best;
  std::pair<int, std::size_t> best_rank;
  for (std::size_t row = 0; row < std::min(most_rows, sheet.rows.size()); ++row) {
    Header header(sheet, row);
    const std::pair rank(score(header), header.row().filled());
    if (rank.first > 0 && rank > best_rank) std::tie(best, best_rank) = std::pair(header, rank);
  }
  return best;
}

Header likely_header(const Sheet& sheet) {
  const auto alike = [](const Header&) { return 1; };
  return find_header(sheet, alike, 10).value_or(Header(sheet, 0));
}

DecimalReader::DecimalReader(const Header& header, std::span<const std::size_t> columns)
    : header_(header) {
  std::string shown;  // the decimal marks of the numbers that can be read in only one way
  bool has_hundreds = false;
  bool has_commas = false;
  char round_mark = 0;  // of a number such as 1.200, which ends in a zero
  for (const TableRow& row : header.rows_below()) {
    for (const std::size_t column : columns) {
      if (row.number(column)) continue;
      const std::string text = bare_number(row.text(column));
      const std::size_t last = text.find_last_of(".,");
      has_hundreds = has_hundreds || (text.size() == 3 && is_all_digits(text));
      if (last == kAbsent || !is_all_digits(std::string_view(text).substr(last + 1))) continue;
      if (is_grouped(text, text[last])) {
        has_commas = has_commas || text[last] == ',';
        if (text.ends_with('0')) round_mark = text[last];
      } else if (!contains(shown, text[last])) {
        shown += text[last];
      }
    }
  }
  const std::string& separator = header.sheet().separator;
  if (shown.size() == 1) {
    decimal_mark_ = shown.front();
    group_mark_ = other_mark(decimal_mark_);
  } else if (has_hundreds && separator != ",") {
    // Whatever wrote 600 without decimals would not have padded 1.2 with zeros.
    if (shown.empty()) group_mark_ = round_mark;
  } else {
    // Semicolons part the cells where the comma is the decimal mark, and 1.200 has thousands.
    decimal_mark_ = separator == ";" && (has_commas || round_mark != 0) ? ',' : '.';
  }
}

double DecimalReader::read(const TableRow& row, std::size_t column) const {
  const auto failure = [&](const Message& cause) {
    return CellError(header_.sheet(), row.line(column), cause);
  };
  const std::string_view cell = header_.sheet().value(row, column);
  if (const std::optional<double> stored = row.number(column)) return *stored;
  const std::string_view name = header_.name(column);
  if (cell.empty()) throw failure(msg::empty_cell(name));
  std::string text = bare_number(cell);
  if (const std::size_t last = text.find_last_of(".,"); last != kAbsent) {
    const char mark = text[last];
    if (!is_grouped(text, mark)) {
      if (is_grouped(text.substr(0, last), other_mark(mark))) std::erase(text, other_mark(mark));
    } else if (mark == group_mark_ || text.find(mark) != last) {
      std::erase(text, mark);
    } else if (mark != decimal_mark_) {
      throw failure(msg::unclear_number(excerpt(cell), name));
    }
  }
  std::ranges::replace(text, ',', '.');
  if (const std::optional<double> value = read_decimal(text)) return *value;
  throw failure(msg::not_a_number(excerpt(cell), name));
}

}  // namespace qipan::io
