#include "io/text/text_reader.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

using namespace std::string_literals;

// Gives a few bytes at a time, as a slow pipe does.
class Trickle final : public Input {
 public:
  Trickle(std::string text, std::size_t step) : input_(std::move(text)), step_(step) {}
  std::size_t read(std::span<char> buffer) override {
    return input_.read(buffer.first(std::min(step_, buffer.size())));
  }
  std::string name() const override { return "pipe"; }

 private:
  StringInput input_;
  std::size_t step_;
};

std::string decoded(const std::string& bytes, std::size_t step) {
  Trickle input(bytes, step);
  io::TextReader reader(input);
  std::string text;
  while (const auto line = reader.read_line()) text.append(*line) += '|';
  return text;
}

Board drawn(const std::string& text, const DrawingOptions& options = {}) {
  StringInput input(text, "room.txt");
  return read_board(input, options);
}

TEST(TextReader, RefusesAnEndlessLine) {
  EXPECT_TRUE(
      has(error_of([] { decoded("\n" + std::string(io::kMaxLineBytes + 1, 'x'), 1 << 20); }),
          "pipe:2: the line is longer"));
}

TEST(Arguments, SizesComeInEverySpelling) {
  for (const char* size :
       {"6x10", "6X10", "6×10", "6*10", "６ｘ１０", " 6 x 10 ", "6\tx10", "6x1e1"}) {
    EXPECT_TRUE(looks_like_size(size) && parse_board(size) == Board(6, 10)) << size;
  }
  EXPECT_TRUE(parse_board("2^62x10^9") == Board(kMaxSide, 1'000'000'000));
  for (const char* file : {"room.txt", "8x8.txt", "-", "x", "./8"})
    EXPECT_FALSE(looks_like_size(file)) << file;
}

TEST(Arguments, WrongSizesSayWhy) {
  for (const auto& [size, cause] : std::vector<std::pair<std::string, std::string>>{
           {"0", "too small"},
           {"3x0", "too small"},
           {"-4", "too small"},
           {"2^63", "too large"},
           {"2^64", "too large"},
           {"2^99999999999999999999999", "too large"},
           {"340282366920938463463374607431768211464", "too large"},
           {"8x", "not a size"},
           {"2x3x4", "not a size"},
           {"2^", "not a whole number"}}) {
    EXPECT_TRUE(has(error_of([text = size] { parse_board(text); }), cause)) << size;
  }
}

TEST(Arguments, CellsOrdersAndAmounts) {
  EXPECT_EQ(parse_cell("(3， 4)"), (Cell{3, 4}));
  EXPECT_TRUE((parse_window("1,2^40,3,4") == Window{1, std::int64_t{1} << 40, 3, 4}));
  EXPECT_EQ(parse_order("TL, tr,bl,br"), parse_order("textbook"));
  EXPECT_EQ(parse_byte_size("1.5GiB"), 3U << 29);
  EXPECT_EQ(parse_byte_size("64 mb"), 64U << 20);
  EXPECT_EQ(parse_positive_number("２.５"), 2.5);
  EXPECT_EQ(parse_positive_number("2，5"), 2.5);
  EXPECT_THROW(parse_positive_number("2,500"), Error);
  EXPECT_EQ(parse_pitch("0.6✕0.9").y, 0.9);
  EXPECT_EQ(parse_take("１～３").digits, parse_take("1-3").digits);
  EXPECT_EQ(parse_pieces("domino：0～4、L3").at(0).most, 4U);
  EXPECT_EQ(format_for_path("a.b/Cover.PNG"), Format::Png);
  for (const char* cell : {"3", "3,", "3,4,5", "a,b", "3.5,1"})
    EXPECT_THROW(parse_cell(cell), Error) << cell;
  for (const char* order : {"", "tl,bl,tr", "tl,tl,tr,br", "tl,bl,tr,br,tl"})
    EXPECT_THROW(parse_order(order), Error);
  for (const char* amount : {"", "0", "-1", "nan", "inf", "1x", "1e999"}) {
    EXPECT_THROW(parse_positive_number(amount), Error) << amount;
    EXPECT_THROW(parse_byte_size(amount), Error) << amount;
  }
}

TEST(Drawing, ReadsDotsHashesSpacesAndShortLines) {
  const Board expected(3, 3, {{0, 1}, {1, 0}, {2, 2}});
  for (const char* text :
       {".#.\n#..\n..#\n", ". .\r\n ..  \r\n..\r\n\r\n", "X X\n XX\nXX", "# #\n ##\n##",
        "■ ■\n ■■\n■■", ".\t#\t.\n#\t.\t.\n.\t.\t#", ".,#,.\n#,.,.\n.,.,#"}) {
    EXPECT_TRUE(drawn(text) == expected) << text;
  }
  EXPECT_TRUE(drawn("a0b\n0ab\nbb", {"ab"}) == expected);
}

TEST(Drawing, DoubtsNameThePlaceAndTheFlag) {
  EXPECT_EQ(
      error_of([] { drawn("...\n.#x\n"); }),
      "room.txt:2:3: unexpected 'x'; a cell is '.' and a gap is '#' (use --cells to change that)");
  EXPECT_TRUE(has(error_of([] { drawn(". . 1\n"); }), "room.txt:1:5:"));
  for (const char* text : {"01\n10\n", "\t..\n...\n", "", " \n\n"}) {
    EXPECT_TRUE(has(error_of([&] { drawn(text); }), "--cells")) << text;
  }
}

TEST(PositionText, RowsPicturesAndMistakes) {
  EXPECT_TRUE(parse_position("３， 5,10^18") == Position({3, 5, kMaxRowLength}));
  EXPECT_TRUE(parse_position(".oo.O").runs() == (std::vector<Stones>{{1, 2, 2}, {1, 5, 1}}));
  EXPECT_TRUE(has(error_of([] { parse_position("oo.x"); }), "character 4 is 'x'"));
  EXPECT_TRUE(has(error_of([] { parse_position("3,,5"); }), "row 2"));
  EXPECT_TRUE(has(error_of([] { parse_position("1000000000000000001"); }), "too large"));
  EXPECT_EQ(to_text(parse_position("oo.o"), Language::English, 6), " 1 2 3\n o o .\n 4\n o\n");
  EXPECT_EQ(to_text(Position({1000, 0}), Language::English), "row 1\n 1-1000\nrow 2\n no stones\n");
}

TEST(MoveText, ReadsWhatPeopleType) {
  const Position one({9});
  for (const char* text :
       {"5 6", "6,5", "5-6", "５，６", "take stones 5 and 6", "乙取走5 ,6号石头", "3. B: 5 6"}) {
    EXPECT_TRUE((parse_move(text, one) == Move{1, 5, 2})) << text;
  }
  for (const char* text : {"2:5", "row 2: 5", "stone 5 of row 2", "第2排的5号石头"}) {
    EXPECT_TRUE((parse_move(text, Position({9, 9})) == Move{2, 5, 1})) << text;
  }
  for (const char* text :
       {"", "five", "5x", "-5", "5.5", "5 7", "5 5", "4-6", "99999999999999999999"}) {
    EXPECT_THROW(parse_move(text, one), Error) << text;
  }
  EXPECT_TRUE(has(error_of([] { parse_move("5", Position({9, 9})); }), "say which"));
}

}  // namespace
}  // namespace qipan::test
