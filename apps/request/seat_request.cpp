#include "request/seat_request.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "messages/cli.hpp"
#include "messages/cli_seat.hpp"
#include "messages/exam.hpp"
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

std::vector<Room> rooms_of_word(Request& request, const std::string& word, RoomOptions options) {
  const Arguments& arguments = request.arguments();
  options.form = arguments.get("--room-form", parse_form).value_or(RoomForm::Detect);
  options.pitch = arguments.get("--pitch", parse_pitch).value_or(options.pitch);
  options.labels = arguments.get("--labels", parse_labels).value_or(options.labels);
  options.cells = arguments.text("--cells");
  options.spaced = arguments.has("--spaced");
  options.sheet = arguments.text("--room-sheet");
  options.on_note = [&](const Message& line) { request.note_input(line, false); };
  if (looks_like_size(word)) {
    const Board board = parse_board(word);
    return {room_of(board, size_name(board.rows(), board.cols()), options.pitch, options.labels)};
  }
  if (request.lacks_input(word)) throw Error(msg::neither_size_nor_file(word));
  const std::unique_ptr<Input> file = request.open_text(word);
  std::vector<Room> rooms = read_rooms(*file, options);
  if (const std::optional<RoomGrid>& grid = rooms.front().grid; word == "-" && rooms.size() == 1) {
    if (grid) rooms.front().name = size_name(grid->rows, grid->cols);
  }
  return rooms;
}

// Seats are taken out after they are labelled, so that the others keep their numbers.
void break_and_mend(const Arguments& arguments, std::vector<Room>& rooms) {
  const auto apply = [&](std::string_view flag, const auto& change) {
    try {
      change(rooms, texts(arguments, flag));
    } catch (const Error& error) {
      throw Error(msg::about(flag, error.message()));
    }
  };
  apply("--mended", mend_seats);
  std::set<Cell> missing;
  arguments.all("--missing", [&](std::string_view text) {
    const std::optional<RoomGrid>& grid = rooms.front().grid;
    if (rooms.size() > 1 || !grid) throw Error(msg::missing_needs_one_grid());
    const Cell cell = parse_cell(text);
    Board(grid->rows, grid->cols).remove(cell);  // refuses one that is off the grid
    return missing.insert(cell).second;
  });
  std::vector<std::string> labels;
  for (const RoomSeat& seat : rooms.front().seats) {
    if (missing.contains(seat.cell)) labels.push_back(seat.label);
  }
  break_seats(rooms, labels);
  apply("--broken", break_seats);
}

std::vector<Room> rooms_from(Request& request, const RoomOptions& options) {
  std::vector<Room> rooms;
  std::set<std::string> names;
  for (const std::string& word : texts(request.arguments(), kRooms)) {
    for (Room& room : rooms_of_word(request, word, options)) {
      const std::string name = room.name;
      for (int copy = 2; !names.insert(room.name).second; ++copy) {
        room.name = name + "-" + std::to_string(copy);
      }
      rooms.push_back(std::move(room));
    }
  }
  return rooms;
}

void take_rooms(Request& request, const std::optional<SavedPlan>& kept, PlanTerms& terms) {
  const Arguments& arguments = request.arguments();
  if (arguments.has(kRooms)) {
    std::vector<Room> rooms = rooms_from(request, terms.room_options);
    keep_broken(terms, rooms);
    terms.problem.rooms = std::move(rooms);
  } else if (!kept) {
    throw Error(msg::rooms_or_plan_needed());
  } else if (terms.problem.rooms.empty()) {
    throw Error(msg::about(kept->source, msg::kept_plan_has_no_rooms()));
  }
  break_and_mend(arguments, terms.problem.rooms);
}

void take_rules(const Arguments& arguments, ExamProblem& problem) {
  if (arguments.has("--rule") || arguments.has("--min-distance")) {
    problem.rule = arguments.get("--rule", parse_rule);
    problem.min_distance = arguments.get("--min-distance", parse_positive_number);
  }
  problem.walkways =
      arguments.has("--walkways") || (problem.walkways && !arguments.has("--no-walkways"));
  if (arguments.has("--people") || arguments.has("--roster")) {
    problem.people = arguments.number("--people", 1, kMaxSeats);
  }
  problem.fill = arguments.get("--fill", parse_fill).value_or(problem.fill);
  problem.spare = arguments.number("--spare", 0, kMaxSeats).value_or(problem.spare);
  problem.seed = given_seed(arguments).value_or(problem.seed);
}

void take_roster(Request& request, const std::optional<SavedPlan>& kept, PlanTerms& terms) {
  const Arguments& arguments = request.arguments();
  RosterOptions& options = terms.roster_options;
  if (arguments.has("--id-column") || arguments.has("--name-column")) {
    options.no_header = options.no_header && !arguments.has("--roster");
    if (arguments.has("--roster")) options.id_column = options.name_column = "";
  }
  options.no_header = options.no_header || arguments.has("--no-header");
  options.id_column = arguments.text("--id-column", options.id_column);
  options.name_column = arguments.text("--name-column", options.name_column);
  options.pin_column = arguments.text("--pin-column", options.pin_column);
  if (arguments.has("--apart")) options.apart = texts(arguments, "--apart");
  if (arguments.has("--show")) options.show = texts(arguments, "--show");
  options.sheet = arguments.text("--sheet");
  options.on_note = request.on_note();

  std::optional<Roster>& roster = terms.problem.roster;
  if (arguments.has("--roster")) {
    roster = read_roster(*request.open_text(arguments.text("--roster")), options);
  } else if (kept && !arguments.has("--people")) {
    roster = people_of(*kept, terms);
  }
  if (const std::vector<Room>& rooms = terms.problem.rooms; roster) {
    return request.note_input(describe(*roster, rooms), has_unused_wishes(*roster, rooms));
  }
  for (const std::string_view flag :
       {"--id-column", "--name-column", "--pin-column", "--apart", "--show"}) {
    arguments.require_with(flag, {"--roster"});
  }
}

// What is given replaces what a kept plan holds.
ExamProblem exam_problem(Request& request, std::optional<SavedPlan> kept = {}) {
  const Arguments& arguments = request.arguments();
  PlanTerms terms = kept ? terms_of(*kept, arguments.get("--pitch", parse_pitch)) : PlanTerms{};
  take_rules(arguments, terms.problem);
  take_rooms(request, kept, terms);
  take_roster(request, kept, terms);
  terms.problem.keep = std::move(kept);
  return std::move(terms.problem);
}

bool asks_for_bare_grid(const Arguments& arguments) {
  const std::initializer_list<std::string_view> flags{
      "--walkways", "--broken",    "--room-form",   "--room-sheet", "--people", "--roster",
      "--keep",     "--id-column", "--name-column", "--pin-column", "--apart",  "--show"};
  const Pitch pitch = arguments.get("--pitch", parse_pitch).value_or(Pitch{});
  return texts(arguments, kRooms).size() == 1 && pitch.x == 1 && pitch.y == 1 &&
         arguments.get("--labels", parse_labels) != Labels::Snake &&
         std::none_of(flags.begin(), flags.end(), [&](auto flag) { return arguments.has(flag); });
}

// A size, or a drawing that may have more places than a plan can list.
bool is_read_as_board(const Request& request, const std::string& word) {
  return looks_like_size(word) || (word.ends_with(".txt") && request.input_size(word) > kMaxSeats);
}

}  // namespace

ExamProblem seat_request(Request& request, std::optional<SavedPlan> kept) {
  const Arguments& arguments = request.arguments();
  arguments.require_at_most_one({"--rule", "--min-distance"});
  arguments.require_at_most_one({"--people", "--roster"});
  arguments.require_at_most_one({"--walkways", "--no-walkways"});
  arguments.require_with("--mended", {"--keep"});
  for (const std::string_view flag : {"--sheet", "--no-header"}) {
    arguments.require_with(flag, {"--roster"});
  }
  for (const std::string_view flag : {"--fill", "--spare"}) {
    arguments.require_with(flag, {"--people", "--roster", "--keep"});
  }
  if (arguments.has("--keep")) {
    for (const std::string_view flag :
         {"--labels", "--cells", "--spaced", "--room-form", "--room-sheet"}) {
      arguments.require_with(flag, {kRooms});
    }
    if (!kept) kept = read_plan(*request.open_text(arguments.text("--keep")));
  }
  if (!asks_for_bare_grid(arguments)) return exam_problem(request, std::move(kept));

  const std::string word = arguments.text(kRooms);
  if (is_read_as_board(request, word)) {
    const std::string name =
        looks_like_size(word) ? "" : std::filesystem::path(word).stem().string();
    ExamProblem problem{{bare_room(board_from(request, word), name)}};
    take_rules(arguments, problem);
    // A plan stores missing seats as broken ones, where it can list them.
    const bool is_small = board_of(problem.rooms.front()).bounds().area() <= kMaxSeats;
    if (!arguments.has("--missing") || !is_small) return problem;
  }
  ExamProblem problem = exam_problem(request);
  if (Room& room = problem.rooms.front(); problem.rooms.size() == 1 && is_lettered(room)) {
    room.board = board_of(room);
  }
  return problem;
}

}  // namespace qipan::request
