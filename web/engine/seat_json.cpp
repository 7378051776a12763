#include "seat_json.hpp"

#include <algorithm>
#include <cmath>

namespace qipan::web {
namespace {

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
    partners.push_back({{"first", desk}, {"second", partner}, {"distance", away(partner)}});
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
  Json seats = Json::array();
  for (const RoomSeat& seat : room.seats) seats.push_back(seat_json(seat));
  return {{"name", room.name},
          {"grid", room.grid ? Json::array({room.grid->rows, room.grid->cols}) : Json()},
          {"attributes", room.attributes},
          {"seats", seats}};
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
  Fields fields = fields_to_show(plan);
  std::erase_if(fields, [](const Field& field) { return field.name == "problem"; });
  Json json = record_of(fields, View::Stored);
  json["keeps"] = plan.problem.keep.has_value();
  json["partners"] = plan.farthest_sum.empty() ? Json::array() : partners_json(plan);
  const auto add_spot = [&](Json& to, const Json& index) {
    const SeatIndex at{index.at("room").get<std::size_t>(), index.at("seat").get<std::size_t>()};
    to["room"] = at.room;
    to["label"] = plan.seat_at(at).label;
  };
  for (Json& chosen : json["chosen"]) add_spot(chosen, chosen["at"]);
  for (Json& spare : json["spare"]) add_spot(spare, spare);
  for (const char* const changes : {"moved", "added"}) {
    for (Json& change : json[changes]) add_spot(change["to"], change["to"]);
  }
  return json;
}

}  // namespace qipan::web
