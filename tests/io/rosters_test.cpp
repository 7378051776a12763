// Rosters and tables of seats with more on the sheet than one header and its rows.

#include "board/room_needs.hpp"
#include "io/tables/number_format.hpp"
#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

class BusySheets : public testing::Test {
 protected:
  Roster read(const std::string& text, RosterOptions options = {}) {
    notes.clear();
    options.on_note = [this](const Message& note) { notes += note.english + '\n'; };
    return roster_from(text, options);
  }

  std::string people(const std::string& text, const RosterOptions& options = {}) {
    try {
      const Roster roster = read(text, options);
      std::string all;
      for (std::size_t person = 0; person < roster.people.size(); ++person) {
        all += roster.id_of(person) + '=' + roster.name_of(person) + ' ';
      }
      return all;
    } catch (const Error& error) {
      return error.message().english;
    }
  }

  std::string notes;
};

TEST_F(BusySheets, EachListIsReadByItsOwnHeader) {
  for (const std::string text : {
           "ID,Name,\n1,Ann,\n2,Bob,\n,,\nID,Name,Notes\n3,Cy,resit\n",
           "ID,Name,Notes\n1,Ann,\n2,Bob,\n,,\nID,Name,\n3,Cy,\n",
           "ID,Name\n1,Ann\n2,Bob\nId,NAME\n3,Cy\n",
           "学号,姓名,性别\n1,Ann,女\n2,Bob,男\n\n姓名,学号,性别\nCy,3,男\n",
           "学号,姓名\nStudent ID,Name\n1,Ann\n2,Bob\n3,Cy\n",
           "学号,姓名,\nStudent ID,Name,Class\n1,Ann,\n2,Bob,\n3,Cy,\n",
       }) {
    EXPECT_EQ(people(text), "1=Ann 2=Bob 3=Cy ") << text;
    EXPECT_EQ(notes, "") << text;
  }
  EXPECT_EQ(people("学号,姓名\nStudent ID,Name\n1,Ann\n", {.id_column = "学号"}), "1=Ann ");
  EXPECT_EQ(people("Name,Class\nAnn,A\nClass,Name\nB,Bob\n"), "Ann=Ann Bob=Bob ");
  EXPECT_EQ(people("login,name\nsid,Sid\nuni,Una\n"), "sid=Sid uni=Una ");
}

TEST_F(BusySheets, ListsOfDifferentKindsAreNotMixedInSilence) {
  EXPECT_TRUE(has(people("姓名,班级\n张三,1\n\n监考教师\n工号,姓名\n9001,王老师\n"),
                  ":5: this header and the one on line 1 head different kinds of list"));
  EXPECT_EQ(people("学号,姓名\n1,张三\n工号,姓名\n9001,王老师\n"), "1=张三 9001=王老师 ");
  EXPECT_TRUE(has(notes, ":3: this header differs from the one on line 1"));
  EXPECT_EQ(people("7,Gil\nid,name\n1,Ann\n"), "1=Ann ");
  EXPECT_TRUE(has(notes, ":1: 'Gil' is above the header"));
  std::string endless;
  for (int list = 0; list < 501; ++list) endless += "id,name\n1,a\nname,id\nb,2\n";
  EXPECT_TRUE(has(people(endless), "limit of 1000 differing headers"));
}

TEST_F(BusySheets, TotalsAndRemarksGetNoSeat) {
  for (const std::string other : {"制表人：王老师,,日期：2024-06-01", "合计,2,\n监考教师：,,日期：",
                                  "班级：一班,人数：2,", "备注,请携带学生证,", "Total students,2,",
                                  "Subtotal,2,", "Summe,,2", ",Total,2", "Invigilator:,Dr Wu,"}) {
    EXPECT_EQ(people("id,name,class\n1,Ann,A\n" + other + "\n2,Bob,A\n"), "1=Ann 2=Bob ") << other;
    EXPECT_TRUE(has(notes, ":3: ") && has(notes, "was left out")) << other;
    EXPECT_EQ(people("id,name,class\n1,Ann,A\n2,Bob,A\n" + other), "1=Ann 2=Bob ") << other;
  }
}

TEST_F(BusySheets, PeopleWhoLookOddKeepTheirSeats) {
  EXPECT_EQ(people("id,name\n1,Ann\n待定,李四\n2,Bob\n"), "1=Ann 待定=李四 2=Bob ");
  EXPECT_TRUE(has(notes, ":3: '待定' is unlike the other ids (1 in all)"));
  EXPECT_EQ(people("id,name\n学号：1,Ann\n学号：2,Bob\n"), "学号：1=Ann 学号：2=Bob ");
  EXPECT_EQ(people("class,name\n班级：一,Ann\n班级：一,Bob\n"), "Ann=Ann Bob=Bob ");
  EXPECT_EQ(people("id,name\n1,Total\n2,Note\n"), "1=Total 2=Note ");
  EXPECT_EQ(people("学号,姓名\n001,张三\n002，李四\n003,王五\n"), "001=张三 002=李四 003=王五 ");
}

TEST_F(BusySheets, SubheadingsNameTheirColumns) {
  const Roster roster = read("学号,姓名,特殊需求,\n,,lefty,aisle\n001,张三,是,\n002,李四,,是\n");
  EXPECT_EQ(roster.columns, (std::vector<std::string>{"学号", "姓名", "lefty", "aisle"}));
  ASSERT_EQ(roster.people.size(), 2U);
  EXPECT_EQ(roster.people[1].values[3], "是");
}

TEST_F(BusySheets, AGuessedIdColumnGivesWayOrIsNamedAsTheCause) {
  EXPECT_EQ(people("Name,ID number,Email address\nAnn,,a@x\nBob,,b@x\n"), "a@x=Ann b@x=Bob ");
  EXPECT_EQ(people("Matr.-Nr.;Name\n1;Müller\n2;Müller\n"), "1=Müller 2=Müller ");
  EXPECT_TRUE(has(people("Kennung;Name\n1;Müller\n2;Müller\n"), "--id-column"));
  EXPECT_FALSE(has(people("id;name\n1;Ann\n1;Bob\n"), "--id-column"));
}

TEST_F(BusySheets, OneDamagedIdAmongWholeOnesIsNoticed) {
  read("id,name\n110101199003071234,a\n110101199003074000,b\n110101199103075678,c\n");
  EXPECT_TRUE(has(notes, ":3: id '110101199003074000' looks rounded by a spreadsheet (1 in all)"));
  std::string in_sequence = "id,name\n";
  for (int person = 1500; person < 2500; ++person) {
    in_sequence += "20240000000001" + std::to_string(person) + ",a\n";
  }
  read(in_sequence);
  EXPECT_EQ(notes, "");
}

TEST_F(BusySheets, NothingIsSwallowedInSilence) {
  EXPECT_TRUE(has(people("id,name,class\n1,Ann,A\n2,Bob,\"\n3,Cy,\"\n"), ":3: the quotation mark"));
  EXPECT_EQ(people("id,name,\n1,Lee,Ann\n"), "1=Lee ");
  EXPECT_TRUE(has(notes, ":2: 'Ann' is to the right of the last heading"));
  EXPECT_THROW(room_from("label,x,y,,\nA1,0,6,0,9\n"), Error);
}

TEST_F(BusySheets, PointsBesideHundredsAndSemicolonsGroupThousands) {
  EXPECT_EQ(room_from("label;x;y\nA1;600;900\nA2;1.200;900\n").seats[1].x, 1200);
  EXPECT_EQ(room_from("label;x;y\nA1;0.6;900\nA2;1.200;900\n").seats[1].x, 1.2);
  EXPECT_EQ(room_from("label;x;y\nA1;0;0\nA2;1.125;0\n").seats[1].x, 1.125);
}

TEST_F(BusySheets, BrokenSeatsAreKnownByEveryUsualWording) {
  for (const std::string ending :
       {"是否损坏\nA1,0,0,否\nA2,1,0,是", "是否可用\nA1,0,0,是\nA2,1,0,否",
        "状态\nA1,0,0,正常\nA2,1,0,损坏", "Status\nA1,0,0,ok\nA2,1,0,out of order",
        "broken\nA1,0,0,FALSCH\nA2,1,0,WAHR", "broken\nA1,0,0,non\nA2,1,0,VRAI"}) {
    const Room room = room_from("label,x,y," + ending);
    ASSERT_EQ(room.seats.size(), 1U) << ending;
    EXPECT_EQ(room.seats[0].label, "A1");
  }
}

TEST_F(BusySheets, ARoomAndARosterMaySpellANeedDifferently) {
  for (const std::string in_room : {"lefty", "Left handed", "是否左手"}) {
    const std::vector<Room> rooms{room_from("label,x,y," + in_room + "\nA1,0,0,ja\n")};
    for (const std::string in_roster : {"lefty", "是否左撇子"}) {
      const Roster roster = read("id," + in_roster + ",是否轮椅\n1,是,是\n2,,\n");
      EXPECT_EQ(needs_of(rooms, roster)[0].attributes, rooms[0].attributes);
      EXPECT_TRUE(needs_of(rooms, roster)[1].empty());
      EXPECT_EQ(columns_of_unknown_needs(rooms, roster), std::vector<std::size_t>{2});
    }
  }
}

TEST(NumberFormats, ShowWhatASpreadsheetShowsOfIdsAndLabels) {
  const std::vector<std::array<std::string, 3>> cases{
      {"2024000", "1", "2024001"}, {"\"S\"0", "3", "S3"},     {"\\A0", "12", "A12"},
      {"0#####", "6", "06"},       {"000-###", "7", "000-7"}, {"0.00", "1.1", "1.10"},
      {"0.00", "1.125", "1.125"},  {"0.00", "1001", "1001"},  {"0\" m\"", "5", "5"},
      {"\"$\"0", "5", "5"},        {"#,##0", "1200", "1200"}, {"#", "0", "0"}};
  for (const auto& [code, stored, shown] : cases) {
    EXPECT_EQ(io::NumberFormat(164, code).show(stored, false), shown) << code;
  }
  EXPECT_EQ(io::NumberFormat(2, "").show("2.1", false), "2.10");
}

}  // namespace
}  // namespace qipan::test
