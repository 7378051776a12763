// A seating plan as JSON, which is also the file that `--keep` and `check seat` read.

#include "api/exam_writers.hpp"
#include "io/names.hpp"
#include "io/seating/plan_file.hpp"
#include "io/seating/stored_problem.hpp"

namespace qipan::api {
namespace {

constexpr std::array<std::string_view, 3> kAdjacencyNames{"beside", "behind", "other"};

class PlanJson {
 public:
  PlanJson(const ExamPlan& plan, io::JsonWriter& json, Budget& budget)
      : plan_(plan), json_(json), budget_(budget) {}

  void write_figures() {
    json_.field("version", io::kPlanVersion);
    if (const std::vector<Room>& rooms = plan_.problem.rooms; rooms.size() == 1) {
      if (const std::optional<RoomGrid>& grid = rooms.front().grid) {
        json_.field("rows", grid->rows);
        json_.field("cols", grid->cols);
      }
    }
    json_.field("seats", plan_.seats.value);
    json_.field("used", plan_.used.value);
    json_.field("removed", plan_.removed.value);
    json_.field("bound", plan_.bound.value);
    write_distance(plan_.min_distance);
    if (!plan_.farthest_sum.empty()) json_.field("farthest_sum", plan_.farthest_sum);
    if (plan_.distance_bound) json_.field("distance_bound", *plan_.distance_bound);
    if (plan_.every_other_seat) json_.field("every_other_seat", *plan_.every_other_seat);
    if (plan_.shortfall > 0) json_.field("shortfall", plan_.shortfall);
    if (plan_.fitting_distance) json_.field("fitting_distance", *plan_.fitting_distance);
    if (plan_.layout) return;
    std::size_t room = 0;
    write_list("rooms", plan_.rooms, [&](const RoomFigures& figures) {
      json_.field("name", plan_.problem.rooms[room++].name);
      json_.field("seats", figures.seats);
      json_.field("used", figures.used);
      json_.field("spare", figures.spare);
      write_distance(figures.min_distance);
    });
  }

  void write_seats() {
    json_.key("chosen").open('[');
    const auto write_used = [&](const Room& room, const RoomSeat& seat, auto person) {
      json_.on_new_line().open('{');
      write_seat(room, seat);
      write_person(person);
      json_.close();
    };
    pass_on_stop(for_each_seat(plan_, write_used, budget_.remaining()));
    json_.close();
    if (plan_.problem.spare > 0 || !plan_.spare.empty()) {
      write_list("spare", plan_.spare, [&](SeatIndex at) { write_seat(at); });
    }
    if (const std::optional<Roster>& roster = plan_.problem.roster;
        roster && !roster->group_columns.empty()) {
      write_list("close_pairs", plan_.close_pairs, [&](const ClosePair& pair) {
        write_object("first", [&] { write_chosen(plan_.chosen[pair.first]); });
        write_object("second", [&] { write_chosen(plan_.chosen[pair.second]); });
        json_.field("distance", pair.distance);
        json_.field("adjacency", io::entry(kAdjacencyNames, pair.adjacency));
        json_.key("columns").open('[');
        for (const std::size_t group : pair.groups) {
          json_.value(roster->columns[roster->group_columns[group]]);
        }
        json_.close();
      });
    }
    if (!plan_.problem.keep) return;
    const auto write_one = [&](const SeatChange& change) { write_change(change); };
    write_list("moved", plan_.moved, write_one);
    write_list("added", plan_.added, write_one);
    write_list("left", plan_.left, write_one);
    json_.key("fewest_moves").literal(plan_.fewest_moves ? "true" : "false");
  }

 private:
  template <class Item, class Write>
  void write_list(std::string_view key, const std::vector<Item>& items, Write write_fields) {
    json_.key(key).open('[');
    for (const Item& item : items) {
      budget_.tick();
      json_.on_new_line().open('{');
      write_fields(item);
      json_.close();
    }
    json_.close();
  }

  void write_object(std::string_view key, const std::function<void()>& write_fields) {
    json_.key(key).open('{');
    write_fields();
    json_.close();
  }

  void write_distance(std::optional<double> distance) {
    if (distance) {
      json_.field("min_distance", *distance);
    } else {
      json_.key("min_distance").literal("null");
    }
  }

  void write_seat(SeatIndex at) { write_seat(plan_.problem.rooms[at.room], plan_.seat_at(at)); }

  void write_seat(const Room& room, const RoomSeat& seat) {
    json_.field("room", room.name);
    json_.field("label", seat.label);
    json_.field("x", seat.x);
    json_.field("y", seat.y);
  }

  void write_person(const std::vector<std::string>& columns,
                    const std::vector<std::string>& values) {
    if (columns.empty()) return;
    write_object("person", [&] {
      for (std::size_t index = 0; index < columns.size(); ++index) {
        json_.field(columns[index], values[index]);
      }
    });
  }

  void write_person(std::optional<std::size_t> person) {
    const std::optional<Roster>& roster = plan_.problem.roster;
    if (roster && person) write_person(roster->columns, roster->people[*person].values);
  }

  void write_chosen(const ChosenSeat& chosen) {
    write_seat(chosen.at);
    write_person(chosen.person);
  }

  void write_change(const SeatChange& change) {
    write_person(change.person);
    if (change.from) {
      const SavedSeat& from = *change.from;
      if (!change.person) write_person(from.columns, from.values);
      write_object("from", [&] {
        json_.field("room", from.room);
        json_.field("label", from.label);
      });
    }
    if (change.to) write_object("to", [&, to = *change.to] { write_seat(to); });
  }

  const ExamPlan& plan_;
  io::JsonWriter& json_;
  Budget& budget_;
};

}  // namespace

void write_plan_json(const ExamPlan& plan, bool summary, io::JsonWriter& json, Budget& budget) {
  PlanJson writer(plan, json, budget);
  writer.write_figures();
  if (summary) return;
  writer.write_seats();
  if (has_layout(plan)) io::write_stored_problem(plan.problem, json);
}

}  // namespace qipan::api
