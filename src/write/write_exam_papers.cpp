// A seating plan as what is printed.

#include <algorithm>

#include "board/room_needs.hpp"
#include "draw/papers/papers.hpp"
#include "messages/papers.hpp"
#include "write/exam_writers.hpp"

namespace qipan::writing {
namespace {

std::string heading_of(const Roster& roster, const std::vector<std::size_t>& columns) {
  std::string heading;
  for (const std::size_t column : columns) {
    heading += (heading.empty() ? "" : " / ") + io::on_one_line(roster.columns[column]);
  }
  return heading;
}

// Less those that are printed anyway.
std::vector<std::size_t> shown_columns(const Roster& roster) {
  std::vector<std::size_t> shown;
  for (const std::size_t column : roster.shown_columns) {
    if (!has_column(roster.id_columns, column) && !has_column(roster.name_columns, column) &&
        !has_column(shown, column)) {
      shown.push_back(column);
    }
  }
  return shown;
}

// This is the only way from a roster to paper, so what it leaves behind stays private.
void add_names(const ExamPlan& plan, const Roster& roster, draw::Papers& papers, Budget& budget) {
  const bool has_only_ids = roster.name_columns.empty() && !roster.id_columns.empty();
  const bool has_ids = std::any_of(roster.people.begin(), roster.people.end(),
                                   [](const Person& person) { return person.id != person.name; });
  const std::vector<std::size_t> shown = shown_columns(roster);
  papers.has_names = true;
  papers.name_heading =
      has_only_ids ? heading_of(roster, roster.id_columns) : msg::paper_name().in(papers.language);
  if (has_ids) papers.id_heading = heading_of(roster, roster.id_columns);
  for (const std::size_t column : shown) {
    papers.shown_headings.push_back(heading_of(roster, {column}));
  }
  for (const ChosenSeat& chosen : plan.chosen) {
    if (!chosen.person) continue;
    budget.tick();
    const Person& person = roster.people[*chosen.person];
    draw::Sitter& sitter = papers.rooms[chosen.at.room].sitters[chosen.at.seat];
    sitter.name = io::on_one_line(person.name);
    sitter.family_name = io::on_one_line(person.family_name);
    if (has_ids) sitter.id = io::on_one_line(person.id);
    for (const std::size_t column : shown) {
      sitter.shown.push_back(io::on_one_line(person.values[column]));
    }
  }
  for (const std::vector<SeatChange>* changes : {&plan.moved, &plan.added, &plan.left}) {
    for (const SeatChange& change : *changes) {
      const auto [name, id] = person_of(plan, change);
      papers.changes.push_back(
          {io::on_one_line(name), has_ids ? io::on_one_line(id) : "",
           change.from ? place_of(plan, change.from->room, change.from->label) : "–",
           change.to ? place_of(plan, *change.to) : "–"});
    }
  }
}

draw::Papers papers_of(const ExamPlan& plan, Language language, Budget& budget) {
  draw::Papers papers{language};
  const std::vector<Room>& rooms = plan.problem.rooms;
  for (std::size_t room = 0; room < rooms.size(); ++room) {
    papers.rooms.push_back(
        {&rooms[room], std::vector<draw::Sitter>(rooms[room].seats.size()), plan.rooms.at(room)});
  }
  for (const ChosenSeat& chosen : plan.chosen) {
    papers.rooms[chosen.at.room].sitters[chosen.at.seat].use = draw::SeatUse::Used;
  }
  for (const SeatIndex at : plan.spare)
    papers.rooms[at.room].sitters[at.seat].use = draw::SeatUse::Spare;
  if (plan.problem.roster) add_names(plan, *plan.problem.roster, papers, budget);
  return papers;
}

}  // namespace

void write_plan_papers(const ExamPlan& plan, const WriteOptions& options, Output& output,
                       Budget& budget) {
  if (plan.seats > draw::kMaxPrintedSeats) {
    throw Error(msg::too_many_to_draw(plan.seats, draw::kMaxPrintedSeats));
  }
  // A seat's sitter and place on the chart; a person's keys and rows in the lists.
  constexpr std::uint64_t kBytesPerSeat = 200;
  constexpr std::uint64_t kBytesPerPerson = 600;
  budget.require_memory(
      static_cast<std::uint64_t>(kBytesPerSeat * plan.seats + kBytesPerPerson * plan.used));
  const draw::Papers papers = papers_of(plan, options.language, budget);
  const Message remark = options.format == Format::Pdf
                             ? draw::print_papers(papers, output, budget)
                             : draw::paint_charts(papers, options.format, output, budget);
  if (!remark.empty()) note(options, remark);
}

}  // namespace qipan::writing
