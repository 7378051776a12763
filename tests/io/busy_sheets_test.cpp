// Rosters and tables of seats with more on the sheet than one header and its rows.

#include "board/room_needs.hpp"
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
      for (const Person& person : roster.people) all += person.id + '=' + person.name + ' ';
      return all;
    } catch (const Error& error) {
      return error.message().english;
    }
  }

  std::string notes;
};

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

}  // namespace
}  // namespace qipan::test
