#include "io/seating/roster_headers.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "io/seating/chart_words.hpp"
#include "io/seating/headings.hpp"
#include "io/seating/people_filter.hpp"
#include "messages/rosters.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kMostLists = 1000;
constexpr std::string_view kOtherRosterHeadings =
    "class group section gender sex course major notes remarks 班级 性别 专业 院系 学院 年级 备注";

bool has_what_is_asked(const KeyColumns& keys, const RosterOptions& options) {
  return (keys.id || options.id_column.empty()) && (keys.name || options.name_column.empty());
}

bool have_same_columns(const Header& one, const Header& other) {
  for (std::size_t column = 0; column < std::min(one.size(), other.size()); ++column) {
    if (one.key(column) != other.key(column)) return false;
  }
  return one.size() == other.size();
}

// It takes two known headings, since one may be a login or a word of the title.
std::optional<Header> further_header(const Header& main, const KeyColumns& main_keys,
                                     std::size_t position) {
  const TableRow& row = main.sheet().rows[position];
  if (row.filled() < 2 || (main_keys.id && looks_like_id(row.text(*main_keys.id)))) return {};
  Header header(main.sheet(), position);
  const KeyColumns keys = key_columns(header, {});
  if (!keys.id && !keys.name) return {};
  if (keys.id && keys.name) return header;
  for (std::size_t column = 0; column < header.size(); ++column) {
    const std::string& key = header.key(column);
    if (column == keys.id || column == keys.name || key.empty()) continue;
    const bool is_as_in_main = column < main.size() && key == main.key(column);
    if (is_as_in_main || is_one_of(key, kOtherRosterHeadings)) return header;
  }
  return {};
}

// Under a heading that is merged across several columns, as `lefty` and `aisle` under `Needs`.
bool has_subheadings(const Header& header, const KeyColumns& keys) {
  if (header.rows_below().empty()) return false;
  const TableRow& row = header.rows_below().front();
  bool names_a_blank = false;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (row.text(column).empty()) continue;
    if (column == keys.id || column == keys.name) return false;
    names_a_blank = names_a_blank || header.name(column).empty();
  }
  return names_a_blank && row.filled() > 1 && !is_gradebook_row(row);
}

// Exports have a column for ids even where the school uses none.
void pass_over_blank_ids(Header& header) {
  Header trial = header;
  const std::span<const TableRow> rows = header.rows_below();
  for (int tries = 0; tries < 4; ++tries) {
    const std::optional<std::size_t> id = find_id_column(trial);
    if (!id) return;
    const auto is_filled = [&](const TableRow& row) { return !row.text(*id).empty(); };
    if (std::any_of(rows.begin(), rows.end(), is_filled)) {
      header = trial;
      return;
    }
    trial.ignore(*id);
  }
}

std::vector<Header> split_at_headers(const Header& main, const RosterOptions& options) {
  const Sheet& sheet = main.sheet();
  const KeyColumns keys = key_columns(main, options);
  std::vector<Header> headers;
  std::size_t after_header = 0;
  for (std::size_t position = 0; position < sheet.rows.size(); ++position) {
    const bool is_main = position == main.position();
    const std::optional<Header> header = is_main ? main : further_header(main, keys, position);
    if (!header) continue;
    const bool follows_header = !headers.empty() && position == after_header &&
                                sheet.rows[position].index == sheet.rows[position - 1].index + 1;
    if (follows_header && !is_main) {
      headers.back().skip_row();
    } else if (headers.empty() || is_main || !have_same_columns(headers.back(), *header)) {
      if (!headers.empty()) headers.back().end_at(position);
      headers.push_back(*header);
    } else {
      continue;
    }
    after_header = position + 1;
    if (headers.size() > kMostLists) {
      throw Error(sheet.at(header->row().line(), msg::too_many_lists(kMostLists)));
    }
  }
  return headers;
}

void note_people_above(const Header& header, const RosterOptions& options) {
  const KeyColumns keys = key_columns(header, options);
  if (!keys.id || !keys.name || !options.on_note) return;
  for (const TableRow& row : std::span(header.sheet().rows).first(header.position())) {
    const std::string_view name = row.text(*keys.name);
    if (!looks_like_id(row.text(*keys.id)) || name.empty() || has_digit(name)) continue;
    options.on_note(header.sheet().at(row.line(), msg::person_above_header(excerpt(name))));
    return;
  }
}

}  // namespace

KeyColumns key_columns(const Header& header, const RosterOptions& options) {
  return {options.id_column.empty() ? find_id_column(header) : header.find_named(options.id_column),
          options.name_column.empty() ? find_name_column(header)
                                      : header.find_named(options.name_column)};
}

std::optional<Header> find_roster_header(const Sheet& sheet, const RosterOptions& options) {
  return find_header(sheet, [&](const Header& header) {
    const KeyColumns keys = key_columns(header, options);
    return has_what_is_asked(keys, options) ? (keys.id ? 2 : 0) + (keys.name ? 1 : 0) : 0;
  });
}

std::vector<Header> roster_headers(const Sheet& sheet, const RosterOptions& options) {
  const std::optional<Header> main = find_roster_header(sheet, options);
  if (!main) return {};
  std::vector<Header> headers = split_at_headers(*main, options);
  std::erase_if(headers, [&](const Header& header) {
    return header.rows_below().empty() && header.position() != main->position();
  });
  note_people_above(headers.front(), options);
  for (Header& header : headers) {
    const KeyColumns keys = key_columns(header, options);
    if (!has_what_is_asked(keys, options)) {
      header.fail_for_lack_of(keys.id || options.id_column.empty() ? options.name_column
                                                                   : options.id_column);
    }
    const Header& first = headers.front();
    const KeyColumns first_keys = key_columns(first, options);
    if (keys.id.has_value() != first_keys.id.has_value()) {
      throw Error(sheet.at(header.row().line(), msg::lists_differ(first.row().line())));
    }
    if (keys.id && header.key(*keys.id) != first.key(*first_keys.id) && options.on_note) {
      options.on_note(sheet.at(header.row().line(), msg::another_list(first.row().line())));
    }
    if (has_subheadings(header, keys)) header.take_subheadings();
  }
  if (options.id_column.empty()) std::for_each(headers.begin(), headers.end(), pass_over_blank_ids);
  return headers;
}

}  // namespace qipan::io
