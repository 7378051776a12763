// Exam rooms: reading them and their roster, planning, judging changes by hand, and the files.
//
// Rooms come as `data.rooms` and not as files, so that a link holds their seats and nothing else.

#include <algorithm>
#include <chrono>

#include "calls.hpp"
#include "request/seat_request.hpp"
#include "seat_json.hpp"

namespace qipan::web {
namespace {

ExamProblem problem_of_options(Question& question) {
  std::optional<SavedPlan> kept = kept_plan(question);
  if (kept) kept->problem.clear();  // the page's fields show all the rules that hold
  ExamProblem problem = exam_problem(question, std::move(kept));
  list_seats(problem.rooms);
  return problem;
}

ExamProblem problem_with_rooms(Question& question) {
  ExamProblem problem = problem_of_options(question);
  problem.rooms.clear();
  for (const Json& room : question.data().at("rooms"))
    problem.rooms.push_back(room_from(room, question[opt::pitch], question[opt::labels]));
  if (const std::string saved = question.data().value("saved", ""); !saved.empty()) {
    try {
      keep_broken(terms_of(read_plan(*question.open(saved))), problem.rooms);
    } catch (const Error&) {
      // The rooms are still shown, and planning says what is wrong with the file.
      if (question.has(opt::keep)) throw;
    }
  }
  return problem;
}

// A table of seats may have a column `id`, but it has no names.
bool holds_people(Question& question, const std::string& file) {
  try {
    const Roster roster = read_roster(*question.open(file), {.pin_column = "none"});
    const auto is_x = [](const std::string& heading) { return heading == "x" || heading == "X"; };
    return !roster.name_columns.empty() ||
           std::none_of(roster.columns.begin(), roster.columns.end(), is_x);
  } catch (const Error&) {
    return false;
  }
}

// The rooms of the files; or the first file that lists people, who must stay out of links.
Json rooms_of_files(Question& question) {
  for (const request::BoardSource& file : question.all(opt::rooms)) {
    if (holds_people(question, file.word)) return {{"roster", file.word}};
  }
  Json rooms = Json::array();
  for (const Room& room : problem_of_options(question).rooms)
    rooms.push_back(room_json(room, true));
  return {{"rooms", rooms}};
}

Json labelled_rooms(Question& question) {
  Json rooms = Json::array();
  for (const Room& room : problem_with_rooms(question).rooms)
    rooms.push_back(room_json(room, false));
  return rooms;
}

Json roster_table(Question& question) {
  const Roster roster = problem_of_options(question).roster.value_or(Roster{});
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

// Only ending its worker stops a search, so the best plan so far is posted now and then.
Json plan_rooms(Question& question) {
  const ExamProblem problem = problem_with_rooms(question);
  const auto described = [&](ExamPlan plan) {
    if (problem.roster) plan.notes.push_back(describe(*problem.roster, problem.rooms));
    return plan_json(plan);
  };
  question.set_default_time_limit(request::kDefaultSeatSeconds);
  Limits limits = question.limits();
  // A search may end at any moment, so the time that is allowed is no total.
  limits.on_progress = [show = limits.on_progress,
                        start = std::chrono::steady_clock::now()](const Progress& /*own*/) {
    const std::chrono::duration<double, std::milli> spent =
        std::chrono::steady_clock::now() - start;
    show({static_cast<std::uint64_t>(spent.count())});
  };
  return described(plan_exam(problem, limits,
                             [&](const ExamPlan& best) { Question::post_best(described(best)); }));
}

// The plan's file is the page's own, so its name and lines stay out of the fault's words.
Json fault_json(const Fault& fault) {
  Json lines = Json::array({fault.line});
  if (fault.other_line != 0) lines.push_back(fault.other_line);
  return {{"message", fault.what}, {"lines", lines}};
}

// The referee's fault in the plan of `--keep`; or that plan, with its figures.
Json review_plan(Question& question) {
  const ExamProblem problem = problem_with_rooms(question);
  const std::string file = question[opt::keep];
  const Verdict verdict = check_seat(problem, *question.open(file));
  if (verdict.fault) return {{"fault", fault_json(*verdict.fault)}};
  ExamPlan plan = plan_exam(problem);
  plan.problem.keep.reset();
  return {{"plan", plan_json(plan)}};
}

// Attaches `data.plan` in `--format`.
Json write_plan(Question& question) {
  auto plan = loaded<ExamPlan>(data_in(question.data().at("plan")));
  plan.problem = problem_with_rooms(question);
  if (question.data().at("plan").at("keeps").get<bool>()) plan.problem.keep.emplace();
  StringOutput output;
  write(plan, output, question.write_options());
  Question::attach(output.text());
  return {};
}

}  // namespace

std::vector<Call> seat_calls() {
  return {{"seat.files", rooms_of_files}, {"seat.rooms", labelled_rooms},
          {"seat.roster", roster_table},  {"seat.plan", plan_rooms},
          {"seat.review", review_plan},   {"seat.write", write_plan}};
}

}  // namespace qipan::web
