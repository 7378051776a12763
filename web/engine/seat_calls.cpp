// Exam rooms: reading them and their roster, planning, judging changes by hand, and the files.
//
// Rooms come as `data.rooms` and not as files, so that a link holds their seats and nothing else.

#include <algorithm>
#include <chrono>

#include "calls.hpp"
#include "messages/papers.hpp"
#include "qipan/parse.hpp"
#include "request/seat_request.hpp"
#include "seat_json.hpp"

namespace qipan::web {
namespace {

ExamProblem problem_of_flags(Question& question) {
  std::optional<SavedPlan> kept;
  if (question.arguments().has("--keep")) {
    kept = read_plan(*question.open_text(question.arguments().text("--keep")));
    kept->problem.clear();  // the page's fields show all the rules that hold
  }
  return std::get<ExamProblem>(request::seat_request(
      question, [](const SeatProblem& /*any*/) { return false; }, std::move(kept)));
}

ExamProblem problem_with_rooms(Question& question) {
  const request::Arguments& flags = question.arguments();
  const Pitch pitch = flags.get("--pitch", parse_pitch).value_or(Pitch{});
  const Labels labels = flags.get("--labels", parse_labels).value_or(Labels::Letters);
  ExamProblem problem = problem_of_flags(question);
  problem.rooms.clear();
  for (const Json& room : question.data().at("rooms"))
    problem.rooms.push_back(room_from(room, pitch, labels));
  if (const std::string saved = question.data().value("saved", ""); !saved.empty()) {
    try {
      keep_broken(terms_of(read_plan(*question.open_text(saved))), problem.rooms);
    } catch (const Error&) {
      // The rooms are still shown, and planning says what is wrong with the file.
      if (flags.has("--keep")) throw;
    }
  }
  return problem;
}

// A table of seats may have a column `id`, but it has no names.
bool holds_people(Question& question, const std::string& file) {
  try {
    const Roster roster = read_roster(*question.open_text(file), {.pin_column = "none"});
    const auto is_x = [](const std::string& heading) { return heading == "x" || heading == "X"; };
    return !roster.name_columns.empty() ||
           std::none_of(roster.columns.begin(), roster.columns.end(), is_x);
  } catch (const Error&) {
    return false;
  }
}

// The rooms of the files; or the first file that lists people, who must stay out of links.
Json rooms_of_files(Question& question) {
  for (const std::string& file :
       question.arguments().all("ROOMS...", [](const std::string& name) { return name; })) {
    if (holds_people(question, file)) return {{"roster", file}};
  }
  Json rooms = Json::array();
  for (const Room& room : problem_of_flags(question).rooms) rooms.push_back(room_json(room, true));
  return {{"rooms", rooms}};
}

Json labelled_rooms(Question& question) {
  Json rooms = Json::array();
  for (const Room& room : problem_with_rooms(question).rooms)
    rooms.push_back(room_json(room, false));
  return rooms;
}

Json roster_table(Question& question) {
  const Roster roster = problem_of_flags(question).roster.value_or(Roster{});
  Json table{{"columns", roster.columns},
             {"idColumns", roster.id_columns},
             {"nameColumns", roster.name_columns},
             {"pinColumns", Json::array()}};
  for (const std::optional<std::size_t> column : {roster.room_column, roster.seat_column}) {
    if (column) table["pinColumns"].push_back(*column);
  }
  for (const Person& person : roster.people) {
    table["people"].push_back(person.values);
    table["ids"].push_back(person.id);
    table["names"].push_back(person.name);
  }
  return table;
}

// Only ending its worker stops a search, so it runs in ever longer rounds and posts the plan of
// each. A round that ends early gives what the command line does.
Json plan_in_rounds(Question& question) {
  constexpr double kFirstSeconds = 0.25;
  constexpr double kGrowth = 5;
  constexpr double kEarly = 0.75;  // of a round; the planner holds a fifth back for `--apart`
  const ExamProblem problem = problem_with_rooms(question);
  const Limits whole = question.limits();
  const double allowed = whole.seconds.value_or(request::kDefaultSeatSeconds);
  const auto spent = [start = std::chrono::steady_clock::now()] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  Limits round = whole;
  // A search may end at any moment, so the time that is allowed is no total.
  round.on_progress = [&](const Progress& /*own*/) {
    whole.on_progress({static_cast<std::uint64_t>(1000 * spent())});
  };
  for (double seconds = kFirstSeconds;; seconds *= kGrowth) {
    const double began = spent();
    const bool is_last = allowed - began < 3 * seconds;
    round.seconds = is_last ? std::max(allowed - began, seconds / kGrowth) : seconds;
    ExamPlan plan = plan_exam(problem, round);
    if (problem.roster) plan.notes.push_back(describe(*problem.roster, problem.rooms));
    if (is_last || spent() - began < kEarly * seconds) return plan_json(plan);
    Question::post_best(plan_json(plan));
  }
}

// The plan's file is the page's own, so its name and lines are taken out of the fault's words.
Json fault_json(const Fault& fault, const std::string& file) {
  Message words = fault.message;
  Json lines = Json::array({fault.line});
  const auto strip = [&](const Message& frame) {
    for (const auto text : {&Message::english, &Message::chinese}) {
      const std::size_t at = (words.*text).rfind(frame.*text);
      if (at == std::string::npos) return false;
      (words.*text).erase(at, (frame.*text).size());
    }
    return true;
  };
  strip(fault.line == 0 ? msg::about(file, "") : msg::at_line(file, fault.line, ""));
  for (std::uint64_t line = 1; line < fault.line; ++line) {
    if (strip(msg::also_on_line("", line))) lines.push_back(line);
  }
  return {{"message", words}, {"lines", lines}};
}

// The referee's fault in the plan of `--keep`; or that plan, with its figures.
Json review_plan(Question& question) {
  const ExamProblem problem = problem_with_rooms(question);
  const std::string file = question.arguments().text("--keep");
  const Verdict verdict = check_seat(problem, *question.open_text(file));
  if (verdict.fault) return {{"fault", fault_json(*verdict.fault, file)}};
  ExamPlan plan = plan_exam(problem);
  plan.problem.keep.reset();
  return {{"plan", plan_json(plan)}};
}

// Attaches `data.plan` in `--format`.
Json write_plan(Question& question) {
  const WriteOptions options{.format = parse_format(question.arguments().text("--format")),
                             .language = question.language(),
                             .on_note = question.on_note()};
  StringOutput output;
  write(plan_from(question.data().at("plan"), problem_with_rooms(question)), output, options);
  Question::attach(output.text());
  return {};
}

}  // namespace

std::vector<Call> seat_calls() {
  return {{"seat.files", rooms_of_files}, {"seat.rooms", labelled_rooms},
          {"seat.roster", roster_table},  {"seat.plan", plan_in_rounds},
          {"seat.review", review_plan},   {"seat.write", write_plan}};
}

}  // namespace qipan::web
