// Answers as people save them: captions, spreadsheets, tables and counts in words.

#include "check/answers.hpp"
#include "io/tables/table_writer.hpp"
#include "qipan/exam.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

std::string seats_of(const std::string& text, const Board& room = Board(3, 3)) {
  StringInput answer(text, "plan.txt");
  const Verdict verdict = check_seat(ExamProblem{room}, answer);
  return verdict.valid() ? to_string(verdict.used.value_or(0)) : kind_of(verdict);
}

std::string ruling_on_five_stones(const std::string& text) {
  StringInput answer(text);
  return kind_of(check_game({Position({5})}, answer));
}

std::string workbook_of(const std::vector<std::vector<std::string>>& rows) {
  io::List list;
  for (const std::string& cell : rows.front()) list.columns.push_back({cell});
  list.rows.assign(rows.begin() + 1, rows.end());
  StringOutput output;
  io::write_xlsx(list, "Mine", output);
  return output.text();
}

TEST(SavedAnswers, SeatsMayBeNumberedOrBulleted) {
  for (const char* const text : {"1. A1\n2. A3\n", "- A1\n- A3\n", "Seats:\n* A1\n* A3\n",
                                 "1) A1\n2) A3\n", "1 A1\n2 A3\n", "1,A1\n2,A3\n"}) {
    EXPECT_EQ(seats_of(text), "2") << text;
  }
  EXPECT_EQ(seats_of("1. A1\n2. A2\n"), "too_close");
  EXPECT_EQ(seats_of("Room 1: A1 A2 A3\nC1\n"), "unreadable");
}

TEST(SavedAnswers, ARoomsOwnLabelsMayLookLikeWords) {
  const ExamProblem problem{
      .rooms = {{"hall", {{"Desk 1", 0, 0}, {"Desk 2", 1, 0}, {"old(3)", 5, 0}}}},
      .min_distance = 2};
  for (const char* const text : {"Desk 1\nold(3)\n", "old(3)\nDesk 2\n"}) {
    StringInput answer(text);
    EXPECT_EQ(check_seat(problem, answer).used, Number{2}) << text;
  }
  StringInput close("Desk 1\nDesk 2\n");
  EXPECT_EQ(kind_of(check_seat(problem, close)), "too_close");
}

TEST(SavedAnswers, ATitleThatSaysSomethingIsNamed) {
  for (const std::string title : {"No layout seats more", "Optimal", "这是最优解", "My answer"}) {
    StringInput answer(title + "\nB2\n");
    const Verdict verdict = check_seat(ExamProblem{Board(3, 3)}, answer);
    EXPECT_TRUE(verdict.valid()) << title;
    EXPECT_EQ(verdict.unverified.size(), title == "My answer" ? 0U : 1U) << title;
  }
}

TEST(SavedAnswers, WordsAboveNumbersAreATitleWhateverTheirCount) {
  for (const std::string title : {"My answer", "Name: Ann", "Ann Lee 20231234", "k=1", "Size: 2",
                                  "Missing: (0, 0)", "Homework 3\n=========="}) {
    StringInput right(title + "\n0 1\n1 1\n");
    EXPECT_TRUE(check_tile({Board(2, 2, {{0, 0}})}, right).valid()) << title;
    StringInput wrong(title + "\n0 1\n1 2\n");
    EXPECT_EQ(kind_of(check_tile({Board(2, 2, {{0, 0}})}, wrong)), "wrong_shape") << title;
  }
  EXPECT_EQ(ruling_on_five_stones("Ann Lee\n3\n1 2\n4 5\n"),
            ruling_on_five_stones("3\n1 2\n4 5\n"));
  EXPECT_EQ(ruling_on_five_stones("Rules: take one sto"), "cut_short");
}

TEST(SavedAnswers, SeatsAfterACaptionAreJudged) {
  for (const char* const text :
       {"Row A: A1 A2\nC1 C3\n", "Seats: A1, A2, A3\nC1\n", "第一排 A1 A2\nC1 C3\n",
        "第一排：A1，A2\n第三排：C1，C3\n", "Seats: 0,0 0,1\n2,2\n", "Kept: (1, 1)\n2,2\n",
        "row 1: O O O\n. . .\nO . O\n", "Row 1: OOO\n\nO O\n", "My seats A1 A2\nC1\n",
        "A: A1 A2\nC1\n", "OOO\n\nO O\n", "座座座\n\n座 座\n"}) {
    EXPECT_EQ(seats_of(text), "too_close") << text;
  }
  EXPECT_EQ(seats_of("OOO O\n\nO O O\n", Board(3, 5)), "too_close");
  EXPECT_EQ(seats_of("Seats: A9\nC1\n"), "no_such_seat");
  for (const char* const text :
       {"Row A: A1 A3\nRow B:\nRow C: C1 C3\n", "第一排 A1 A3\n第三排 C1 C3\n",
        "Seats: A1, A3\nC1 C3", "Row 1: O.O\nRow 2: ...\nRow 3: O.O\n"}) {
    EXPECT_EQ(seats_of(text), "4") << text;
  }
}

TEST(SavedAnswers, ATitleThatMayHoldSeatsIsRefused) {
  for (const char* const text :
       {"A1 A2:\nC1\n", "A1:\nA2\n", "Name: Ann, seats A1 A2\nC1\n", "Also: A2 B1\nC1\n",
        "I chose A1 and A2\nC1\n", "Row A: 1 2\nC1\n", "Front: 0,0 0,1\n2,2\n", "A1\nNote: A2\n",
        "A1\nRoom 2 A2\n", "Front: OOO\nO O\n"}) {
    EXPECT_EQ(seats_of(text), "unreadable") << text;
  }
  for (const char* const title :
       {"Room A101", "Room B2", "Room: a1.txt, 9 seats", "HW3 answer", "Date: May 5, 2026",
        "姓名：张三 学号：2024001", "Seats: 2", "Removed: A2 B1", "Sum: 1.1",
        "Room: hall b2, 9 seats", "// A2"}) {
    EXPECT_EQ(seats_of(title + std::string("\nA1 C3\n")), "2") << title;
  }
}

TEST(SavedAnswers, ASpreadsheetsEmptyCellsAreUnusedSeats) {
  for (const char* const text :
       {"O,,O\n,,\nO,,O\n", "O\t\tO\n\t\t\nO\t\tO\n", "O\t\tO\n\nO\t\tO\n", "1,,1\n,,\n1,,1\n",
        "sep=;\nO;;O\n;;\nO;;O\n;;\n", "Plan,,\n\"x\",\"\",\"x\"\n,,\nx,,x\n",
        "|O| |O|\n|-|-|-|\n| | | |\n|O| |O|\n"}) {
    EXPECT_EQ(seats_of(text), "4") << text;
  }
  EXPECT_EQ(seats_of(",,\n,O,\n", Board(3, 3, {{0, 1}})), "1");
  EXPECT_EQ(seats_of("O,,O\n,O,\n"), "too_close");
  EXPECT_EQ(seats_of("1,1,\n,,\n,,\n"), "too_close");
  EXPECT_EQ(seats_of("O,,,O\n"), "wrong_size");
  EXPECT_EQ(seats_of("O,.,O,\n"), "wrong_size");
  EXPECT_EQ(seats_of("1,1,\n"), "1");
  EXPECT_EQ(seats_of("A1、A3、C1\n"), "3");
}

TEST(SavedAnswers, CoversComeFromSpreadsheetsAndTables) {
  const TileProblem corner{Board(4, 4, {{0, 0}})};
  for (const char* const text :
       {",2,4,4\n2,2,1,4\n3,1,1,5\n3,3,5,5\n", "\t2\t4\t4\n2\t2\t1\t4\n3\t1\t1\t5\n3\t3\t5\t5\n",
        "\"sep=;\";;\n;2;4;4;\n2;2;1;4;\n3;1;1;5;\n3;3;5;5;\n",
        "|0|2|4|4|\n|-|-|-|-|\n|2|2|1|4|\n|3|1|1|5|\n|3|3|5|5|\n",
        "| | | | |\n|:--|---|---|--:|\n| |2|4|4|\n|2|2|1|4|\n|3|1|1|5|\n|3|3|5|5|\n"}) {
    EXPECT_EQ(ruling(text, corner), "valid") << text;
  }
  EXPECT_EQ(ruling("2,,4,4\n2,2,1,4\n3,1,1,5\n3,3,5,5\n", corner), "covers_missing");
  EXPECT_EQ(ruling("2,4,4\n2,2,1,4\n3,1,1,5\n3,3,5,5\n", corner), "wrong_size");
  for (const auto& [text, missing] : {std::pair{"\t1\n1\t1\n", Cell{0, 0}},
                                      {"1\t\n1\t1\n", {0, 1}},
                                      {"1,1\n,1\n", {1, 0}},
                                      {"1,1\n1,", {1, 1}}}) {
    EXPECT_EQ(ruling(text, {Board(2, 2, {missing})}), "valid") << text;
  }
}

TEST(SavedAnswers, ACountMayHaveWords) {
  const TileProblem six{Board(6, 6)};
  for (const char* const text : {"Answer: 162\n", "答案：１６２\n", "The answer is 162.",
                                 "共 162 种", "My homework\ncount = 162\n", "162 tilings"}) {
    EXPECT_EQ(ruling(text, six), "valid") << text;
  }
  EXPECT_EQ(ruling("Answer: 6,728", problem_of(Board(6, 6), "domino")), "valid");
  EXPECT_EQ(ruling("Answer: 163", six), "wrong_count");
  EXPECT_EQ(ruling("Answer: impossible", six), "unproved");
  for (const char* const text : {"Answer: 163\n162\n", "Answer: 162 or 163", "Answer: 1,62"}) {
    EXPECT_NE(ruling(text, six), "valid") << text;
  }
  EXPECT_EQ(ruling("Answer 1\n1 1 2\n1 2 2\n", {Board(2, 3)}), "valid");
}

TEST(SavedAnswers, AGamesTitleHoldsNoMoveAndNoWinner) {
  const std::string moves = "\n3\n1 2\n4 5\n";
  for (const char* const title :
       {"Game 1", "Game #12:", "Round 2", "第 1 局", "Kayles with 5 stones:"}) {
    EXPECT_EQ(ruling_on_five_stones(title + moves), "valid") << title;
  }
  for (const char* const title : {"A takes 3:", "Take match 3", "Game 1 took 3",
                                  "The winner is the second player", "后手必胜"}) {
    EXPECT_EQ(ruling_on_five_stones(title + moves), "unreadable") << title;
  }
}

TEST(SavedAnswers, WorkbooksAreReadAndOtherBinaryFilesNamed) {
  const TileProblem corner{Board(2, 2, {{1, 1}})};
  EXPECT_EQ(ruling(workbook_of({{"1", "1"}, {"1", ""}}), corner), "valid");
  EXPECT_NE(ruling(workbook_of({{"1", "1"}, {"2", ""}}), corner), "valid");
  EXPECT_EQ(seats_of(workbook_of({{"O", "", "O"}, {"", "", ""}, {"O", "", ""}})), "3");
  EXPECT_EQ(ruling_on_five_stones(workbook_of({{"3", ""}, {"1", "2"}, {"4", "5"}})), "valid");
  for (const char* const start :
       {"%PDF-1.7\n", "\xD0\xCF\x11\xE0", "\x89PNG\r\n", "{\\rtf1 1 1}"}) {
    EXPECT_TRUE(has(verdict_on(start, corner).reason.english, "save the answer as")) << start;
  }
}

}  // namespace
}  // namespace qipan::test
