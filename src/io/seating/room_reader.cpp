// Tells drawings, tables of seats and charts apart, and reads each.

#include <algorithm>

#include "core/utf8.hpp"
#include "io/drawings/drawing.hpp"
#include "io/seating/chart_sheets.hpp"
#include "io/seating/chart_words.hpp"
#include "io/seating/room_forms.hpp"
#include "io/tables/csv_reader.hpp"
#include "messages/charts.hpp"
#include "messages/common.hpp"
#include "messages/exam.hpp"
#include "messages/rooms.hpp"
#include "messages/tables.hpp"

namespace qipan {
namespace {

using io::Sheet;

std::string stem_of(std::string_view path) {
  path.remove_prefix(path.rfind('/') + 1);
  const std::size_t dot = path.rfind('.');
  return std::string(path.substr(0, dot == 0 ? path.size() : dot));
}

bool starts_with_labels(std::string_view text) {
  const std::vector<std::string_view> cells = words(text.substr(0, text.find('\n')), ",;\t");
  return cells.size() > 1 && std::all_of(cells.begin(), cells.end(), [](std::string_view cell) {
           return io::has_digit(cell) && cell.find(' ') == std::string_view::npos;
         });
}

// Labels and headers are words with letters or digits, and not the same few characters throughout.
bool is_plain_drawing(std::string_view text, const RoomOptions& options) {
  constexpr std::size_t kEnoughBytes = std::size_t{1} << 16;
  const std::string start = fold_width(trim(text.substr(0, kEnoughBytes)));
  const std::string_view drawing = io::below_title(start, options.cells);
  if (drawing.find_first_of(",;\t") != std::string_view::npos) return false;
  if (io::has_digit(drawing) && starts_with_labels(start)) return false;
  // A title may hold anything, commas too.
  if (drawing.size() < start.size() && io::marks_of(drawing).size() <= 2) return true;
  return std::none_of(start.begin(), start.end(), [](char c) {
    return is_letter(c) || is_digit(c) || c == ',' || c == ';' || c == '\t';
  });
}

// The text as a sheet, unless it is a drawing.
std::optional<Sheet> sheet_of_text(const io::TableFile& file, const RoomOptions& options) {
  if (trim(file.text()).empty()) throw Error(msg::about(file.name(), msg::empty_table()));
  if (options.form == RoomForm::Drawing) return std::nullopt;
  const bool detects = options.form == RoomForm::Detect;
  if (detects && is_plain_drawing(file.text(), options)) return std::nullopt;
  Sheet sheet = std::move(file.sheets().front());
  if (sheet.separator.empty()) {
    Sheet spaced = io::read_aligned(file.text(), file.name(), 1);
    if (io::find_seat_header(spaced)) return spaced;
  }
  if (!detects || io::find_seat_header(sheet)) return sheet;
  if (sheet.separator.empty()) {
    // One column of labels would pass for a drawing, but for its name.
    const std::string name = lower_case(file.name());
    const bool is_named_table = name.ends_with(".csv") || name.ends_with(".tsv");
    if (!is_named_table || !options.cells.empty() || !io::has_digits(sheet)) return std::nullopt;
  }
  return sheet;
}

Room read_drawing(const io::TableFile& file, const std::string& name, const RoomOptions& options) {
  StringInput text(std::string(file.text()), file.name());
  const auto check_size = [&](const Board& whole) {
    const Number places = whole.bounds().area();
    if (places > kMaxSeats) throw Error(msg::about(name, msg::room_over_limit(places, kMaxSeats)));
  };
  const io::DrawnBoard drawn =
      io::read_drawn_board(text, {options.cells, options.on_note, options.spaced}, check_size);
  Room room = room_of(drawn.board, name, options.pitch, options.labels);
  for (RoomSeat& seat : room.seats) {
    seat.line = drawn.first_line + static_cast<std::uint64_t>(seat.cell.row);
  }
  room.source = file.name();
  return room;
}

std::vector<Room> read_charts(const Sheet& sheet, const std::string& name,
                              const RoomOptions& options) {
  std::vector<Room> rooms;
  std::size_t places = 0;
  const auto add = [&](const Sheet& chart, const std::string& room_name) {
    Room room = io::read_chart(chart, room_name, options);
    if (room.seats.empty() || !room.grid) return;
    places += static_cast<std::size_t>(room.grid->rows * room.grid->cols);
    if (places > kMaxSeats) throw Error(msg::about(sheet.source, msg::chart_too_large(kMaxSeats)));
    room.source = sheet.source;
    rooms.push_back(std::move(room));
  };
  const std::vector<Sheet> parts = io::part_at_titles(sheet, options.on_note);
  for (const Sheet& part : parts) add(part, part.name);
  if (parts.empty()) add(sheet, name);
  return rooms;
}

std::vector<Room> read_sheet(const Sheet& sheet, const std::string& name,
                             const RoomOptions& options) {
  if (options.form == RoomForm::Chart) return read_charts(sheet, name, options);
  const std::optional<io::Header> header = io::find_seat_header(sheet);
  if (header || options.form == RoomForm::Table) {
    return io::read_seat_table(header.value_or(io::likely_header(sheet)), name, options);
  }
  if (const std::optional<std::uint32_t> line = io::find_summary_header(sheet)) {
    throw Error(sheet.at(*line, msg::summary_is_no_chart()));
  }
  if (const std::optional<std::uint32_t> line = io::find_positions(sheet);
      line && !io::is_chart_of_marks(sheet)) {
    throw Error(sheet.at(*line, msg::positions_lack_header()));
  }
  return read_charts(sheet, name, options);
}

bool is_summary(const Sheet& sheet) {
  return (io::names_a_summary(sheet.name) || io::find_summary_header(sheet)) &&
         !io::find_seat_header(sheet);
}

// Among several sheets, one of prose is a page of notes.
bool is_prose(const Sheet& sheet) {
  if (io::find_seat_header(sheet) || io::is_chart_of_marks(sheet)) return false;
  return !io::has_digits(sheet) ||
         std::all_of(sheet.rows.begin(), sheet.rows.end(), [](const io::TableRow& row) {
           return row.filled() == 1 && row.cells.back().text.find(' ') != std::string::npos;
         });
}

std::vector<Room> read_workbook(const io::TableFile& file, const std::string& name,
                                const RoomOptions& options) {
  if (options.form == RoomForm::Drawing) {
    throw Error(msg::about(file.name(), msg::workbook_is_no_drawing()));
  }
  const std::vector<Sheet> sheets = file.sheets(options.sheet);
  std::vector<Room> rooms;
  std::string_view last_sheet;
  for (const Sheet& sheet : sheets) {
    if (sheets.size() > 1 && options.form != RoomForm::Chart && !is_prose(sheet) &&
        is_summary(sheet)) {
      file.note(msg::about(sheet.source, msg::summary_left_out()));
      continue;
    }
    const std::size_t before = rooms.size();
    if (sheets.size() == 1 || !is_prose(sheet)) {
      for (Room& room : read_sheet(sheet, sheet.name, options)) rooms.push_back(std::move(room));
    }
    if (rooms.size() > before) {
      last_sheet = sheet.name;
    } else if (sheets.size() > 1) {
      file.note(msg::about(sheet.source, msg::sheet_has_no_seats()));
    }
  }
  // A lone sheet is mostly called Sheet1, and its file after the room.
  if (rooms.size() == 1 &&
      (!options.name.empty() || (options.sheet.empty() && rooms.front().name == last_sheet))) {
    rooms.front().name = name;
  }
  return rooms;
}

}  // namespace

std::vector<Room> read_rooms(Input& input, const RoomOptions& options) {
  const io::TableFile file(input, options.on_note);
  const std::string name = options.name.empty() ? stem_of(file.name()) : options.name;
  std::vector<Room> rooms;
  if (file.is_workbook()) {
    rooms = read_workbook(file, name, options);
  } else if (const std::optional<Sheet> sheet = sheet_of_text(file, options)) {
    rooms = read_sheet(*sheet, name, options);
  } else {
    rooms.push_back(read_drawing(file, name, options));
  }
  if (rooms.empty()) throw Error(msg::about(file.name(), msg::no_seats_listed()));
  for (const Room& room : rooms) require_valid(room);
  return rooms;
}

}  // namespace qipan
