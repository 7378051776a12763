// Tables of seats: what is said of their columns, and which seats are one row.

#include <cmath>

#include "board/room_rows.hpp"
#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

using RowNumbers = std::vector<std::int64_t>;

// Three arcs of five seats round the stage, from the back one, whose names do not sort by position.
std::string arcs(bool names_rows) {
  std::string text = names_rows ? "label,x,y,row\n" : "label,x,y\n";
  int seat = 0;
  for (const auto& [name, radius] : {std::pair("B", 7), std::pair("Z", 6), std::pair("AA", 5)}) {
    for (int step = -2; step <= 2; ++step) {
      text += 'S' + std::to_string(++seat) + ',' + std::to_string(radius * std::sin(0.35 * step)) +
              ',' + std::to_string(radius * std::cos(0.35 * step));
      text += names_rows ? std::string(",") + name + '\n' : "\n";
    }
  }
  return text;
}

TEST(SeatTables, OneLineSaysWhatWasRead) {
  std::string notes;
  room_from("排,座位号,x,y,Lefty,损坏,备注\nA,1,0,0,是,,靠门\nA,2,1,0,,是\nB,1,0,1\n", "hall.csv",
            {.on_note = [&](const Message& note) { notes += note.english + '\n'; }});
  EXPECT_EQ(notes,
            "hall.csv: 2 seats; columns: label = 座位号, x, y, row = 排, 损坏; attributes: Lefty; "
            "broken: A2; not used: 备注\n");
}

TEST(SeatTables, ASlipAmongYesAndNoIsRefused) {
  EXPECT_TRUE(has(error_of([] { room_from("label,x,y,socket\nA,0,0,yes\nB,1,0,no\nC,2,0,ys\n"); }),
                  "room.csv:4: 'ys' in column 'socket'"));
  EXPECT_TRUE(room_from("label,x,y,floor\nA,0,0,1\nB,1,0,1\nC,2,0,2\n").attributes.empty());
}

TEST(SeatTables, HiddenSeatsNeedTheFlag) {
  const std::string bytes = read_file(data_path("rooms-libreoffice.xlsx"));
  const auto rooms_with = [&](HiddenRows hidden) {
    StringInput input(bytes);
    input.set_reading({.hidden_rows = hidden});
    return read_rooms(input);
  };
  EXPECT_TRUE(has(error_of([&] { rooms_with(HiddenRows::Refuse); }), "--hidden-rows"));
  EXPECT_EQ(rooms_with(HiddenRows::Skip).at(1).seats.size(), 2U);
  const std::vector<Room> rooms = rooms_with(HiddenRows::Read);
  ASSERT_EQ(rooms.size(), 2U);
  std::string labels;
  for (const RoomSeat& seat : rooms[0].seats)
    labels += seat.label + '@' + std::to_string(seat.cell.col) + ' ';
  EXPECT_EQ(labels, "001@0 002@1 003@3 004@0 006@3 ");
  EXPECT_EQ(rooms[1].name, "礼堂");
  ASSERT_EQ(rooms[1].seats.size(), 3U);
  EXPECT_EQ(rooms[1].seats[1].label, "A2");
  EXPECT_EQ(rooms[1].seats[1].x, 0.6);
  EXPECT_EQ(rooms[1].seats[1].attributes, std::vector<std::string>{"lefty"});
}

TEST(RoomRows, ABrokenRowIsStillARow) {
  EXPECT_EQ(rows_of(room_from("label,x,y,broken\nA,0,0\nB,0,1,yes\nC,0,2\n")), (RowNumbers{0, 2}));
  Room by_hand{"r", {{"A1", 0, 0}, {"A2", 1, 0}, {"C1", 0, 2}, {"C2", 1, 2}}};
  by_hand.broken = {{"B1", 0, 1}, {"B2", 1, 1}};
  EXPECT_EQ(rows_of(by_hand), (RowNumbers{0, 0, 2, 2}));
  const ExamPlan plan = plan_exam({.rooms = {by_hand}, .walkways = true, .people = 4});
  EXPECT_EQ(plan.status, Status::Solved);
  EXPECT_EQ(plan.used, 4U);
}

TEST(RoomRows, NamedRowsGoByTheirPlaceFromTheFront) {
  const Room room = room_from(arcs(true));
  EXPECT_EQ(rows_of(room), (RowNumbers{2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0}));
  EXPECT_EQ(plan_exam({.rooms = {room}, .min_distance = 0.1, .walkways = true}).used, 10U);
}

TEST(RoomRows, OnlyStraightRowsNeedNoNames) {
  for (const std::string& text :
       {arcs(false), std::string("label,x,y\nA,0,0\nB,3,0.5\nC,0,1\nD,3,1.5\n")}) {
    EXPECT_TRUE(has(error_of([&] { require_rows(room_from(text)); }), "a column 'row'")) << text;
  }
  const Room staggered =
      room_from("label,x,y\nA,0,0.3\nB,2,0.30000000000000004\nC,1,1.2\nD,0,2.1\n");
  EXPECT_NO_THROW(require_rows(staggered));
  EXPECT_EQ(rows_of(staggered), (RowNumbers{0, 0, 1, 2}));
}

}  // namespace
}  // namespace qipan::test
