#include "io/seating/rosters/roster_lists.hpp"

#include "messages/rosters.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kMostLists = 1000;
constexpr std::string_view kOtherHeadings =
    "class group section gender sex course major notes remarks 班级 性别 专业 院系 学院 年级 备注";
constexpr std::string_view kCounterHeadings = "no nr sn sno srno slno serialno lfdnr 序号";
// A row that starts with one of these is a remark, as is one that starts with any word and a colon.
constexpr std::string_view kRemarkWords =
    "notes remark remarks signature invigilator proctor teacher tutor formtutor overallaverage "
    "groupaverage gesamtdurchschnitt gruppendurchschnitt 备注 注 说明 制表人 审核人 监考 监考教师 "
    "监考老师 监考员 班主任 签名 日期 以下空白 总平均 总体平均";
// Alone in a row, and before a letter or a number, these head a part of a list.
constexpr std::string_view kCaptionWords = "group class section room form year page";
// What Canvas puts in the column of names.
constexpr std::string_view kCanvasRows =
    "pointspossible manualposting studenttest teststudent 满分 学生测试 测试学生";

// One word, with a digit.
bool is_like_an_id(std::string_view text) {
  const auto is_plain = [](unsigned char c) { return c > ' ' && c < 0x7F && c != ':' && c != ','; };
  const auto is_word = [&](std::string_view word) {
    return has_digit(word) && std::ranges::all_of(word, is_plain);
  };
  return is_word(text) || is_word(fold_width(text));
}

// Not `AMES:ADA`, `学号：1` or `李四（备注：转学）`.
bool is_remark(std::string_view cell) {
  const std::string text = fold_width(cell);
  const std::size_t colon = text.find(':');
  if (colon == kAbsent) return is_one_of(heading_key(text), kRemarkWords);
  const std::vector<std::string> lead{text.substr(0, colon)};
  const bool is_set_off = text.ends_with(':') || text[colon + 1] == ' ' || (text[0] & 0x80) != 0;
  const KeyColumns keys = key_columns(lead);
  return is_set_off && !has_any(lead[0], "0123456789(") && keys.ids.empty() && keys.names.empty();
}

bool is_caption(std::string_view cell) {
  const std::string text = lower_case(fold_width(cell));
  const std::vector<std::string_view> parts = words(text, " ");
  return (parts.size() > 1 && is_one_of(parts[0], kCaptionWords) &&
          (parts[1].size() == 1 || has_digit(parts[1]))) ||
         text.ends_with("班") || text.ends_with("考场") || text.ends_with("组");
}

// Without Canvas's columns, somebody may well be called Test Student.
bool is_added_by_canvas(const PeopleList& list, const TableRow& row) {
  const Header& header = list.header;
  const bool may_be_canvas =
      is_one_of(header.key(0), "student lastname 学生") || header.key(0).starts_with("sis");
  return may_be_canvas && is_one_of(heading_key(list.name_in(row)), kCanvasRows) &&
         header.find("sisuserid sisloginid section");
}

// No columns at all, if one that is asked for is absent.
PeopleList list_under(const Header& header, const RosterOptions& options) {
  const std::vector<std::string>& headings = header.names();
  KeyColumns keys = key_columns(headings);
  if (!options.id_column.empty()) keys.ids = columns_named(headings, options.id_column);
  if (!options.name_column.empty()) keys.names = columns_named(headings, options.name_column);
  const bool is_lacking = (keys.ids.empty() && !options.id_column.empty()) ||
                          (keys.names.empty() && !options.name_column.empty());
  return {header, is_lacking ? KeyColumns{} : keys};
}

int fitness(const PeopleList& list) {
  return (list.keys.ids.empty() ? 0 : 2) + (list.keys.names.empty() ? 0 : 1);
}

// It takes two known headings, since one may be a login or a word of a title.
bool is_further_header(const PeopleList& main, std::size_t position) {
  const TableRow& row = main.header.sheet().rows[position];
  if (has_digit(main.id_in(row)) || row.filled() < 2) return false;
  const PeopleList list = list_under(Header(main.header.sheet(), position), {});
  std::size_t known = std::min<std::size_t>(list.keys.ids.size(), 1) + list.keys.names.size();
  std::size_t as_in_main = 0;
  for (std::size_t column = 0; column < list.header.size(); ++column) {
    const std::string& key = list.header.key(column);
    if (known > 0 && is_one_of(key, kOtherHeadings)) ++known;
    if (!key.empty() && column < main.header.size() && key == main.header.key(column)) ++as_in_main;
  }
  return std::max(known, as_in_main) >= 2;
}

// Under a heading that is merged across several columns, as `Last` and `First` under `Name`.
bool has_subheadings(const PeopleList& list) {
  if (list.header.rows_below().empty()) return false;
  const TableRow& row = list.header.rows_below().front();
  const std::vector<std::string> name{std::string(list.name_in(row))};
  if (!list.id_in(row).empty() || row.filled() < 2) return false;
  if (!name[0].empty() && key_columns(name).names.empty()) return false;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (!row.text(column).empty() && list.header.name(column).empty()) return true;
  }
  return false;
}

}  // namespace

std::string_view first_filled(const TableRow& row, const std::vector<std::size_t>& columns) {
  for (const std::size_t column : columns) {
    if (!row.text(column).empty()) return row.text(column);
  }
  return {};
}

std::vector<PeopleList> lists_on(const Sheet& sheet, const RosterOptions& options) {
  if (options.no_header) {
    PeopleList list = list_under(Header::numbered(sheet), options);
    if (options.id_column.empty() && options.name_column.empty()) list.keys.names = {0};
    return fitness(list) > 0 ? std::vector{list} : std::vector<PeopleList>{};
  }
  const std::optional<Header> best = find_header(
      sheet, [&](const Header& header) { return fitness(list_under(header, options)); });
  if (!best) return {};
  const PeopleList main = list_under(*best, options);
  std::vector<PeopleList> lists;
  for (std::size_t position = 0; position < sheet.rows.size(); ++position) {
    const bool is_main = position == best->position();
    if (!is_main && !is_further_header(main, position)) continue;
    const Header header(sheet, position);
    if (!lists.empty()) {
      Header& last = lists.back().header;
      if (!is_main && last.position() + 1 == position) {
        // The same headings in another language, or more exact ones.
        if (!has_subheadings(lists.back())) last.skip_row();
        continue;
      }
      if (!is_main && header.names() == last.names()) continue;
      last.end_at(position);
    }
    if (lists.size() == kMostLists) header.fail(msg::too_many_lists(kMostLists));
    lists.push_back(list_under(header, options));
  }
  for (PeopleList& list : lists) {
    if (!has_subheadings(list)) continue;
    list.header.take_subheadings();
    list = list_under(list.header, options);
  }
  return lists;
}

std::string_view usual_id_of(const PeopleList& list) {
  for (const TableRow& row : list.header.rows_below()) {
    if (row.filled() > 1 && is_like_an_id(list.id_in(row))) return list.id_in(row);
  }
  return {};
}

bool is_person(const PeopleList& list, const TableRow& row, std::string_view usual_id) {
  const std::string_view id = list.id_in(row);
  const std::string_view name = list.name_in(row);
  if ((id.empty() && name.empty()) || is_added_by_canvas(list, row)) return false;
  const std::string_view first = row.first_text();
  const bool starts_with_id = first.data() == id.data();
  const bool starts_with_key = starts_with_id || first.data() == name.data();
  if (starts_with_id && is_like_an_id(id)) return true;
  if (is_total(row) && (starts_with_key || name.empty() || has_digit(name))) return false;
  if (is_like_an_id(id)) return true;
  const bool is_counted =
      is_one_of(list.header.key(0), kCounterHeadings) || list.header.name(0) == "#";
  if ((starts_with_key || is_counted || !usual_id.empty()) && is_remark(first)) return false;
  // A count, as in `Girls,12` or `Printed today,Page 1`.
  const bool is_worded = is_counted ? !has_digit(first) : starts_with_id && !usual_id.empty();
  if (is_worded && has_digit(name) && (is_all_digits(name) || contains(id, ' '))) return false;
  if (is_counted && row.filled() > 1 && !row.text(0).empty() && !has_digit(fold_width(first))) {
    list.header.sheet().fail(row, msg::person_or_remark(excerpt(first)));
  }
  if (row.filled() > 1) return true;
  if (is_caption(first) || (list.keys.names.size() > 1 && is_like_an_id(name))) return false;
  if (usual_id.empty() || row.text(list.keys.ids.front()).empty()) return true;
  // Alone in the column of ids, and unlike them: a caption, unless it starts with one.
  const std::string text = fold_width(id);
  const std::string word = text.substr(0, text.find_first_of(" ,;"));
  if (word.size() == usual_id.size() && is_like_an_id(word)) {
    list.header.sheet().fail(row, msg::person_in_one_cell(excerpt(id)));
  }
  return false;
}

void refuse_stray_person(const PeopleList& list, const Sheet& sheet, const TableRow& row) {
  const std::string_view id = list.id_in(row);
  const std::string_view name = list.name_in(row);
  if (is_like_an_id(id) && !name.empty() && id.size() == usual_id_of(list).size() &&
      is_digit(id.front()) == is_digit(usual_id_of(list).front())) {
    sheet.fail(row, msg::person_without_header(excerpt(name)));
  }
}

}  // namespace qipan::io
