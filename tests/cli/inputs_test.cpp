// The flags that say how to read a file, and what becomes of users' text.

#include <cmath>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "support/shell.hpp"

namespace qipan::test {
namespace {

class Inputs : public Shell {
 protected:
  nlohmann::json result_of(const std::string& command) const {
    return nlohmann::json::parse(run(command + " --format json").out);
  }
};

TEST_F(Inputs, TheEncodingReachesEveryReader) {
  // No guess would find EBCDIC.
  const auto reads = [&](const std::string& text, const std::string& command) {
    folder.put("plain", text);
    const Ran ran = run("iconv -t IBM037 plain > f && qipan --encoding IBM037 " + command);
    EXPECT_EQ(ran.code, 0) << command << '\n' << ran.err;
  };
  reads("...\n...\n", "tile f");
  reads("xx\n", "tile 2 --pieces f:any");
  reads("label,x,y\nA,0,0\n", "seat f --people 1");
  reads("id\n7\n", "seat 2 --roster f");
  reads("label\nA1\n", "seat 2 --keep f --format json -o f");
  reads("1 1 2\n1 2 2\n", "check tile 2x3 --answer - < f");
  reads("A1\n", "check seat 2 --answer f");
  reads("1 2\n", "check game 2 --answer f");
  reads("0,0 0,1\n", "check game 1x2 --pieces domino --answer f");
  reads("1\n1 1\n", "judge solve luogu-p1228 f");
  reads(run("qipan tile 6 --count --format json").out, "merge f");
}

TEST_F(Inputs, ASpacedDrawingIsTheSameBoardToEveryCommand) {
  folder.put("b.txt", "1 1\n1 0\n");
  EXPECT_EQ(run("qipan tile b.txt --cells 1 --spaced").out, "1 1\n1 0\n");
  EXPECT_EQ(result_of("qipan seat b.txt --cells 1 --spaced")["cols"], 2);
  EXPECT_EQ(result_of("qipan game analyze b.txt --pieces domino --cells 1 --spaced")["nimber"], 1);
}

TEST_F(Inputs, AKeptPlanMayHaveBeenThroughASpreadsheet) {
  folder.put("r.csv", "id,name\n007,Zoe\u0308\n010,Bo\n");
  folder.put("p.csv", "room,label,id\n3X3,b2,7\n3x3,Ａ１,10\n");
  const nlohmann::json plan = result_of("qipan seat 3 --roster r.csv --keep p.csv");
  for (const char* const key : {"moved", "added", "left"}) EXPECT_TRUE(plan[key].empty()) << key;
  folder.put("q.csv", "label,id,name\nA1,007,Zoë\nC3,010,Bo\n");
  EXPECT_EQ(run("qipan check seat 3 --roster r.csv --answer q.csv").code, 0);
}

TEST_F(Inputs, LabelsAndPitchLeaveAWholeRectangleItsLayout) {
  for (const std::string room : {"4x6", "2x7", "6x2", "1x1", "5x5"}) {
    const nlohmann::json plain = result_of("qipan seat " + room);
    EXPECT_EQ(result_of("qipan seat --pitch 1 " + room), plain);
    EXPECT_EQ(result_of("qipan seat --labels snake " + room)["farthest_sum"],
              plain["farthest_sum"]);
    const nlohmann::json wide = result_of("qipan seat --pitch 2,0.5 " + room);
    ASSERT_EQ(wide["chosen"].size(), plain["chosen"].size());
    double sum = 0;
    for (std::size_t index = 0; index < wide["chosen"].size(); ++index) {
      const nlohmann::json& seat = wide["chosen"][index];
      EXPECT_EQ(seat["label"], plain["chosen"][index]["label"]);
      double farthest = 0;
      for (const nlohmann::json& other : wide["chosen"]) {
        farthest =
            std::max(farthest, std::hypot(seat["x"].get<double>() - other["x"].get<double>(),
                                          seat["y"].get<double>() - other["y"].get<double>()));
      }
      sum += farthest;
    }
    EXPECT_NEAR(std::stod(wide["farthest_sum"].get<std::string>()), sum, 1e-9) << room;
  }
}

TEST_F(Inputs, AnEmptyListingGivesItsProofOnOneLine) {
  const std::string problem = " tile 4 --missing 0,0 --missing 3,3 --pieces domino --all";
  const Ran ran = run("qipan" + problem + " --format json");
  EXPECT_EQ(ran.code, 1);
  EXPECT_EQ(lines_of(ran.out).size(), 1U);
  EXPECT_TRUE(nlohmann::json::parse(ran.out).contains("proof"));
  EXPECT_EQ(run("qipan check" + problem + " --answer -", ran.out).code, 0);
}

TEST_F(Inputs, TextStaysText) {
  // An escape, the one-byte form of ESC [, and the mark that writes the rest backwards.
  const std::string backwards{'\xE2', '\x80', '\xAE'};
  const std::string text = "\x1B[2J\xC2\x9B" + backwards + "<b>&]]>\xEF\xBF\xBF";
  folder.put(text + ".csv", "label,x,y,a" + text + "\n1" + text + ",0,0,yes\n2,1,0,no\n");
  folder.put("r.csv", "id,name,c" + text + "\n=1" + text + ",@" + text + ",x\n2,Bo,x\n");
  folder.put(text + ".txt", "##\n");
  const std::string seat = "qipan seat *J*.csv --roster r.csv --color never ";
  const std::vector<std::string> commands{
      seat,
      seat + "--format csv",
      seat + "--format json",
      seat + "--format svg",
      seat + "--apart '" + text + "'",
      "qipan --color never '--" + text + "'",
      "qipan tile 2 --color never --format svg --pieces '" + text + ".txt:2'",
      "qipan pieces --color never '" + text + ".txt'"};
  for (const std::string& command : commands) {
    const Ran ran = run_on_terminal(command, 200);
    EXPECT_NE(ran.out + ran.err, "") << command;
    for (const std::string& mark : {std::string("\x1B"), std::string("\xC2\x9B"), backwards}) {
      EXPECT_FALSE(has(ran.out + ran.err, mark)) << command;
    }
  }
  pugi::xml_document picture;
  ASSERT_TRUE(picture.load_string(run(seat + "--format svg").out.c_str()));
  EXPECT_TRUE(picture.select_nodes("//b").empty());
  EXPECT_EQ(run(seat + "-o p.pdf").code, 0);
  for (const std::string plan : {"p.json", "p.csv", "p.xlsx"}) {
    const std::string check = " && qipan check seat *J*.csv --roster r.csv --answer " + plan;
    EXPECT_EQ(run(std::string(seat).append("-o ").append(plan).append(check)).code, 0) << plan;
  }
}

}  // namespace
}  // namespace qipan::test
