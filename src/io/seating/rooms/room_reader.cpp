// Tells drawings, tables of seats, charts and other lists apart, and says what was read.

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/utf8.hpp"
#include "io/drawings/drawing.hpp"
#include "io/seating/headings.hpp"
#include "io/seating/rooms/chart_cells.hpp"
#include "io/seating/rooms/room_forms.hpp"
#include "io/tables/csv_reader.hpp"
#include "messages/charts.hpp"
#include "messages/common.hpp"
#include "messages/exam.hpp"
#include "messages/rooms.hpp"
#include "messages/tables.hpp"

namespace qipan {
namespace {

using io::Header;
using io::Meaning;
using io::Sheet;

// Between its titles, it has no separators, and either no words or two marks that repeat.
bool is_plain_drawing(std::string_view text, const RoomOptions& options) {
  constexpr std::size_t kEnoughBytes = std::size_t{1} << 16;
  const std::string start = fold_width(trim(text.substr(0, kEnoughBytes)));
  const std::string_view body = io::between_titles(start, options.cells);
  const std::vector<std::string_view> marks = io::marks_of(body);
  const bool has_words = std::any_of(marks.begin(), marks.end(), io::is_word_character);
  const auto lines = [](std::string_view some) { return words(some, "\n").size(); };
  return body.find_first_of(has_words ? ",;\t|" : ",;\t") == std::string_view::npos &&
         2 * lines(body) >= lines(start) &&
         (!has_words || (marks.size() <= 2 && characters(body).size() > 2 * marks.size()));
}

// The text as a sheet, unless it is a drawing.
std::optional<Sheet> sheet_of_text(const io::TableFile& file, const RoomOptions& options) {
  if (trim(file.text()).empty()) throw Error(msg::about(file.name(), msg::empty_table()));
  const bool detects = options.form == RoomForm::Detect;
  if (options.form == RoomForm::Drawing || (detects && is_plain_drawing(file.text(), options))) {
    return std::nullopt;
  }
  Sheet sheet = std::move(file.sheets().front());
  if (!sheet.separator.empty()) return sheet;
  Sheet aligned = io::read_aligned(file.text(), file.name(), 1);
  if (io::find_seat_header(aligned)) return aligned;
  // One column of labels would pass for a drawing, but for the file's name.
  const std::string name = lower_case(file.name());
  const bool is_column = (name.ends_with(".csv") || name.ends_with(".tsv")) &&
                         options.cells.empty() && io::has_digit(file.text());
  return is_column || !detects ? std::optional(std::move(sheet)) : std::nullopt;
}

Room read_drawing(const io::TableFile& file, const std::string& name, const RoomOptions& options,
                  io::RoomAccount& account) {
  StringInput text(std::string(file.text()), file.name());
  const auto check_size = [&](const Board& whole) {
    const Number places = whole.bounds().area();
    if (places > kMaxSeats) throw Error(msg::about(name, msg::room_over_limit(places, kMaxSeats)));
  };
  const io::DrawnBoard drawn =
      io::read_drawn_board(text, {options.cells, {}, options.spaced}, check_size);
  account.unused = drawn.titles;
  Room room = room_of(drawn.board, name, options.pitch, options.labels);
  for (RoomSeat& seat : room.seats) {
    seat.line = drawn.first_line + static_cast<std::uint64_t>(seat.cell.row);
  }
  room.source = file.name();
  return room;
}

bool lists_rooms(const Header& header) {
  return std::any_of(header.row().cells.begin(), header.row().cells.end(),
                     [](const auto& cell) { return io::meaning_of(cell.text) == Meaning::Count; });
}

bool lists_people(const Header& header) {
  return io::find_id_column(header) && io::find_name_column(header);
}

// A row of words, in any language, with one over each column of the next rows. Words such as `Left`
// and `Row` may head a chart, and a row such as `Exam,Finals` is a title.
std::optional<Header> find_list_header(const Sheet& sheet) {
  constexpr std::size_t kMostRows = 50;
  const auto has_digit = [](const io::TableCell& cell) { return io::has_digit(cell.text); };
  const auto is_heading = [](const io::TableCell& cell) {
    const Meaning meaning = io::meaning_of(cell.text);
    return io::is_real_word(cell.text) && meaning != Meaning::Front && meaning != Meaning::Line &&
           meaning != Meaning::Place && meaning != Meaning::Side && !cell.text.ends_with(':');
  };
  for (std::size_t at = 0; at + 1 < std::min(sheet.rows.size(), kMostRows); ++at) {
    const std::vector<io::TableCell>& cells = sheet.rows[at].cells;
    const auto numbered = std::count_if(cells.begin(), cells.end(), has_digit);
    if (numbered > 2) break;
    const auto headings = std::count_if(cells.begin(), cells.end(), is_heading);
    if (headings == 0) continue;
    const Header header(sheet, at);
    if (lists_people(header)) return header;
    if (numbered > 0 || (headings == 1 && cells.size() > 1)) continue;
    const auto is_headed = [&](const io::TableRow& row) {
      std::size_t column = 0;
      return std::all_of(row.cells.begin(), row.cells.end(), [&](const io::TableCell& cell) {
        return !header.name(column++).empty() || cell.text.empty();
      });
    };
    const auto below = header.rows_below().first(std::min(header.rows_below().size(), kMostRows));
    const bool is_title = io::meaning_of(cells[0].text) == Meaning::Detail && !lists_rooms(header);
    const bool has_values = std::any_of(below.begin(), below.end(), [&](const io::TableRow& row) {
      return std::any_of(row.cells.begin(), row.cells.end(), has_digit);
    });
    if (!is_title && has_values && std::all_of(below.begin(), below.end(), is_headed))
      return header;
  }
  return std::nullopt;
}

// Among several, a sheet gives no room if it is only words, is called `Summary` or the like, or
// lists rooms, people or the other sheets.
std::vector<Room> read_sheet(const Sheet& sheet, const std::string& name, RoomOptions options,
                             const std::set<std::string_view>& sheet_names,
                             io::RoomAccount& account) {
  const bool is_forced = options.form == RoomForm::Chart;
  const std::optional<Header> seats = is_forced ? std::nullopt : io::find_seat_header(sheet);
  if (seats) return io::read_seat_table(*seats, name, options, account);
  const std::optional<Header> list = find_list_header(sheet);
  if (sheet_names.size() > 1) {
    const auto any_cell = [&](auto test) {
      return std::any_of(sheet.rows.begin(), sheet.rows.end(), [&](const io::TableRow& row) {
        return std::any_of(row.cells.begin(), row.cells.end(), test);
      });
    };
    const auto names_sheet = [&](const io::TableCell& cell) {
      return cell.text != sheet.name && sheet_names.contains(cell.text);
    };
    if ((list && (lists_rooms(*list) || lists_people(*list) || any_cell(names_sheet))) ||
        io::meaning_of(sheet.name) == Meaning::Summary) {
      return {};
    }
    // What settles the doubts of a chart must not make seats of a page of notes.
    if (!any_cell([](const io::TableCell& cell) {
          return io::has_digit(cell.text) && cell.text.find(' ') == std::string::npos;
        })) {
      options.form = RoomForm::Detect;
    }
  }
  if (list && !is_forced) {
    if (lists_rooms(*list)) throw Error(sheet.at(list->row().line(), msg::list_of_rooms()));
    if (lists_people(*list) || list->find(io::kSeatHeadings)) list->fail_for_lack_of("x");
  }
  if (options.form == RoomForm::Table) {
    return io::read_seat_table(io::likely_header(sheet), name, options, account);
  }
  if (list && !is_forced) throw Error(sheet.at(list->row().line(), msg::list_or_chart()));
  return io::read_charts(sheet, name, options, account);
}

std::vector<Room> read_workbook(const io::TableFile& file, const std::string& name,
                                const RoomOptions& options, io::RoomAccount& account) {
  if (options.form == RoomForm::Drawing) {
    throw Error(msg::about(file.name(), msg::workbook_is_no_drawing()));
  }
  const std::vector<Sheet> sheets = file.sheets(options.sheet, &account.other_sheets);
  std::set<std::string_view> names;
  for (const Sheet& sheet : sheets) names.insert(sheet.name);
  std::vector<Room> rooms;
  for (const Sheet& sheet : sheets) {
    std::vector<Room> more = read_sheet(sheet, sheet.name, options, names, account);
    if (more.empty()) account.other_sheets.add(sheet.name);
    std::move(more.begin(), more.end(), std::back_inserter(rooms));
  }
  // A lone sheet is mostly called Sheet1, and its file after the room.
  if (rooms.size() == 1 &&
      (!options.name.empty() || (options.sheet.empty() && names.contains(rooms[0].name)))) {
    rooms[0].name = name;
  }
  return rooms;
}

Message account_of(const std::vector<Room>& rooms, const io::RoomAccount& account) {
  std::size_t seats = 0;
  io::Mentions names;
  for (const Room& room : rooms) {
    seats += room.seats.size();
    names.add(room.name);
  }
  const std::optional<RoomGrid>& grid = rooms[0].grid;
  Message line = rooms.size() > 1 ? msg::seats_in_rooms(seats, rooms.size(), names.text())
                 : grid           ? msg::seats_in_grid(seats, grid->rows, grid->cols)
                                  : msg::seats_in_table(seats);
  for (const auto& [clause, mentions] :
       {std::pair(&msg::with_columns, &account.columns),
        std::pair(&msg::with_attributes, &account.attributes),
        std::pair(&msg::with_broken, &account.broken),
        std::pair(&msg::with_front_below, &account.fronts_below),
        std::pair(&msg::with_unused, &account.unused),
        std::pair(&msg::with_other_sheets, &account.other_sheets)}) {
    if (!mentions->text().empty()) line = (*clause)(line, mentions->text());
  }
  return line;
}

}  // namespace

std::vector<Room> read_rooms(Input& input, const RoomOptions& options) {
  const io::TableFile file(input);
  const std::string name =
      options.name.empty() ? std::filesystem::path(file.name()).stem().string() : options.name;
  io::RoomAccount account;
  std::vector<Room> rooms;
  if (file.is_workbook()) {
    rooms = read_workbook(file, name, options, account);
  } else if (const std::optional<Sheet> sheet = sheet_of_text(file, options)) {
    rooms = read_sheet(*sheet, name, options, {}, account);
  } else {
    rooms.push_back(read_drawing(file, name, options, account));
  }
  if (rooms.empty()) throw Error(msg::about(file.name(), msg::no_seats_found()));
  for (const Room& room : rooms) require_valid(room);
  if (options.on_note) options.on_note(msg::about(file.name(), account_of(rooms, account)));
  return rooms;
}

}  // namespace qipan
