// Tables and answers as people save them: each reads as the clean file does, or says why not.

#include "io/tables/table.hpp"
#include "io/tables/xlsx/filled_count.hpp"
#include "io/text/numbers.hpp"
#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

TEST(OrdinaryFiles, AnswersComeWithClutter) {
  const auto verdict_on = [](const std::string& text) {
    StringInput answer(text);
    return kind_of(check_tile({Board(2, 3)}, answer));
  };
  for (const char* const text :
       {"My answer\n1 1 2\n1 2 2\n", "第一题\naab\nabb\n", "sep=;\n1;1;2\n1;2;2\n;;\n",
        "```\n1 1 2\n1 2 2\n```\n", "```json\n{\"grid\": [[1,1,2],[1,2,2]]}\n```\n",
        "1.0e+00 1.0e+00 1.2e+01\n1 12 12\n"}) {
    EXPECT_EQ(verdict_on(text), "valid") << text;
  }
  for (const char* const text : {"My answer\n", "abcd\naab\nabb\n", "1 1 2\n```\n1 2 1\n",
                                 "{\"grid\": [[1,1,2],[1,2,2]]} and more\n"}) {
    EXPECT_NE(verdict_on(text), "valid") << text;
  }
  for (const char* const text : {"Our layout\nO.O\n", "col,row\n0,0\n2,0\n", "```\nA1 A3\n```\n"}) {
    StringInput answer(text);
    EXPECT_EQ(kind_of(check_seat(ExamProblem{Board(1, 3)}, answer)), "valid") << text;
  }
  for (const auto& [first, kind] : {std::pair{"Final exam 2024", "valid"},
                                    {"期末（第一场）", "valid"},
                                    {"Tkae 5", "unreadable"},
                                    {"A takes five", "unreadable"}}) {
    StringInput answer(first + std::string("\n1 2\n"));
    EXPECT_EQ(kind_of(check_game({Position({2})}, answer)), kind) << first;
  }
  EXPECT_EQ(io::read_integer("-1.25e+02"), -125);
  for (const char* const text : {"1.25e+01", "e+1", "1+1", "+1", "1e+99", "1e+1+1"}) {
    EXPECT_FALSE(io::read_integer(text)) << text;
  }
}

TEST(OrdinaryFiles, ListsPastTheirLimitsAreRefused) {
  std::string rows = "id\n";
  std::string plan = R"({"chosen": [0)";
  for (std::size_t row = 0; row < kMaxSeats; ++row) {
    rows += "77\n";
    plan += ",0";
  }
  EXPECT_TRUE(has(error_of([&] { roster_from(rows + "7\n"); }), "roster.csv:1000002: "));
  StringInput input(plan + "]}");
  EXPECT_TRUE(has(error_of([&] { read_plan(input); }), "1000000"));

  io::FilledCount sheet("w");
  for (std::size_t row = 0; row < io::kMaxTableRows; ++row) {
    sheet.add("<x:row><x:c><x:v>1</x:v></x:c></x:row><row><c></c></row>");
  }
  EXPECT_TRUE(has(error_of([&] { sheet.add("<row><c><v>1</v></c></row>"); }), "1000001 rows"));
}

}  // namespace
}  // namespace qipan::test
