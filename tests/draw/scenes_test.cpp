// Covers with any pieces, and proofs, in every painter.

#include <algorithm>
#include <limits>
#include <map>
#include <pugixml.hpp>
#include <set>

#include "draw/bands.hpp"
#include "draw/decoded_png.hpp"
#include "draw/painters.hpp"
#include "support/shell.hpp"

namespace qipan::test {
namespace {

using draw::Ink;
using Shows = draw::TerminalStyle::Shows;

class HeldCover final : public NumberGridOf<HeldCover> {
 public:
  HeldCover(std::int64_t rows, std::int64_t cols)
      : board(rows, cols), numbers_(static_cast<std::size_t>(rows * cols)) {}

  // A digit is a piece, '.' is a bare cell and '#' is a gap.
  explicit HeldCover(const std::vector<std::string>& lines)
      : HeldCover(std::ssize(lines), std::ssize(lines.front())) {
    Cell cell;
    for (const std::string& line : lines) {
      for (const char mark : line) {
        if (mark == '#') board.remove(cell);
        if (mark >= '1') set(cell, static_cast<Number>(mark - '0'));
        ++cell.col;
      }
      cell = {cell.row + 1, 0};
    }
  }

  void set(Cell cell, Number number) { numbers_[place_of(cell)] = number; }
  bool is_bare(Cell cell) const { return board.contains(cell) && numbers_[place_of(cell)] == 0; }

  Number largest(const Window& /*part*/) const override {
    return *std::max_element(numbers_.begin(), numbers_.end());
  }

  template <class Value>
  void read_as(const Window& part, std::span<Value> numbers) const {
    auto out = numbers.begin();
    for (std::int64_t row = part.top; row < part.bottom(); ++row) {
      for (std::int64_t col = part.left; col < part.right(); ++col) {
        *out++ = static_cast<Value>(numbers_[place_of({row, col})]);
      }
    }
  }

  Board board;

 private:
  std::size_t place_of(Cell cell) const {
    return static_cast<std::size_t>(cell.row * board.cols() + cell.col);
  }

  std::vector<Number> numbers_;
};

// Bars or crooked pieces of up to `span` cells, dropped at random among holes.
HeldCover pick_cover(Random& random, std::int64_t side, std::int64_t span, bool bars) {
  HeldCover cover(side, side);
  for (std::int64_t holes = pick(random, 20); holes > 0; --holes) {
    cover.board.remove({pick(random, side), pick(random, side)});
  }
  const std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  for (std::int64_t number = 1; number <= 2 * side * side; ++number) {
    Cell cell{pick(random, side), pick(random, side)};
    Cell step = steps.at(random.below(4));
    for (std::int64_t count = 0; count < span && cover.is_bare(cell); ++count) {
      cover.set(cell, static_cast<Number>(number));
      if (!bars) step = steps.at(random.below(4));
      cell = {cell.row + step.row, cell.col + step.col};
    }
  }
  return cover;
}

std::map<Cell, draw::SceneCell> cells_of(draw::Scene& scene) {
  std::map<Cell, draw::SceneCell> cells;
  for (Cell cell; cell.row < scene.area.height; cell = {cell.row + 1, 0}) {
    for (const draw::SceneCell& shown : scene.next_row()) cells[{cell.row, cell.col++}] = shown;
  }
  return cells;
}

std::string on_terminal(draw::Scene&& scene, const draw::TerminalStyle& style) {
  StringOutput output;
  draw::paint_terminal(scene, style, output, Budget({}));
  return output.text();
}

template <class Paint>
std::string painted(draw::Scene&& scene, Paint paint) {
  StringOutput output;
  paint(scene, Language::English, output, Budget({}));
  return output.text();
}

TEST(CoverScene, ColoursAnyPiecesInAnyWindow) {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    const std::int64_t span = round % 3 == 0 ? 5 : 1 + pick(random, 40);
    const HeldCover cover = pick_cover(random, 40, span, round % 2 == 0);
    const Window area = round < 30 ? cover.board.bounds() : pick_window(random, 40, 40);
    draw::Scene scene = draw::cover_scene(cover, cover.board, area, static_cast<int>(span), {});
    const auto cells = cells_of(scene);
    std::map<Number, Ink> inks;
    for (const auto& [at, shown] : cells) {
      const Cell cell{area.top + at.row, area.left + at.col};
      ASSERT_TRUE(shown.label == cover.at(cell));
      ASSERT_EQ(shown.ink == Ink::Floor, cover.is_bare(cell));
      ASSERT_EQ(shown.ink < Ink::Missing, shown.label != 0);
      if (shown.label == 0) continue;
      ASSERT_EQ(inks.emplace(shown.label, shown.ink).first->second, shown.ink);
      for (const Cell next : {Cell{at.row + 1, at.col}, Cell{at.row, at.col + 1}}) {
        if (!cells.contains(next)) continue;
        ASSERT_EQ(cells.at(next).ink == shown.ink, cells.at(next).label == shown.label);
      }
    }
  }
}

TEST(CoverScene, GivesOneColourToAPieceThatAWindowCutsInTwo) {
  const HeldCover cover({"121", "111"});
  draw::Scene scene = draw::cover_scene(cover, cover.board, {0, 0, 1, 3}, 3, {});
  const auto cells = scene.next_row();
  EXPECT_EQ(cells[0].ink, cells[2].ink);
  EXPECT_NE(cells[0].ink, cells[1].ink);
}

TEST(Bands, OutlinesRunExactlyBetweenCellsThatDifferAndPaperStaysBlank) {
  Random random(2);
  HeldCover cover = pick_cover(random, 100, 6, false);
  for (std::int64_t row = 0; row < 100; ++row) {
    for (const Cell cell : {Cell{row, 0}, Cell{row, 99}, Cell{99, row}}) {
      cover.set(cell, 0);
      cover.board.remove(cell);
    }
  }
  const auto scene = [&] { return draw::cover_scene(cover, cover.board, {0, 0, 100, 100}, 6, {}); };
  draw::Scene first = scene();
  auto cells = cells_of(first);
  std::array<std::set<Cell>, 3> drawn;  // top outlines, side outlines, grid
  const auto add = [&](std::size_t kind, const std::vector<draw::Band::Run>& runs, Cell step) {
    for (const draw::Band::Run& run : runs) {
      for (int i = 0; i < run.length; ++i) {
        drawn.at(kind).insert({run.row + i * step.row, run.col + i * step.col});
      }
    }
  };
  draw::Scene second = scene();
  draw::for_each_band(second, draw::Frame(second), Budget({}), [&](const draw::Band& band) {
    add(0, band.outlines.across, {0, 1});
    add(1, band.outlines.down, {1, 0});
    add(2, band.grid.across, {0, 1});
    add(2, band.grid.down, {1, 0});
  });
  for (std::int64_t row = 0; row <= 100; ++row) {
    for (std::int64_t col = 0; col <= 100; ++col) {
      const draw::SceneCell shown = cells[{row, col}];
      ASSERT_EQ(drawn[0].contains({row, col}), (shown != cells[{row - 1, col}]));
      ASSERT_EQ(drawn[1].contains({row, col}), (shown != cells[{row, col - 1}]));
      ASSERT_EQ(drawn[2].contains({row, col}), shown.ink != Ink::Paper);
    }
  }
}

TEST(CoverScene, TellsBareCellsFromGapsOnATerminal) {
  const HeldCover cover({"###1###", "##.11##"});
  const auto scene = [&] { return draw::cover_scene(cover, cover.board, {0, 1, 2, 5}, 2, {}); };
  EXPECT_EQ(on_terminal(scene(), {Shows::Labels, true, false}), "# # 1 # #\n# . 1 1 #\n");
  EXPECT_EQ(on_terminal(scene(), {Shows::LabelsOrZero, true, false}), "0 0 1 0 0\n0 0 1 1 0\n");
  // In colour, the surroundings are blank on both sides.
  const std::string row = lines_of(on_terminal(scene(), {Shows::Labels})).front();
  EXPECT_TRUE(row.starts_with("\x1B[0;2m    \x1B[0m") && row.ends_with("1 \x1B[0;2m    \x1B[0m"));
}

TEST(ProofScene, ShowsWeightsAndMarksAsText) {
  const Board board(2, 3, {{0, 0}});
  const Proof coloring{Proof::Kind::Coloring, {}, {0, -12, 0, 1, 9, -1}};
  const Proof pocket{Proof::Kind::Pocket, {{1, 2}, {0, 1}}, {}};
  const Proof lowest{Proof::Kind::Coloring, {}, {0, std::numeric_limits<std::int64_t>::min()}};
  const auto text = [&](const Proof& proof, const Window& area, Shows shows = Shows::Labels) {
    return on_terminal(draw::proof_scene(proof, board, area, {}), {shows, true, false});
  };
  EXPECT_EQ(text(coloring, board.bounds()), "  # -12   0\n  1   9  -1\n");
  EXPECT_EQ(text(coloring, {1, 1, 1, 2}), "  9  -1\n");
  EXPECT_EQ(text(pocket, board.bounds()), "# X .\n. . X\n");
  EXPECT_EQ(text(pocket, {0, 1, 1, 1}, Shows::LabelsOrZero), "X\n");
  EXPECT_EQ(text(lowest, {0, 1, 1, 1}), "-9223372036854775808\n");
}

TEST(ProofScene, GivesAFewWeightsAColourEach) {
  const Proof proof{Proof::Kind::Coloring, {}, {1, 9, 17, -7, -15, 0, 8, -8}};
  const Board board(1, 8);
  draw::Scene scene = draw::proof_scene(proof, board, board.bounds(), {});
  std::set<Ink> inks;
  for (const draw::SceneCell& cell : scene.next_row()) inks.insert(cell.ink);
  EXPECT_EQ(inks.size(), 8U);
}

TEST(Caption, WrapsALongTitleAndLosesNothing) {
  const Board board(2, 2);
  const Proof proof;
  const draw::Frame frame(draw::proof_scene(proof, board, board.bounds(), {}));
  for (const std::string word : {"cover ", "无解，", "x"}) {
    std::string title;
    for (int count = 0; count < 100; ++count) title += word;
    const draw::Caption caption(frame, title);
    EXPECT_LT(caption.picture_width, 550);
    EXPECT_GT(caption.picture_height, caption.lines.at(1).second);
    std::string joined;
    for (const auto& [line, baseline] : caption.lines) {
      EXPECT_FALSE(line.starts_with("，"));
      joined += line;
      if (word.back() == ' ' && line.back() != ' ') joined += ' ';
    }
    EXPECT_EQ(joined, title);
  }
}

using ProofPictures = Shell;

TEST_F(ProofPictures, ShowWeightsAndCrossMarkedCells) {
  const Board board(1, 4);
  const Proof proof{Proof::Kind::Coloring, {{0, 3}}, {-45, 0, 7, 0}};
  const auto scene = [&] { return draw::proof_scene(proof, board, board.bounds(), {}); };

  pugi::xml_document svg;
  ASSERT_TRUE(svg.load_string(painted(scene(), draw::paint_svg).c_str()));
  std::string labels;
  for (const pugi::xpath_node& text : svg.select_nodes("/svg/g[last()]/text")) {
    labels.append(text.node().text().get()).append(" ");
  }
  EXPECT_EQ(labels, "-45 0 7 ");
  EXPECT_TRUE(
      has(svg.select_node("//path[@stroke='#ffffff']").node().attribute("d").value(), "M3.3"));

  folder.put("a.pdf", painted(scene(), draw::paint_pdf));
  EXPECT_TRUE(has(run("pdftotext -raw a.pdf - | xargs").out, "-45 0 7"));

  const draw::Frame frame(scene());
  const DecodedPng png(painted(scene(), draw::paint_png));
  EXPECT_EQ(png.at(frame.centre_x(3) + 1, frame.top + frame.cell / 2 + 1), 0xFFFFFFU);
  EXPECT_EQ(png.at(frame.centre_x(3), frame.top + 5), draw::paint_of(Ink::Marked).fill);
}

}  // namespace
}  // namespace qipan::test
