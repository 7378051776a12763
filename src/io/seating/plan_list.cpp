// Plans as lists, which people sort, prune and edit in a spreadsheet.

#include <algorithm>
#include <set>

#include "board/answers.hpp"
#include "core/utf8.hpp"
#include "io/seating/headings.hpp"
#include "io/seating/plan_file.hpp"
#include "io/tables/csv_reader.hpp"
#include "io/tables/table_writer.hpp"
#include "io/text/text_reader.hpp"
#include "messages/common.hpp"
#include "messages/saved_plans.hpp"
#include "messages/tables.hpp"

namespace qipan {
namespace io {
namespace {

enum class Form { Csv, Workbook, Aligned };

int list_score(const Header& header) {
  const bool has_place = header.find(kXHeadings) && header.find(kYHeadings);
  if (!header.find(kSeatHeadings) && !has_place) return 0;
  return 1 + (has_place ? 1 : 0) + (header.find(kRoomHeadings) ? 1 : 0);
}

// A last row without a line end is whole unless it has fewer cells than every row above it, or
// ends in an id that is shorter than all the others, which are of one length.
void refuse_cut_end(const Header& header, std::string_view text) {
  if (trim_cell(text.substr(text.rfind('\n') + 1)).empty()) return;
  const TableRow& last = header.sheet().rows.back();
  const std::size_t column = header.size() - 1;
  std::size_t width = header.size();
  std::set<std::size_t> id_lengths;
  std::size_t others = 0;
  bool is_record = false;
  header.for_each_record({}, [&](const TableRow& row) {
    is_record = row.index == last.index;
    if (is_record) return;
    ++others;
    width = std::min<std::size_t>(width, row.width);
    id_lengths.insert(row.text(column).size());
  });
  const bool ends_in_id = find_id_column(header) == column && others > 1 &&
                          id_lengths.size() == 1 && last.text(column).size() < *id_lengths.begin();
  if (&last == &header.row() || (is_record && (last.width < width || ends_in_id))) {
    reject("unreadable", msg::plan_cut_short(), last.line());
  }
}

void add_records(const Header& header, Form form, const std::string& default_room,
                 SavedPlan& plan) {
  const bool is_aligned = form == Form::Aligned;
  const std::optional<std::size_t> room = is_aligned ? 0 : header.find(kRoomHeadings);
  const std::optional<std::size_t> label = is_aligned ? 1 : header.find(kSeatHeadings);
  const std::optional<std::size_t> x = header.find(kXHeadings);
  const std::optional<std::size_t> y = header.find(kYHeadings);
  std::vector<std::size_t> position;
  if (x && y) position = {*x, *y};
  const DecimalReader decimals(header, position);
  const auto plain = [&](std::string_view cell) {
    if (is_aligned && cell == kBlankCell) return std::string();
    return std::string(form == Form::Csv ? without_formula_guard(cell) : cell);
  };

  std::vector<std::size_t> personal;
  std::vector<std::string> names;
  for (std::size_t column = 0; column < header.size(); ++column) {
    const std::string name = plain(header.name(column));
    if (name.empty() || column == room || column == label || column == x || column == y) continue;
    personal.push_back(column);
    names.push_back(name.substr(name.starts_with(kPersonPrefix) ? kPersonPrefix.size() : 0));
  }
  header.for_each_record({}, [&](const TableRow& row) {
    if ((plan.chosen.size() + 1) * names.size() > kMaxTableCells) {
      throw Error(msg::about(plan.source, msg::table_too_large(kMaxTableCells, kMaxTableBytes)));
    }
    SavedSeat seat{room ? plain(row.text(*room)) : default_room,
                   label ? plain(row.text(*label)) : ""};
    seat.line = row.line();
    if (!position.empty() && !(row.text(position[0]).empty() && row.text(position[1]).empty())) {
      seat.x = decimals.read(row, position[0]);
      seat.y = decimals.read(row, position[1]);
    }
    if (seat.label.empty() && !seat.x) {
      reject("unreadable", msg::empty_cell(header.name(label.value_or(x.value_or(0)))), seat.line);
    }
    for (const std::size_t column : personal) seat.values.push_back(plain(row.text(column)));
    if (std::all_of(seat.values.begin(), seat.values.end(),
                    [](const std::string& value) { return value.empty(); })) {
      seat.values.clear();
    } else {
      seat.columns = names;
    }
    plan.chosen.push_back(std::move(seat));
  });
}

// The list that ends a text result, below any number of figures and drawings.
std::optional<SavedPlan> read_aligned_list(const TableFile& file) {
  constexpr std::size_t kEnoughBytes = 256;
  std::string_view rest = file.text();
  for (std::uint32_t index = 0; !rest.empty(); ++index) {
    const std::string_view from_here = rest;
    const std::string_view line = trim(take_line(rest)).substr(0, kEnoughBytes);
    const std::size_t gap = line.find("  ");
    if (gap == std::string_view::npos) continue;
    const std::string_view second = trim(line.substr(gap));
    if (!is_one_of(heading_key(line.substr(0, gap)), kRoomHeadings) ||
        !is_one_of(heading_key(second.substr(0, second.find("  "))), kSeatHeadings)) {
      continue;
    }
    const Sheet sheet = read_aligned(from_here, file.name(), 2, index);
    SavedPlan plan{.source = file.name()};
    const Header header(sheet, 0);
    refuse_cut_end(header, file.text());
    add_records(header, Form::Aligned, "", plan);
    return plan;
  }
  return std::nullopt;
}

}  // namespace

Message located(const Fault& fault, const std::string& source) {
  return fault.line != 0 ? msg::at_line(source, fault.line, fault.message)
                         : msg::about(source, fault.message);
}

std::optional<SavedPlan> read_plan_list(const TableFile& file) {
  if (std::optional<SavedPlan> aligned = read_aligned_list(file)) return aligned;
  const std::vector<Sheet> sheets = file.sheets();
  std::vector<Header> headers;
  for (const Sheet& sheet : sheets) {
    if (const std::optional<Header> header = find_header(sheet, list_score)) {
      headers.push_back(*header);
    }
  }
  if (headers.empty()) return std::nullopt;
  SavedPlan plan{.source = file.name()};
  for (const Header& header : headers) {
    refuse_cut_end(header, file.text());
    add_records(header, file.is_workbook() ? Form::Workbook : Form::Csv,
                headers.size() > 1 ? header.sheet().name : "", plan);
  }
  return plan;
}

}  // namespace io

SavedPlan read_plan(Input& input) {
  const io::TableFile file(input);
  try {
    if (io::is_json(file)) return io::read_plan_json(file);
    if (std::optional<SavedPlan> plan = io::read_plan_list(file)) return std::move(*plan);
  } catch (const Rejection& rejection) {
    throw Error(io::located(rejection.fault, file.name()));
  }
  throw Error(msg::about(file.name(), msg::not_a_plan()));
}

}  // namespace qipan
