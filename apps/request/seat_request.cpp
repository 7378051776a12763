#include "request/seat_request.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "messages/cli.hpp"
#include "messages/cli_seat.hpp"
#include "qipan/parse.hpp"
#include "request/tile_request.hpp"

namespace qipan::request {
namespace {

constexpr std::string_view kRooms = "ROOMS...";

std::vector<std::string> texts(const Arguments& arguments, std::string_view name) {
  return arguments.all(name, [](const std::string& text) { return text; });
}

RoomForm parse_form(std::string_view text) {
  if (text == "drawing") return RoomForm::Drawing;
  if (text == "table") return RoomForm::Table;
  if (text == "chart") return RoomForm::Chart;
  throw Error(msg::not_a_choice(text, "drawing, table, chart"));
}

std::vector<Room> rooms_of_word(Request& request, const std::string& word) {
  const Arguments& arguments = request.arguments();
  RoomOptions options;
  options.form = arguments.get("--room-form", parse_form).value_or(RoomForm::Detect);
  options.pitch = arguments.get("--pitch", parse_pitch).value_or(Pitch{});
  options.labels = arguments.get("--labels", parse_labels).value_or(Labels::Letters);
  options.cells = arguments.text("--cells");
  options.spaced = arguments.has("--spaced");
  options.sheet = arguments.text("--room-sheet");
  options.on_note = request.on_note();
  if (looks_like_size(word)) {
    const Board board = parse_board(word);
    return {room_of(board, size_of(board.rows(), board.cols()), options.pitch, options.labels)};
  }
  if (request.lacks_input(word)) throw Error(msg::neither_size_nor_file(word));
  const std::unique_ptr<Input> file = request.open_text(word);
  std::vector<Room> rooms = read_rooms(*file, options);
  for (Room& room : rooms) {
    if (!room.grid) continue;
    if (word == "-" && rooms.size() == 1) room.name = size_of(room.grid->rows, room.grid->cols);
    request.note_reading(msg::drawing_read(rooms.size() == 1 ? file->name() : room.name,
                                           room.seats.size(), room.grid->rows, room.grid->cols));
  }
  return rooms;
}

// Seats are taken out after they are labelled, so that the others keep their numbers.
void take_out_seats(const Arguments& arguments, std::vector<Room>& rooms) {
  arguments.all("--missing", [&](std::string_view text) {
    Room& room = rooms.front();
    if (rooms.size() > 1 || !room.grid) throw Error(msg::missing_needs_one_grid());
    const Cell cell = parse_cell(text);
    Board(room.grid->rows, room.grid->cols).remove(cell);  // refuses one that is off the grid
    return std::erase_if(room.seats, [&](const RoomSeat& seat) { return seat.cell == cell; });
  });
  const std::vector<SeatIndex> broken = arguments.all("--broken", [&](const std::string& text) {
    const std::vector<SeatIndex> found = find_seats(rooms, text);
    if (found.empty()) throw Error(msg::broken_names_no_seat(text));
    if (found.size() > 1) throw Error(msg::broken_names_several(text));
    return found.front();
  });
  for (const SeatIndex at : std::set<SeatIndex, std::greater<>>(broken.begin(), broken.end())) {
    std::vector<RoomSeat>& seats = rooms[at.room].seats;
    seats.erase(seats.begin() + static_cast<std::ptrdiff_t>(at.seat));
  }
}

std::vector<Room> rooms_from(Request& request) {
  std::vector<Room> rooms;
  std::set<std::string> names;
  for (const std::string& word : texts(request.arguments(), kRooms)) {
    for (Room& room : rooms_of_word(request, word)) {
      const std::string name = room.name;
      for (int copy = 2; !names.insert(room.name).second; ++copy) {
        room.name = name + "-" + std::to_string(copy);
      }
      rooms.push_back(std::move(room));
    }
  }
  take_out_seats(request.arguments(), rooms);
  return rooms;
}

ExamProblem exam_problem(Request& request) {
  const Arguments& arguments = request.arguments();
  ExamProblem problem;
  problem.rule = arguments.get("--rule", parse_rule);
  problem.min_distance = arguments.get("--min-distance", parse_positive_number);
  problem.walkways = arguments.has("--walkways");
  problem.people = arguments.number("--people", 1, kMaxSeats);
  problem.fill = arguments.get("--fill", parse_fill).value_or(Fill::Widest);
  problem.spare = arguments.number("--spare", 0, kMaxSeats).value_or(0);
  problem.apart = arguments.text("--apart");
  problem.seed = given_seed(arguments).value_or(0);
  problem.rooms = rooms_from(request);
  if (arguments.has("--roster")) {
    problem.roster = read_roster(
        *request.open_text(arguments.text("--roster")),
        {arguments.text("--id-column"), arguments.text("--name-column"), arguments.text("--sheet"),
         request.on_note(), texts(arguments, "--apart"), texts(arguments, "--show")});
  }
  return problem;
}

bool asks_for_bare_grid(const Arguments& arguments) {
  const std::initializer_list<std::string_view> flags{
      "--walkways", "--broken", "--room-form", "--room-sheet", "--people", "--roster", "--keep"};
  const Pitch pitch = arguments.get("--pitch", parse_pitch).value_or(Pitch{});
  return texts(arguments, kRooms).size() == 1 && pitch.x == 1 && pitch.y == 1 &&
         arguments.get("--labels", parse_labels) != Labels::Snake &&
         std::none_of(flags.begin(), flags.end(), [&](auto flag) { return arguments.has(flag); });
}

// A size, or a drawing that may have more places than a plan can list.
bool is_read_as_board(const Request& request, const std::string& word) {
  return looks_like_size(word) || (word.ends_with(".txt") && request.input_size(word) > kMaxSeats);
}

// The board of which `room` is no more than the list of cells.
std::optional<Board> board_of(const Room& room) {
  if (!room.grid) return std::nullopt;
  const Room whole = room_of(Board(room.grid->rows, room.grid->cols), room.name);
  Board board(room.grid->rows, room.grid->cols);
  auto seat = room.seats.begin();
  for (const RoomSeat& place : whole.seats) {
    if (seat == room.seats.end() || seat->cell != place.cell) {
      board.remove(place.cell);
    } else if ((seat++)->label != place.label) {
      return std::nullopt;
    }
  }
  return board;
}

}  // namespace

std::string size_of(std::int64_t rows, std::int64_t cols) {
  return std::to_string(rows) + "x" + std::to_string(cols);
}

SeatRequest seat_request(Request& request,
                         const std::function<bool(const SeatProblem&)>& suits_board) {
  const Arguments& arguments = request.arguments();
  arguments.require_at_most_one({"--rule", "--min-distance"});
  arguments.require_at_most_one({"--people", "--roster"});
  for (const std::string_view flag : {"--id-column", "--name-column", "--sheet", "--apart"}) {
    arguments.require_with(flag, {"--roster"});
  }
  for (const std::string_view flag : {"--fill", "--spare"}) {
    arguments.require_with(flag, {"--people", "--roster"});
  }
  if (!asks_for_bare_grid(arguments)) return exam_problem(request);

  const Rule rule = arguments.get("--rule", parse_rule).value_or(Rule::King);
  const std::optional<double> distance = arguments.get("--min-distance", parse_positive_number);
  const std::string word = arguments.text(kRooms);
  if (is_read_as_board(request, word)) {
    const std::string name =
        looks_like_size(word) ? "" : std::filesystem::path(word).stem().string();
    SeatProblem problem{board_from(request, word), rule, distance, name};
    if (suits_board(problem)) return problem;
    return exam_problem(request);
  }
  ExamProblem exam = exam_problem(request);
  std::optional<Board> board = exam.rooms.size() == 1 ? board_of(exam.rooms.front()) : std::nullopt;
  if (board) {
    SeatProblem problem{std::move(*board), rule, distance, exam.rooms.front().name};
    if (suits_board(problem)) return problem;
  }
  return exam;
}

bool is_classic_room(const SeatProblem& problem) {
  return problem.room.gaps().empty() && problem.rule == Rule::King && !problem.min_distance;
}

}  // namespace qipan::request
