// Boards, rooms and pieces as people draw them.

#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

class Drawings : public testing::Test {
 protected:
  Board board(const std::string& text, const std::string& cells = "", bool spaced = false) {
    StringInput input(text, "b.txt");
    return read_board(input, {cells, keep(), spaced});
  }

  std::vector<std::vector<Cell>> shapes(const std::string& text) {
    StringInput input(text, "p.txt");
    std::vector<std::vector<Cell>> all;
    for (const Piece& piece : read_pieces(input, keep())) all.push_back(piece.cells);
    return all;
  }

  std::function<void(const Message&)> keep() {
    notes.clear();
    return [this](const Message& note) { notes += note.english + '\n'; };
  }

  const Board wanted{2, 3, {{0, 1}}};
  std::string notes;
};

TEST_F(Drawings, TitlesAreNoRows) {
  for (const std::string title : {"Room 101\n", "Board\n", "棋盘\n\n", "2 3\n", "# my board\n",
                                  "Hall, east; 3rd floor.\nPrinted: today\n"}) {
    EXPECT_TRUE(board(title + ".#.\n...\n") == wanted) << title;
    EXPECT_TRUE(has(notes, "read as a title")) << title;
    EXPECT_TRUE(board(title + "101\n111\n", "1") == wanted) << title;
    const Room room = room_from(title + "x x\nxxx\n", "room.txt");
    EXPECT_EQ(room.seats.size(), 5U) << title;
    EXPECT_EQ(room.seats.back().label, "B3") << title;
  }
  EXPECT_EQ(room_from("Room 1\n\n..\n", "room.txt").seats.front().line, 3U);
  EXPECT_TRUE(board("```\n.#.\n...\n```\n") == wanted);
  EXPECT_TRUE(has(error_of([&] { board("Room 1\n. .\n. x\n"); }), "b.txt:3:3: unexpected 'x'"));
}

TEST_F(Drawings, RowsAreNoTitles) {
  EXPECT_TRUE(has(error_of([&] { board("..x.\n....\n"); }), "b.txt:1:3:"));
  EXPECT_TRUE(has(error_of([&] { board("XXX\n...\n"); }), "b.txt:1:1:"));
  EXPECT_EQ(board("abc\ndef\nghi\n", "h").rows(), 3);
  EXPECT_EQ(board("\n x\nxx\n").rows(), 3);
  EXPECT_TRUE(board("\n\n.#.\n...\n") == wanted);
  EXPECT_TRUE(has(notes, "blank lines"));
}

TEST_F(Drawings, WideMarksAndSpreadsheetsAreReadAlike) {
  for (const char* const text :
       {"．＃．\n．．．\n", "■　■\n■■■\n", "．　＃　．\n．　．　．\n", ".#.\n…\n",
        "x,,x,,\nx,x,x,,\n", "\".\";\"#\";\".\"\r\r\n\".\";\".\";\".\"\r\r\n", "o\t\to\no\to\to\n",
        "., #, .\n., ., ."}) {
    EXPECT_TRUE(board(text) == wanted) << text;
  }
  EXPECT_TRUE(board("□■□\n□□□\n", "□") == wanted);
  EXPECT_EQ(board("＃  ＃\n＃＃＃\n").cols(), 4);
  EXPECT_TRUE(has(notes, "full-width space"));
}

TEST_F(Drawings, TwoMarksAreSettledByTheFlagsThatTheMessageNames) {
  EXPECT_TRUE(has(error_of([&] { board("□■□\n□□□\n"); }), "as in --cells '□'"));
  for (const char* const text : {"1 0 1\n1 1 1\n", "1,0,1\n1,1,1\n", "1, 0, 1\n1, 1, 1\n"}) {
    EXPECT_TRUE(has(error_of([&] { board(text); }), "--cells '1' --spaced")) << text;
    EXPECT_TRUE(board(text, "1", true) == wanted) << text;
    EXPECT_EQ(notes, "");
    EXPECT_GT(board(text, "1").cols(), 3);
    EXPECT_TRUE(has(notes, "add --spaced")) << text;
  }
  EXPECT_TRUE(board("[[1 0 1]\n [1 1 1]]\n", "1", true) == wanted);
}

TEST_F(Drawings, WhatIsNoTextIsRefused) {
  const std::string workbook = read_file(data_path("roster-libreoffice.xlsx"));
  EXPECT_TRUE(has(error_of([&] { board(workbook, "."); }), "save a spreadsheet as .csv"));
  EXPECT_TRUE(
      has(error_of([&] { board(std::string(std::size_t{3} << 20, '\n') + '.'); }), "limit"));
}

TEST_F(Drawings, PiecesMayHaveTitlesAndSeparators) {
  const std::vector<std::vector<Cell>> two = shapes("#.\n##\n\n###\n");
  EXPECT_EQ(notes, "");
  for (const char* const text :
       {"L\n#.\n##\n\nI\n###\n", "My pieces\n\n#.\n##\n\n###\n", "Corner\nL.\nLL\n\nBar:\nIII\n",
        "# piece 1\n#\n##\n\n# piece 2\n###\n", "骨牌\nL3\n＃．\n＃＃\n\n2\n＃＃＃\n",
        "# .\n# #\n\n# # #\n", "x,,\nx,x,\n\nx,x,x\n"}) {
    EXPECT_EQ(shapes(text), two) << text;
    EXPECT_NE(notes, "") << text;
  }
  EXPECT_EQ(shapes("■□\n■■\n\n■■■\n"), two);
  EXPECT_EQ(shapes("A\nAA\n\nabc\n"), two);
  EXPECT_EQ(shapes("a.\nB#\n\n###\n"), two);
  EXPECT_TRUE(has(error_of([&] { shapes("##\n\nTwo:\n#1#\n"); }), "p.txt:4:2: unexpected '1'"));
  EXPECT_TRUE(has(error_of([&] { shapes("110\n011\n\n##\n"); }), "p.txt:1:1:"));
}

TEST_F(Drawings, WordsNeverBecomeCellsInSilence) {
  EXPECT_TRUE(board("101\n111\n\nRoom 101\n", "1") == wanted);
  EXPECT_TRUE(has(notes, "'Room 101' is read as a title"));
  EXPECT_TRUE(board("x x\nxxx\nlevel 1\n") == wanted);
  EXPECT_EQ(board("oooo\noooo\ndoor\n", "o").cell_count(), 10U);
  EXPECT_TRUE(has(notes, "b.txt:3: 'door' looks like words, but --cells"));
  board("oo\noo  door\noo\n", "o");
  EXPECT_TRUE(has(notes, "b.txt:2: "));
  EXPECT_TRUE(board("oxo\nooo\n", "o") == wanted);
  EXPECT_EQ(notes, "");
}

TEST_F(Drawings, WideSpacingIsNotedAndSettledByAFlag) {
  EXPECT_EQ(board(".  #  .\n.  .  .\n").cols(), 7);
  EXPECT_TRUE(has(notes, "--spaced") && has(notes, "--cells"));
  EXPECT_TRUE(board(".  #  .\n.  .  .\n", "", true) == wanted);
  EXPECT_TRUE(board("x     x\nx  x  x\n", "", true) == wanted);
  EXPECT_EQ(shapes("#  .\n#  #\n"), shapes("#.\n##\n"));
}

TEST_F(Drawings, ASeparatorLineIsNoRow) {
  for (const char* const text :
       {"sep=;\n.;#;.\n.;.;.\n", "\"sep=,\"\nx,,x\nx,x,x\n", "sep=|\n.|#|.\n.|.|.\n"}) {
    EXPECT_TRUE(board(text) == wanted) << text;
  }
  const std::vector<std::vector<Cell>> two = shapes("##\n#\n\n###\n");
  EXPECT_EQ(shapes("x,x,\nx,,\n,,\nx,x,x\n"), two);
  EXPECT_EQ(shapes("sep=;\nCorner;;\nx;x;\nx;;\n\"\";\"\";\"\"\nx;x;x\n"), two);
}

TEST_F(Drawings, TwoLettersAreATitleOnlyIfTheyCannotBeARow) {
  const std::vector<std::vector<Cell>> square = shapes("##\n##\n");
  EXPECT_EQ(shapes("SQ\n##\n##\n"), square);
  EXPECT_TRUE(has(notes, "'SQ' is read as a title"));
  EXPECT_EQ(shapes("Tee\nTT\nTT\n"), square);
  for (const char* const text : {"xo\nxx\n", "Aa\naa\n", "ab\ncc\n", "OO\n##\n"}) {
    EXPECT_EQ(shapes(text), square) << text;
    EXPECT_TRUE(has(notes, "both read as cells")) << text;
  }
}

TEST_F(Drawings, DocumentsAndPicturesAreRefused) {
  for (const char* const start : {"%PDF-1.7\n...\n", "\xD0\xCF\x11\xE0...", "{\\rtf1\n...}"}) {
    EXPECT_TRUE(has(error_of([&] { board(start, "."); }), "a drawing is text")) << start;
    EXPECT_TRUE(has(error_of([&] { shapes(start); }), "a drawing is text")) << start;
  }
}

}  // namespace
}  // namespace qipan::test
