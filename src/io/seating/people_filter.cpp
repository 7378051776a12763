#include "io/seating/people_filter.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "io/seating/chart_words.hpp"
#include "io/text/decoder.hpp"

namespace qipan::io {
namespace {

// `Date: today` or `日期：`, but not `a:b`.
bool has_lead_in(std::string_view text) {
  const std::string plain = fold_width(text);
  const std::size_t colon = plain.find(':');
  return colon != std::string::npos &&
         (plain.find(": ") != std::string::npos || plain.ends_with(':') || !is_ascii(plain));
}

bool is_sum(const TableRow& row) {
  const auto is_figure = [](const TableCell& cell) { return has_digit(cell.text); };
  const auto figures = std::count_if(row.cells.begin(), row.cells.end(), is_figure);
  return static_cast<std::size_t>(figures) + 1 >= row.filled() && is_total(row);
}

}  // namespace

bool looks_like_id(std::string_view text) {
  const std::string id = fold_width(text);
  return has_digit(id) && is_ascii(id) && id.find_first_of(" :") == std::string::npos;
}

bool is_gradebook_row(const TableRow& row) {
  return std::any_of(row.cells.begin(), row.cells.end(), [](const TableCell& cell) {
    return cell.text == "Points Possible" || cell.text == "Manual Posting";
  });
}

PeopleFilter::PeopleFilter(const Header& header, KeyColumns keys)
    : keys_(keys), columns_(header.size()) {
  for (const TableRow& row : header.rows_below()) {
    if (row.filled() < 2 || is_sum(row)) continue;
    ++rows_;
    if (keys.id && looks_like_id(row.text(*keys.id))) {
      ++numbered_;
    } else if (is_remark(row)) {
      ++remarks_;
    }
  }
}

bool PeopleFilter::is_nobody(const TableRow& row) const {
  if (row.filled() == 1) return is_lone_remark(row);
  if (is_sum(row)) return true;
  // Where most rows look like remarks, that is how people are written.
  return remarks_ > 0 && (numbered_ > 0 || 2 * remarks_ <= rows_) &&
         !(keys_.id && looks_like_id(row.text(*keys_.id))) && is_remark(row);
}

bool PeopleFilter::has_odd_id(const TableRow& row) const {
  return keys_.id && 2 * numbered_ > rows_ - remarks_ && !row.text(*keys_.id).empty() &&
         !has_digit(fold_width(row.text(*keys_.id)));
}

std::optional<TableRow> PeopleFilter::parted(const TableRow& row) const {
  constexpr std::string_view kComma = "，";
  if (row.cells.size() != 1 || !keys_.id || row.text(0).find(kComma) == std::string_view::npos) {
    return {};
  }
  TableRow whole{{}, row.index, row.width};
  for (std::string_view rest = row.text(0); !rest.empty();) {
    if (whole.cells.size() == columns_) return {};
    const std::string_view cell = rest.substr(0, rest.find(kComma));
    whole.cells.push_back({std::string(trim_cell(cell)), row.line()});
    rest.remove_prefix(std::min(rest.size(), cell.size() + kComma.size()));
  }
  if (!looks_like_id(whole.text(*keys_.id)) || whole.cells.back().text.empty()) return {};
  return whole;
}

bool PeopleFilter::is_lone_remark(const TableRow& row) const {
  const std::size_t column = row.cells.size() - 1;
  if ((column != keys_.id && column != keys_.name) || has_lead_in(row.text(column))) return true;
  // Where the others have more than an id, this must be no id at all.
  const std::string text = fold_width(row.text(column));
  return column == keys_.id && 2 * numbered_ > rows_ - remarks_ &&
         (text.find(' ') != std::string::npos || !is_ascii(text) || text.starts_with('('));
}

// Judged by the cell that would tell a person apart, or if that is blank by the first.
bool PeopleFilter::is_remark(const TableRow& row) const {
  const auto opens_remark = [](std::string_view text) {
    return has_lead_in(text) ||
           is_one_of(heading_key(text),
                     "note notes remark remarks signature invigilator proctor date 备注 注 说明 "
                     "制表人 审核人 监考 监考教师 监考老师 监考员 签名 日期");
  };
  const std::size_t key = keys_.id.value_or(keys_.name.value_or(0));
  if (!row.text(key).empty() && (key == 0 || !opens_remark(row.text(0)) || !keys_.id)) {
    return opens_remark(row.text(key));
  }
  const auto is_filled = [](const TableCell& cell) { return !cell.text.empty(); };
  return opens_remark(std::find_if(row.cells.begin(), row.cells.end(), is_filled)->text);
}

}  // namespace qipan::io
