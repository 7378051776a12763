// Rosters: one person a row, under one header or several, on one sheet or several.

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "board/sheet_spelling.hpp"
#include "core/utf8.hpp"
#include "io/seating/chart_words.hpp"
#include "io/seating/people_filter.hpp"
#include "io/seating/roster_headers.hpp"
#include "io/tables/csv_reader.hpp"
#include "io/text/numbers.hpp"
#include "messages/common.hpp"
#include "messages/rosters.hpp"
#include "messages/sheet_notes.hpp"
#include "messages/tables.hpp"

namespace qipan {
namespace {

using io::Header;
using io::KeyColumns;
using io::Sheet;

constexpr std::size_t kDigitsKept = 15;

[[noreturn]] void fail_without_header(const Sheet& sheet, const RosterOptions& options) {
  const Header header = io::find_roster_header(sheet, {}).value_or(io::likely_header(sheet));
  for (const std::string& asked : {options.id_column, options.name_column}) {
    if (!asked.empty() && !header.find_named(asked)) header.fail_for_lack_of(asked);
  }
  throw Error(sheet.at(header.row().line(), msg::no_id_column(header.listed())));
}

// `1.23E+17`: what a spreadsheet leaves of a long number.
bool is_scientific(std::string_view id) {
  const std::size_t mark = id.find_first_of("eE");
  if (mark == std::string_view::npos || mark == 0 || id.find_first_not_of("0123456789.,") != mark) {
    return false;
  }
  return id.substr(mark + 1).starts_with('+') ||
         (id.find_first_of(".,") == 1 && io::read_digits(id.substr(mark + 1)));
}

bool ends_in_lost_digits(std::string_view id) {
  return id.size() > kDigitsKept && id.find_first_not_of('0', kDigitsKept) == std::string::npos &&
         io::read_digits(id);
}

// Spreadsheets keep 15 digits of a number, and show zeros for the rest. Some ids end so by chance.
bool has_lost_digits(const Roster& roster) {
  constexpr double kTimesChance = 20;
  constexpr std::size_t kUnlikelyZeros = 3;
  std::size_t long_ids = 0;
  std::size_t suspects = 0;
  std::size_t zeros = 0;
  double by_chance = 0;
  for (std::size_t person = 0; person < roster.people.size(); ++person) {
    const std::string& id = roster.id_of(person);
    if (id.size() <= kDigitsKept || !io::read_digits(id)) continue;
    ++long_ids;
    by_chance += std::pow(0.1, id.size() - kDigitsKept);
    if (!ends_in_lost_digits(id)) continue;
    ++suspects;
    zeros += id.size() - kDigitsKept;
  }
  return zeros >= kUnlikelyZeros &&
         (suspects == long_ids || static_cast<double>(suspects) > kTimesChance * by_chance);
}

// Text typed with spaces between its columns has come as one column.
void part_at_spaces(const io::TableFile& file, const RosterOptions& options, Sheet& sheet) {
  if (file.is_workbook() || !sheet.separator.empty()) return;
  constexpr std::size_t kEnoughBytes = 4096;
  for (const std::size_t spaces : {2U, 1U}) {
    const Sheet start = io::read_aligned(file.text().substr(0, kEnoughBytes), file.name(), spaces);
    const std::optional<Header> header = io::find_roster_header(start, options);
    if (!header || header->size() < 2) continue;
    const KeyColumns keys = key_columns(*header, options);
    const auto first = std::find_if(start.rows.begin(), start.rows.end(), [&](const auto& row) {
      return row.index > header->row().index;
    });
    if (keys.id && keys.name && first != start.rows.end() &&
        first->cells.size() >= header->size() && io::has_digit(first->text(*keys.id))) {
      sheet = io::read_aligned(file.text(), file.name(), spaces);
      return;
    }
  }
}

// Cells of one odd kind, which share a note.
class Oddities {
 public:
  void add(const io::TableCell& cell) {
    if (count_++ == 0) first_ = cell;
  }

  void note(const msg::Phrase<2>& phrase, const Sheet& sheet, const RosterOptions& options) const {
    if (count_ == 0 || !options.on_note) return;
    options.on_note(sheet.at(first_.line, phrase(excerpt(first_.text), count_)));
  }

 private:
  io::TableCell first_;
  std::size_t count_ = 0;
};

class RosterBuilder {
 public:
  RosterBuilder(const std::string& source, const RosterOptions& options, bool has_several_sheets)
      : options_(options), has_several_sheets_(has_several_sheets) {
    roster_.source = source;
  }

  void add(const Header& header) {
    const std::vector<std::optional<std::size_t>> places = place_columns(header);
    const KeyColumns keys = key_columns(header, options_);
    const io::PeopleFilter filter(header, keys);
    Oddities nobodies;
    Oddities odd_ids;
    header.for_each_record(options_.on_note, [&](const io::TableRow& record) {
      const std::optional<io::TableRow> parted = filter.parted(record);
      const io::TableRow& row = parted ? *parted : record;
      if (filter.is_nobody(row) && !is_gradebook_row(row)) {
        nobodies.add(*std::find_if(row.cells.begin(), row.cells.end(),
                                   [](const io::TableCell& cell) { return !cell.text.empty(); }));
        return;
      }
      if (filter.has_odd_id(row)) odd_ids.add(row.cells[*keys.id]);
      add_person(row, places, has_several_sheets_ ? header.sheet().name : "");
    });
    nobodies.note(msg::rows_of_nobody, header.sheet(), options_);
    odd_ids.note(msg::odd_id, header.sheet(), options_);
  }

  Roster finish() && {
    require_size();
    for (Person& person : roster_.people) person.values.resize(roster_.columns.size());
    warn_of_rounding();
    require_ids();
    refuse_respelled_ids();
    settle_people();
    return std::move(roster_);
  }

  bool empty() const { return roster_.people.empty(); }

 private:
  void settle_people() {
    const auto column_named = [&](const std::string& name) {
      if (const std::optional<std::size_t> column = roster_.find_column(name)) return *column;
      throw Error(msg::about(roster_.source, msg::missing_column(excerpt(name), "")));
    };
    if (roster_.name_column != roster_.id_column) roster_.id_columns = {roster_.id_column};
    if (roster_.name_column) roster_.name_columns = {*roster_.name_column};
    for (const auto& name : options_.apart) roster_.group_columns.push_back(column_named(name));
    for (const auto& name : options_.show) roster_.shown_columns.push_back(column_named(name));
    for (std::size_t index = 0; index < roster_.people.size(); ++index) {
      Person& person = roster_.people[index];
      person.id = roster_.id_of(index);
      person.name = roster_.name_of(index);
      for (const std::size_t column : roster_.group_columns) {
        person.groups.push_back(class_spelling(person.values[column]));
      }
    }
  }

  void add_person(const io::TableRow& row, const std::vector<std::optional<std::size_t>>& places,
                  const std::string& sheet) {
    Person person{std::vector<std::string>(roster_.columns.size()), row.line(), sheet};
    bool is_blank = true;
    for (std::size_t column = 0; column < places.size(); ++column) {
      const std::optional<std::size_t> place = places[column];
      if (!place || row.text(column).empty()) continue;
      person.values[*place] = row.text(column);
      is_blank = false;
    }
    if (is_blank || (person.values[roster_.id_column].empty() && is_gradebook_row(row))) return;
    roster_.people.push_back(std::move(person));
    require_size();
  }

  // The column was a guess, which may be the real fault if names repeat or nobody has an id.
  void require_ids() const {
    try {
      require_valid(roster_);
    } catch (const Error& error) {
      const auto has_id = [&](const Person& one) { return !one.values[roster_.id_column].empty(); };
      const bool is_doubtful = roster_.name_column == roster_.id_column ||
                               std::none_of(roster_.people.begin(), roster_.people.end(), has_id);
      if (!is_doubtful || !options_.id_column.empty() || roster_.columns.size() < 2) throw;
      throw Error(msg::with_advice(error.message(), msg::try_id_column()));
    }
  }

  // Where each of a sheet's columns goes. Sheets may order and spell them differently.
  std::vector<std::optional<std::size_t>> place_columns(const Header& header) {
    const KeyColumns keys = key_columns(header, options_);
    const std::size_t id = keys.id.value_or(keys.name.value_or(0));
    header.require_single(id);
    const bool is_first = roster_.columns.empty();
    std::unordered_map<std::string, int> seen;
    std::vector<std::optional<std::size_t>> places(header.size());
    for (std::size_t column = 0; column < header.size(); ++column) {
      std::string name(header.name(column));
      if (name.empty()) continue;
      if (const int count = ++seen[lower_case(name)]; count > 1) {
        name += " (" + std::to_string(count) + ")";
      }
      std::size_t place = 0;
      if (!is_first && column == id) {
        place = roster_.id_column;
      } else if (!is_first && column == keys.name && roster_.name_column) {
        place = *roster_.name_column;
      } else {
        place = known_.try_emplace(lower_case(name), roster_.columns.size()).first->second;
        if (place == roster_.columns.size()) roster_.columns.push_back(name);
      }
      if (column == id) roster_.id_column = place;
      if (column == keys.name) roster_.name_column = place;
      places[column] = place;
    }
    return places;
  }

  void require_size() const {
    if (roster_.people.size() * roster_.columns.size() > io::kMaxTableCells) {
      throw Error(
          msg::about(roster_.source, msg::table_too_large(io::kMaxTableCells, io::kMaxTableBytes)));
    }
  }

  Message source_of(const Person& person) const {
    return person.sheet.empty() ? msg::argument(roster_.source)
                                : msg::in_sheet(roster_.source, person.sheet);
  }

  void warn_of_rounding() const {
    const bool ends_in_zeros = has_lost_digits(roster_);
    const auto is_rounded = [&](const Person& person) {
      const std::string& id = person.values[roster_.id_column];
      return is_scientific(id) || (ends_in_zeros && ends_in_lost_digits(id));
    };
    const auto first = std::find_if(roster_.people.begin(), roster_.people.end(), is_rounded);
    if (first == roster_.people.end() || !options_.on_note) return;
    options_.on_note(
        msg::at_line(source_of(*first), first->line,
                     msg::rounded_id(excerpt(first->values[roster_.id_column]),
                                     std::count_if(first, roster_.people.end(), is_rounded))));
  }

  // Ids are kept as typed, but full-width digits do not make another person.
  void refuse_respelled_ids() const {
    std::unordered_map<std::string, std::size_t> first_with;
    for (std::size_t index = 0; index < roster_.people.size(); ++index) {
      const auto [entry, is_new] = first_with.emplace(fold_width(roster_.id_of(index)), index);
      if (is_new) continue;
      const Person& earlier = roster_.people[entry->second];
      throw Error(
          msg::at_line(source_of(roster_.people[index]), roster_.people[index].line,
                       msg::same_id_respelled(excerpt(roster_.id_of(index)),
                                              excerpt(roster_.id_of(entry->second)),
                                              msg::sheet_line(source_of(earlier), earlier.line))));
    }
  }

  const RosterOptions& options_;
  bool has_several_sheets_;
  Roster roster_;
  std::unordered_map<std::string, std::size_t> known_;
};

}  // namespace

Roster read_roster(Input& input, const RosterOptions& options) {
  const io::TableFile file(input, options.on_note);
  std::vector<Sheet> sheets = file.sheets(options.sheet);
  part_at_spaces(file, options, sheets.front());
  std::vector<Header> headers;
  for (const Sheet& sheet : sheets) {
    const std::vector<Header> found = io::roster_headers(sheet, options);
    headers.insert(headers.end(), found.begin(), found.end());
  }
  if (headers.empty()) fail_without_header(sheets.front(), options);

  // A sheet of notes may well have a cell that says "Name".
  const auto has_ids = [&](const Header& header) {
    return key_columns(header, options).id.has_value();
  };
  if (std::any_of(headers.begin(), headers.end(), has_ids)) {
    std::erase_if(headers, [&](const Header& header) { return !has_ids(header); });
  }
  RosterBuilder builder(file.name(), options, sheets.size() > 1);
  auto next = headers.begin();
  for (const Sheet& sheet : sheets) {
    const auto is_here = [&] { return next != headers.end() && &next->sheet() == &sheet; };
    if (!is_here()) file.note(msg::about(sheet.source, msg::sheet_has_no_roster()));
    while (is_here()) builder.add(*next++);
  }
  if (builder.empty()) {
    throw Error(headers.front().sheet().at(headers.front().row().line(), msg::nobody_listed()));
  }
  return std::move(builder).finish();
}

}  // namespace qipan
