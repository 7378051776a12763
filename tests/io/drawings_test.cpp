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
    EXPECT_TRUE(has(notes, "b.txt: titles: ")) << title;
    EXPECT_TRUE(board(title + "101\n111\n", "1") == wanted) << title;
    const Room room = room_from(title + "x x\nxxx\n", "room.txt");
    EXPECT_EQ(room.seats.size(), 5U) << title;
    EXPECT_EQ(room.seats.back().label, "B3") << title;
  }
  EXPECT_EQ(room_from("Room 1\n\n..\n", "room.txt").seats.front().line, 3U);
  EXPECT_TRUE(board("FRONT\n.....\n") == Board(1, 5));
  EXPECT_TRUE(board("```\n.#.\n...\n```\n") == wanted);
  EXPECT_TRUE(has(error_of([&] { board("Room 1\n. .\n. x\n"); }), "b.txt:3:3: unexpected 'x'"));
}

TEST_F(Drawings, RowsAreNoTitles) {
  EXPECT_TRUE(has(error_of([&] { board("..x.\n....\n"); }), "b.txt:1:3:"));
  EXPECT_TRUE(has(error_of([&] { board("XXX\n...\n"); }), "b.txt:1:1:"));
  EXPECT_EQ(board("abc\ndef\nghi\n", "h").rows(), 3);
  EXPECT_EQ(board("0 0 0\n1 1 1\n", "1", true).rows(), 2);
  EXPECT_TRUE(board("\nx x\nxxx\n") == wanted);
  EXPECT_TRUE(board("\n\n.#.\n...\n") == wanted);
}

TEST_F(Drawings, WideMarksAndSpreadsheetsAreReadAlike) {
  for (const char* const text :
       {"．＃．\n．．．\n", "■　■\n■■■\n", "．　＃　．\n．　．　．\n", ".#.\n…\n",
        "x,,x,,\nx,x,x,,\n", "\".\";\"#\";\".\"\r\r\n\".\";\".\";\".\"\r\r\n", "o\t\to\no\to\to\n",
        "., #, .\n., ., ."}) {
    EXPECT_TRUE(board(text) == wanted) << text;
  }
  EXPECT_TRUE(board("□■□\n□□□\n", "□") == wanted);
  EXPECT_TRUE(has(error_of([&] { board("＃＃＃\n＃  ＃\n"); }), "b.txt:2:2: two spaces"));
}

TEST_F(Drawings, TwoMarksAreSettledByTheFlagsThatTheMessageNames) {
  EXPECT_TRUE(has(error_of([&] { board("□■□\n□□□\n"); }), "as in --cells '□'"));
  for (const char* const text : {"1 0 1\n1 1 1\n", "1,0,1\n1,1,1\n", "1, 0, 1\n1, 1, 1\n"}) {
    EXPECT_TRUE(has(error_of([&] { board(text); }), "--cells '1' --spaced")) << text;
    EXPECT_TRUE(board(text, "1", true) == wanted) << text;
    EXPECT_EQ(notes, "");
    EXPECT_TRUE(board(text, "1") == wanted) << text;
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
  }
  EXPECT_EQ(shapes("■□\n■■\n\n■■■\n"), two);
  EXPECT_EQ(shapes("A\nAA\n\nbbb\n"), two);
  EXPECT_EQ(shapes("A\n\n##\n").size(), 2U);
  EXPECT_TRUE(has(error_of([&] { shapes("##\n\nTwo:\n#1#\n"); }), "p.txt:4:2: unexpected '1'"));
  EXPECT_TRUE(has(error_of([&] { shapes("110\n011\n\n##\n"); }), "p.txt:1:1:"));
}

TEST_F(Drawings, WordsNeverBecomeCellsInSilence) {
  EXPECT_TRUE(board("101\n111\n\nRoom 101\n", "1") == wanted);
  EXPECT_TRUE(has(notes, "titles: Room 101"));
  EXPECT_TRUE(board("x x\nxxx\nlevel 1\n") == wanted);
  EXPECT_TRUE(has(error_of([&] { board("oooo\noooo\ndoor\n", "o"); }), "b.txt:3: 'door' could be"));
  EXPECT_TRUE(has(error_of([&] { board("oo\noo  door\noo\n", "o"); }), "b.txt:2: "));
  EXPECT_TRUE(board("oxo\nooo\n", "o") == wanted);
  EXPECT_EQ(notes, "");
}

TEST_F(Drawings, BlankColumnsAreSeparatorsUnlessTheyMayBeGaps) {
  EXPECT_TRUE(board(". # .\n. . .\n") == wanted);
  EXPECT_TRUE(board(".  #  .\n.  .  .\n") == wanted);
  EXPECT_TRUE(board(" . .\n . .\n") == Board(2, 2));
  EXPECT_TRUE(board(". .\n", ".") == Board(1, 3, {{0, 1}}));
  EXPECT_TRUE(has(error_of([&] { board("x  x\nx  x\n"); }), "b.txt:1:2: the blanks"));
  EXPECT_TRUE(has(error_of([&] { board("1 1\n1 1\n", "1"); }), "--spaced"));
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

TEST_F(Drawings, APieceIsDrawnInOneCharacter) {
  const std::vector<std::vector<Cell>> square = shapes("##\n##\n");
  EXPECT_EQ(shapes("SQ\n##\n##\n"), square);
  EXPECT_EQ(notes, "p.txt: titles: SQ\n");
  EXPECT_EQ(shapes("Tee\nTT\nTT\n"), square);
  for (const char* const text : {"xo\nxx\n", "Aa\naa\n", "ab\ncc\n", "OO\n##\n", "AAB\nABB\n",
                                 "AAB\nCCC\n", "A\nBB\n", "a.\nB#\n", "A A B\nC C C\n", "abc\n"}) {
    EXPECT_TRUE(has(error_of([&] { shapes(text); }), "could be one piece, or two")) << text;
  }
}

TEST_F(Drawings, ALineThatEndsInAColonNamesAPiece) {
  StringInput input("Mine:\n\n##\n\nLong bar:\nIII\n\nL\nLL\n", "p.txt");
  std::string names;
  for (const Piece& piece : read_pieces(input)) names += piece.name + '/';
  EXPECT_EQ(names, "p-1/Long bar/L/");
}

TEST_F(Drawings, DocumentsAndPicturesAreRefused) {
  for (const char* const start : {"%PDF-1.7\n...\n", "\xD0\xCF\x11\xE0...", "{\\rtf1\n...}"}) {
    EXPECT_TRUE(has(error_of([&] { board(start, "."); }), "a drawing is text")) << start;
    EXPECT_TRUE(has(error_of([&] { shapes(start); }), "a drawing is text")) << start;
  }
}

}  // namespace
}  // namespace qipan::test
