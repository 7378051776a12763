#include "seat_json.hpp"

#include <algorithm>
#include <cmath>

namespace qipan::web {
namespace {

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <class Value>
std::optional<Value> unless_null(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

template <class Item, class Convert>
Json list_json(const std::vector<Item>& items, Convert convert) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(convert(item));
  return list;
}

Json place_json(const ExamPlan& plan, SeatIndex at, std::optional<std::size_t> person = {}) {
  return {{"room", at.room},
          {"seat", at.seat},
          {"label", plan.seat_at(at).label},
          {"person", or_null(person)}};
}

SeatIndex place_from(const Json& json) {
  return {json.at("room").get<std::size_t>(), json.at("seat").get<std::size_t>()};
}

Json change_json(const ExamPlan& plan, const SeatChange& change) {
  Json from;
  if (const std::optional<SavedSeat>& seat = change.from) {
    from = {{"room", seat->room},
            {"label", seat->label},
            {"columns", seat->columns},
            {"values", seat->values}};
  }
  return {{"person", or_null(change.person)},
          {"from", from},
          {"to", change.to ? place_json(plan, *change.to) : Json()}};
}

void add_change(ExamPlan& plan, const Json& json) {
  SeatChange change{unless_null<std::size_t>(json.at("person"))};
  if (const Json& from = json.at("from"); !from.is_null()) {
    change.from = SavedSeat{.room = from.at("room").get<std::string>(),
                            .label = from.at("label").get<std::string>(),
                            .columns = from.at("columns").get<std::vector<std::string>>(),
                            .values = from.at("values").get<std::vector<std::string>>()};
  }
  if (!json.at("to").is_null()) change.to = place_from(json.at("to"));
  (!change.from ? plan.added : change.to ? plan.moved : plan.left).push_back(change);
}

// For each desk, the farthest other. On a grid that is always at an end of its row.
Json partners_json(const ExamPlan& plan) {
  const auto seat = [&](std::size_t desk) -> const RoomSeat& {
    return plan.seat_at(plan.chosen[desk].at);
  };
  const std::size_t desks = plan.chosen.size();
  std::vector<std::size_t> ends;
  for (std::size_t desk = 0; desk < desks; ++desk) {
    if (desk == 0 || desk + 1 == desks || seat(desk - 1).y != seat(desk + 1).y)
      ends.push_back(desk);
  }
  Json partners = Json::array();
  for (std::size_t desk = 0; desk < desks && desks > 1; ++desk) {
    const auto away = [&](std::size_t other) {
      return std::hypot(seat(other).x - seat(desk).x, seat(other).y - seat(desk).y);
    };
    const std::size_t partner = *std::max_element(
        ends.begin(), ends.end(), [&](std::size_t a, std::size_t b) { return away(a) < away(b); });
    partners.push_back({desk, partner, away(partner)});
  }
  return partners;
}

}  // namespace

Json room_json(const Room& room, bool bare) {
  const bool omits_labels = bare && is_lettered(room);
  const auto seat_json = [&](const RoomSeat& seat) {
    Json fields =
        Json::array({omits_labels ? "" : seat.label, room.grid ? Json(seat.cell.col) : Json(seat.x),
                     room.grid ? Json(seat.cell.row) : Json(seat.y), seat.attributes});
    if (seat.row) fields.push_back(*seat.row);
    return fields;
  };
  return {{"name", room.name},
          {"grid", room.grid ? Json::array({room.grid->rows, room.grid->cols}) : Json()},
          {"attributes", room.attributes},
          {"seats", list_json(room.seats, seat_json)}};
}

Room room_from(const Json& json, Pitch pitch, Labels labels) {
  Room room{json.at("name").get<std::string>()};
  json.at("attributes").get_to(room.attributes);
  if (const Json& size = json.at("grid"); !size.is_null()) {
    room.grid = {size.at(0).get<std::int64_t>(), size.at(1).get<std::int64_t>(), pitch};
  }
  for (const Json& fields : json.at("seats")) {
    RoomSeat seat{fields.at(0).get<std::string>(), fields.at(1).get<double>(),
                  fields.at(2).get<double>()};
    fields.at(3).get_to(seat.attributes);
    if (fields.size() > 4) seat.row = fields[4].get<std::int64_t>();
    if (room.grid) {
      seat.cell = {static_cast<std::int64_t>(seat.y), static_cast<std::int64_t>(seat.x)};
      seat.x *= pitch.x;
      seat.y *= pitch.y;
    }
    room.seats.push_back(std::move(seat));
  }
  if (room.grid && !room.seats.empty() && room.seats.front().label.empty()) {
    return room_of(board_of(room), room.name, pitch, labels);
  }
  require_valid(room);
  return room;
}

Json plan_json(const ExamPlan& plan) {
  Json json = outcome_json(plan);
  json["notes"] = plan.notes;
  json["seats"] = static_cast<std::size_t>(plan.seats);
  json["bound"] = static_cast<std::size_t>(plan.bound);
  json["minDistance"] = or_null(plan.min_distance);
  json["distanceBound"] = or_null(plan.distance_bound);
  json["fittingDistance"] = or_null(plan.fitting_distance);
  json["everyOtherSeat"] = or_null(plan.every_other_seat);
  json["farthestSum"] = plan.farthest_sum;
  json["partners"] = plan.farthest_sum.empty() ? Json::array() : partners_json(plan);
  json["chosen"] = list_json(plan.chosen, [&](const ChosenSeat& chosen) {
    return place_json(plan, chosen.at, chosen.person);
  });
  json["spare"] = list_json(plan.spare, [&](SeatIndex at) { return place_json(plan, at); });
  json["rooms"] = list_json(plan.rooms, [](const RoomFigures& room) {
    return Json::array({room.seats, room.used, room.spare, or_null(room.min_distance)});
  });
  json["closePairs"] = list_json(plan.close_pairs, [](const ClosePair& pair) {
    return Json::array({pair.first, pair.second, pair.distance, pair.adjacency, pair.groups});
  });
  json["fewestMoves"] = plan.fewest_moves;
  json["changes"] = plan.problem.keep ? Json::array() : Json();
  for (const std::vector<SeatChange>* changes : {&plan.moved, &plan.added, &plan.left}) {
    for (const SeatChange& change : *changes) json["changes"].push_back(change_json(plan, change));
  }
  return json;
}

ExamPlan plan_from(const Json& json, ExamProblem problem) {
  ExamPlan plan;
  plan.problem = std::move(problem);
  if (json.at("status") != "solved") {
    plan.status = Status::Stopped;
    json.at("reason").at("en").get_to(plan.reason.english);
    json.at("reason").at("zh").get_to(plan.reason.chinese);
  }
  plan.seats = json.at("seats").get<std::size_t>();
  plan.bound = json.at("bound").get<std::size_t>();
  plan.min_distance = unless_null<double>(json.at("minDistance"));
  plan.distance_bound = unless_null<double>(json.at("distanceBound"));
  plan.every_other_seat = unless_null<std::size_t>(json.at("everyOtherSeat"));
  json.at("farthestSum").get_to(plan.farthest_sum);
  for (const Json& place : json.at("chosen")) {
    plan.chosen.push_back({place_from(place), unless_null<std::size_t>(place.at("person"))});
  }
  plan.used = plan.chosen.size();
  plan.removed = plan.seats - plan.used;
  for (const Json& place : json.at("spare")) plan.spare.push_back(place_from(place));
  for (const Json& room : json.at("rooms")) {
    plan.rooms.push_back({room.at(0).get<std::size_t>(), room.at(1).get<std::size_t>(),
                          room.at(2).get<std::size_t>(), unless_null<double>(room.at(3))});
  }
  for (const Json& pair : json.at("closePairs")) {
    plan.close_pairs.push_back({pair.at(0).get<std::size_t>(), pair.at(1).get<std::size_t>(),
                                pair.at(2).get<double>(), pair.at(3).get<Adjacency>(),
                                pair.at(4).get<std::vector<std::size_t>>()});
  }
  json.at("fewestMoves").get_to(plan.fewest_moves);
  if (!json.at("changes").is_null()) plan.problem.keep = SavedPlan{};
  for (const Json& change : json.at("changes")) add_change(plan, change);
  return plan;
}

}  // namespace qipan::web
