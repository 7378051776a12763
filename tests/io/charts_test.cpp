// Charts with titles and rulers round them, and sheets that only look like charts.

#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

class Charts : public testing::Test {
 protected:
  // Each room's rows of labels, with `_` for a gap, and its name if there are several.
  std::string read(const std::string& text, RoomForm form = RoomForm::Detect) {
    notes.clear();
    StringInput input(text, "room.csv");
    const auto keep = [this](const Message& note) { notes += note.english + '\n'; };
    const std::vector<Room> rooms = read_rooms(input, {.form = form, .on_note = keep});
    std::string all;
    for (const Room& room : rooms) {
      if (rooms.size() > 1) all += '[' + room.name + ']';
      Cell next;
      for (const RoomSeat& seat : room.seats) {
        for (; next.row < seat.cell.row; next = {next.row + 1, 0}) all += '/';
        for (; next.col < seat.cell.col; ++next.col) all += next.col > 0 ? " _" : "_";
        all += (next.col++ > 0 ? " " : "") + seat.label;
      }
    }
    return all;
  }

  std::string refusal(const std::string& text) {
    return error_of([&] { read(text); });
  }

  std::string notes;
};

TEST_F(Charts, RulersOnAnySideAreCaptions) {
  for (const char* const text :
       {"A1,A2,A3,1\nB1,B2,B3,2\n", "A1,A2,A3\nB1,B2,B3\n1,2,3\n", "1,A1,A2,A3,1\n2,B1,B2,B3,2\n",
        ",1,2,3\n1,A1,A2,A3,1\n2,B1,B2,B3,2\n,1,2,3\n", ",0,1,2\n0,A1,A2,A3\n1,B1,B2,B3\n",
        "Rang 1;A1;A2;A3\nRang 2;B1;B2;B3\n", "R1,A1,A2,A3\nR2,B1,B2,B3\n",
        ",C1,C2,C3\nR1,A1,A2,A3\nR2,B1,B2,B3\n", "1.,A1,A2,A3\n2.,B1,B2,B3\n"}) {
    EXPECT_EQ(read(text), "A1 A2 A3/B1 B2 B3") << text;
    EXPECT_TRUE(has(notes, "captions")) << text;
  }
  for (const char* const text :
       {"Reihe 1;1;2;3\nReihe 2;4;5;6\n", ",C1,C2,C3\nR1,1,2,3\nR2,4,5,6\n", "1,2,3,1\n4,5,6,2\n",
        "1,2,3\n4,5,6\n1,2,3\n", ",1,2,3\n1,1,2,3\n2,4,5,6\n", "1,1,2,3,1\n2,4,5,6,2\n"}) {
    EXPECT_EQ(read(text), "1 2 3/4 5 6") << text;
  }
  EXPECT_EQ(read(",1,2\n1,101,102\n2,201,202\n"), "101 102/201 202");
  EXPECT_EQ(read(",1,2\nA,1,2\nB,3,4\n"), "1 2/3 4");
  EXPECT_EQ(read(",1,2\n1,Ann,Bo\n2,Cy,Di\n"), "Ann Bo/Cy Di");
}

TEST_F(Charts, TitlesAndTheirValuesAreCaptions) {
  for (const char* const above : {"A101,,\n", "301\n", "Room,A101,\n", "考场,301,,人数,6\n",
                                  "Room A101\n", "A101教室\n", "Room,2\nFloor,3\n"}) {
    EXPECT_EQ(read(std::string(above) + "1,2,3\n4,5,6\n"), "1 2 3/4 5 6") << above;
    EXPECT_TRUE(has(notes, "captions")) << above;
  }
  EXPECT_EQ(read("1,2,3\n4,5,6\n\nCapacity,80\n"), "1 2 3/4 5 6");
  EXPECT_EQ(read("1,2,3\n4,5,6\nTotal,7,9\n"), "1 2 3/4 5 6");
  EXPECT_EQ(read(",A1,A2\n,B1,B2\n合计,2,2\n"), "A1 A2/B1 B2");
  EXPECT_EQ(read("B202\nA1,A2\nB1,B2\n"), "A1 A2/B1 B2");
}

TEST_F(Charts, PlainChartsLoseNothing) {
  for (const std::string rows : {"1 2 3/4 5 6",
                                 "1 2 3 4",
                                 "1/2/3/4",
                                 "A1/A2/A3",
                                 "1 4 7/2 5 8/3 6 9",
                                 "1 6 7/2 5 8/3 4 9",
                                 "7 8 9/4 5 6/1 2 3",
                                 "1 11 21/2 12 22/3 13 23",
                                 "1/2 3/4 5 6",
                                 "5 1 9/2 7 4/8 3 6",
                                 "101 102/201 202/301",
                                 "1001/901 902/801 802",
                                 "97 98 99/100",
                                 "1.1 1.2 1.3/2.1 2.2 2.3",
                                 "A1 A2/B1 B2/C1 C2",
                                 "C1 C2/B1 B2/A1 A2",
                                 "P1 Q1 R1/P2 Q2 R2",
                                 "L1 R1/L2 R2",
                                 "L1 L2 R1/L3 L4 R2",
                                 "1-1 1-2/2-1 2-2",
                                 "1 5 9",
                                 "1 7/2 30/3 12"}) {
    std::string text = rows + '\n';
    std::replace(text.begin(), text.end(), ' ', ',');
    std::replace(text.begin(), text.end(), '/', '\n');
    EXPECT_EQ(read(text), rows);
    EXPECT_EQ(notes, "") << rows;
  }
  EXPECT_EQ(read("1,2,Hall,3\n4,5,Hall,6\n"), "1 2 _ 3/4 5 _ 6");
  EXPECT_EQ(read("1,2,3\n4,x,x\nx,5,6\n"), "1 2 3/4/_ 5 6");
}

TEST_F(Charts, WhatMayBeASeatStaysOneWithANote) {
  for (const auto& [text, rows] :
       {std::pair("W1,1,2\nW2,3,4\n", "W1 1 2/W2 3 4"),
        std::pair("1,2,3\n4,5,6\nW1,W2,W3\n", "1 2 3/4 5 6/W1 W2 W3"),
        std::pair("T1\n1,2\n3,4\n", "T1/1 2/3 4"), std::pair("1,2,3,4\nW1\n", "1 2 3 4/W1"),
        std::pair("A1,A2,A3,1\nB1,B2,2\n", "A1 A2 A3 1/B1 B2 2")}) {
    EXPECT_EQ(read(text), rows);
    EXPECT_TRUE(has(notes, "--broken")) << text;
  }
}

TEST_F(Charts, MarksMayHaveRulersAndWords) {
  for (const char* const text : {",1,2,3\n1,x,x,x\n2,x,,x\n", ",A,B,C\n1,1,1,1\n2,1,0,1\n",
                                 "1,x,x,x\n2,x,,x\n", "#,1,2,3\nA,x,x,x,A\nB,x,,x,B\n",
                                 "Row 1,x,x,x\nRow 2,x,,x\nDoor\n", "1,,1\n1,1,1\n,讲台,\n"}) {
    EXPECT_EQ(read(text), "A1 A2 A3/B1 _ B3") << text;
  }
  EXPECT_EQ(read("1,1,0\n0,1,1\n"), "A1 A2/_ B2 B3");
}

TEST_F(Charts, TitlesPartRooms) {
  EXPECT_EQ(read("Room A101,,\n1,2,3\n,,\nRoom A102,,\n7,8,9\n10,11,12\n"),
            "[A101]1 2 3[A102]7 8 9/10 11 12");
  EXPECT_TRUE(has(notes, "2 rooms"));
  EXPECT_EQ(read("期末考试\n第一考场\n1,2\n第二考场\n1,2\n"), "[第一考场]1 2[第二考场]1 2");
  EXPECT_EQ(read("Room,7\nx,x\nRoom,8\nx,x\n"), "[7]A1 A2[8]A1 A2");
  EXPECT_EQ(read("Hall 2\nRoom 7\n1,2\n3,4\n"), "1 2/3 4");
  EXPECT_EQ(read("Room A1,,,Room A2\n1,2,,3,4\n"), "1 2 _ 3 4");
  EXPECT_TRUE(has(notes, "read as one"));
}

TEST_F(Charts, PositionsAndSummariesAreNoCharts) {
  for (const char* const text :
       {"A1;0,5;1,2\nA2;1,1;1,3\n", "A1,50,120\nA2,110,130\nB1,170,240\n", "A1,0.5,1.2\n",
        "Hall\nWo;Breite;Tiefe\nA1;0,5;1,2\nA2;1,1;1,3\n", "1,50,120\n2,110,130\n3,170,240\n",
        "0.5,1.2,A1\n1.1,1.3,A2\n", "A1,0.5,1.2,yes\nA2,1.1,1.3\n", "A1,0,0\nA2,1,0\n",
        "1,0.5,1.2\n2,1.7,2.9\n", "考场,容量\nA101,6\n",
        "Room,Rows,Columns\nA101,5,6\nA102,7,8\n"}) {
    EXPECT_TRUE(has(refusal(text), "--room-form chart")) << text;
  }
  EXPECT_TRUE(has(refusal("Wo;Breite;Tiefe\nA1;0,5;1,2\n"), "room.csv:2: "));
  EXPECT_EQ(read("A1,50,120\nA2,110,130\n", RoomForm::Chart), "A1 50 120/A2 110 130");
}

TEST_F(Charts, ASummarySheetIsNoRoom) {
  FileInput input(data_path("chart-and-summary.xlsx"));
  const std::vector<Room> rooms =
      read_rooms(input, {.on_note = [this](const Message& note) { notes += note.english; }});
  ASSERT_EQ(rooms.size(), 1U);
  EXPECT_EQ(rooms[0].seats.size(), 6U);
  EXPECT_TRUE(has(notes, "[汇总]: this sheet looks like a summary"));
}

}  // namespace
}  // namespace qipan::test
