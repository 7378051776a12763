#include <sstream>

#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

using Strings = std::vector<std::string>;

std::string seats_of(const std::string& text, const std::string& file = "room.csv") {
  std::ostringstream out;
  for (const RoomSeat& seat : room_from(text, file).seats) {
    out << seat.label << '@' << seat.x << ',' << seat.y;
    for (const std::string& attribute : seat.attributes) out << '+' << attribute;
    out << ' ';
  }
  return out.str();
}

std::string room_error(const std::string& text) {
  return error_of([&] { room_from(text); });
}

SavedPlan plan_from(const std::string& text) {
  StringInput input(text, "plan");
  return read_plan(input);
}

TEST(RoomFiles, TablesComeInManyShapes) {
  for (const char* const text :
       {"label,x,y\nA1,0,0\nA2,0.6,1.5\n", "Hall 2\n\nY (m);X (m);Seat\n0;0;A1\n1,5;0,6;A2\n",
        "座位号,横坐标,纵坐标\nＡ１,0,0\nA2,０．６,1.5\n", "row,seat,x,y\nA,1,0,0\nA,2,0.6,1.5\n",
        "Feature,X,Y,Note\n,m,m\nA1,0,0,by the door\nA2,6e-1,+1.5\nTotal,0.6,1.5\n",
        "label x y\nA1   0 0\nA2 0.6 1.5\n",
        "label,x,y,broken\nA1,0,0\nA0,1,1,yes\nA2,0.6,1.5,no\n"}) {
    EXPECT_EQ(seats_of(text), "A1@0,0 A2@0.6,1.5 ") << text;
  }
  EXPECT_EQ(seats_of("row,seat,x,y,Lefty,aisle\n1,1,0,0,TRUE,FALSE\n1,2,1,0,是,x\n"),
            "1-1@0,0+lefty 1-2@1,0+lefty+aisle ");
  EXPECT_EQ(seats_of("label,x,y\nA,\"1,200\",0.5\n"), "A@1200,0.5 ");
  EXPECT_FALSE(room_from("label,x,y\nA1,0,0\n").grid);

  StringInput input("room,label,x,y\nEast,1,0,0\nWest,1,0,0\nEast,2,1,0\n");
  const std::vector<Room> rooms = read_rooms(input);
  ASSERT_EQ(rooms.size(), 2U);
  EXPECT_EQ(rooms[0].name, "East");
  EXPECT_EQ(rooms[0].seats.size(), 2U);
}

TEST(RoomFiles, FaultsNameTheFileTheLineAndTheCause) {
  EXPECT_TRUE(has(room_error("label,x,y\nA,0,0\nB,0,0\n"), "room.csv:3: seat B overlaps seat A"));
  EXPECT_TRUE(has(room_error("label,x,y\nA,0,0\n\nA,1,0\n"), "room.csv:4: seat A is repeated"));
  EXPECT_TRUE(has(room_error("Hall\nlabel,x\nA,0\n"), "room.csv:2: there is no column 'y'"));
  EXPECT_TRUE(has(room_error("学号,姓名\n1,张三\n2,李四\n"), "room.csv:1: there is no column 'x'"));
  EXPECT_TRUE(has(room_error("x,y\n0,0\n"), "room.csv:1: there is no column 'label'"));
  EXPECT_TRUE(has(room_error("label,east,north\nA,0,1\n"), "room.csv:1: there is no column 'x'"));
  EXPECT_TRUE(has(room_error("label,x,y\nA,1,2o\n"), "room.csv:2: '2o' in column 'y' is not a"));
  EXPECT_TRUE(has(room_error("label,x,y\nA,nan,0\n"), "room.csv:2: 'nan'"));
  EXPECT_TRUE(has(room_error("label,x,y\nA,\"1,200\",0\n"), "decimals or thousands"));
  EXPECT_TRUE(has(room_error("label,x,y\nA,0,5,1,5\n"), "room.csv:2: this row has 5 cells"));
  EXPECT_TRUE(has(room_error("label,x,y,lefty\nA,0,0,ys\n"), "room.csv:2: 'ys' in column 'lefty'"));
  EXPECT_TRUE(has(room_error("A1,A2\nB1,A1\n"), "room.csv:2:2: seat 'A1' is also on line 1"));
}

TEST(RoomFiles, ChartsAreToldFromTheirCaptions) {
  for (const char* const text : {"A1,,142A\nB1,B2,\n", "A1\t\t142A\nB1\tB2\n",
                                 "Room 101 in the old wing\n\n,Stage\nA1,aisle,142A\nB1,B2,#\n",
                                 ",1,2,3\nA,A1,,142A\nB,B1,B2\n", "第1排,A1,,142A\n第2排,B1,B2\n",
                                 ",B2,B1\n142A,,A1\n,讲台\n"}) {
    EXPECT_EQ(seats_of(text), "A1@0,0 142A@2,0 B1@0,1 B2@1,1 ") << text;
  }
  EXPECT_EQ(seats_of("1,4\n2,3\n"), "1@0,0 4@1,0 2@0,1 3@1,1 ");
  EXPECT_EQ(seats_of("A1\n\nA2\n"), "A1@0,0 A2@0,2 ");
  EXPECT_EQ(room_from("a1,a2,a3,a4\n", "c.csv", {.pitch = {0.6, 0.9}}).seats[3].x, 1.8);
}

TEST(RoomFiles, DrawingsAreToldFromCharts) {
  for (const char* const text : {".#.\n..#\n", "x x\nxx\n", ". # .\n. . #\n", "1,0,1\n1,1,0\n",
                                 ".\t#\t.\n.\t.\t#\n", "座,,座\n座,座\n"}) {
    EXPECT_EQ(seats_of(text, "a.txt"), "A1@0,0 A3@2,0 B1@0,1 B2@1,1 ") << text;
  }
  EXPECT_EQ(room_from("..\n", "plans/a101.txt").name, "a101");
  EXPECT_TRUE(has(room_error("..\n.x\n"), "room.csv:2:2: unexpected 'x'"));
  EXPECT_TRUE(has(room_error("x,o\no,x\n"), "--cells"));
}

TEST(PlanFiles, TheFirstVersionStillOpens) {
  EXPECT_EQ(plan_from(read_file(data_path("plan-v1.json"))).chosen.size(), 4U);
  const SavedPlan plan = plan_from(read_file(data_path("plan-v1-roster.json")));
  ASSERT_EQ(plan.chosen.size(), 2U);
  EXPECT_EQ(plan.chosen[0].values, (Strings{"张三（小）", "007"}));
  EXPECT_EQ(plan.chosen[1].room + plan.chosen[1].label, "a101A3");
  EXPECT_EQ(plan.chosen[1].x, 1.2);
  EXPECT_EQ(plan.chosen[1].line, 5U);
  EXPECT_EQ(plan.spare.at(0).label, "142A");
  EXPECT_EQ(plan.min_distance, 1.2);
}

TEST(PlanFiles, NewerForeignAndTruncatedOnesAreRefused) {
  const auto refusal = [](const std::string& text) { return error_of([&] { plan_from(text); }); };
  EXPECT_TRUE(has(refusal(R"({"chosen": [{"at": 3}], "version": 3})"), "format version 3"));
  EXPECT_TRUE(has(refusal(R"({"grid": [[1]]})"), "not a seating plan"));
  EXPECT_TRUE(has(refusal("id,name\n1,Bo\n"), "not a seating plan"));
  const std::string whole = read_file(data_path("plan-v1-roster.json"));
  for (std::size_t size = 0; size < whole.rfind('}'); size += 7) {
    EXPECT_TRUE(has(refusal(whole.substr(0, size)), "plan:")) << size;
  }
}

}  // namespace
}  // namespace qipan::test
