#include <pugixml.hpp>
#include <set>

#include "draw/decoded_png.hpp"
#include "draw/frame.hpp"
#include "draw/palette.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

TEST(CoverScene, ColoursEachPieceOnceAndItsNeighboursOtherwise) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const std::int64_t side = std::int64_t{2} << pick(random, 40);
    const TileResult result = cover_of(side, {0, 1}, pick_window(random, side, 100));
    draw::Scene scene =
        draw::cover_scene(*result.numbers, result.problem.board, result.area, 2, {});
    std::vector<draw::SceneCell> above(static_cast<std::size_t>(result.area.width), {~Number{0}});
    for (std::int64_t row = 0; row < result.area.height; ++row) {
      const std::span<const draw::SceneCell> cells = scene.next_row();
      for (std::size_t col = 0; col < cells.size(); ++col) {
        ASSERT_EQ(cells[col].ink < draw::Ink::Missing, cells[col].label != 0);
        for (const draw::SceneCell& next : {above[col], cells[col > 0 ? col - 1 : 0]}) {
          ASSERT_EQ(next.ink == cells[col].ink, next.label == cells[col].label);
        }
      }
      above.assign(cells.begin(), cells.end());
    }
  }
}

TEST(Png, OutlinesRunExactlyBetweenPieces) {
  for (const std::int64_t side : {2, 8, 64, 512}) {
    const TileResult result = cover_of(side, {1, 0});
    std::vector<std::uint32_t> numbers(static_cast<std::size_t>(side * side));
    fill(result, numbers);
    const DecodedPng png(written(result, {Format::Png}));
    const draw::Frame frame(
        draw::cover_scene(*result.numbers, result.problem.board, result.area, 2, {}));
    for (std::int64_t place = 0; place < side * side; ++place) {
      const auto number = numbers.begin() + place;
      const std::int64_t x = frame.left + place % side * frame.cell;
      const std::int64_t y = frame.top + place / side * frame.cell;
      const int middle = frame.cell / 2;
      ASSERT_EQ(png.at(x + middle, y) == draw::kOutline, place < side || *number != number[-side]);
      ASSERT_EQ(png.at(x, y + middle) == draw::kOutline,
                place % side == 0 || *number != number[-1]);
      ASSERT_EQ(png.at(x + frame.outline + 1, y + frame.outline + 1) ==
                    draw::paint_of(draw::Ink::Missing).fill,
                *number == 0);
    }
  }
}

TEST(Png, ShowsTheKeptDesks) {
  const SeatResult result = seat({Board(6, 10)});
  const DecodedPng png(written(result, {Format::Png}));
  const draw::Frame frame(draw::layout_scene(*result.layout, {0, 0, 6, 10}, {}));
  for (std::int64_t place = 0; place < 60; ++place) {
    const Cell cell{place / 10, place % 10};
    EXPECT_EQ(png.at(frame.left + cell.col * frame.cell + 9, frame.top + cell.row * frame.cell + 9),
              draw::paint_of(result.is_used(cell) ? draw::Ink::Desk : draw::Ink::Floor).fill);
  }
}

TEST(Png, DrawsAnyWindowWithinItsEdges) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const std::int64_t side = std::int64_t{1} << pick(random, 63);
    Window window = pick_window(random, side, 3);
    if (round % 3 == 0 && side > 1000) window = {side - 2, side - 700, 2, 700};
    if (round % 3 == 1 && side > 1000) window = {side - 601, 0, 601, 1};
    const DecodedPng png(written(cover_of(side, {0, 0}, window), {Format::Png}));
    for (std::int64_t y = 0; y < 40; ++y) ASSERT_EQ(png.at(0, y), 0xFFFFFFU);
  }
}

TEST(Svg, IsWellFormedAndLabelsEveryCoveredCell) {
  pugi::xml_document svg;
  ASSERT_TRUE(svg.load_string(written(cover_of(8, {3, 3}), {Format::Svg}).c_str()));
  std::multiset<int> labels;
  for (const pugi::xpath_node& text : svg.select_nodes("/svg/g[last()]/text"))
    labels.insert(text.node().text().as_int());
  EXPECT_EQ(labels.size(), 63U);
  for (int number = 1; number <= 21; ++number) EXPECT_EQ(labels.count(number), 3U);
  EXPECT_STREQ(svg.select_node("//path[@fill='#26303b']").node().attribute("d").value(),
               "M3 3h1v1h-1z");
  EXPECT_TRUE(svg.load_string(written(cover_of(256, {3, 3}), {Format::Svg}).c_str()));
}

TEST(Svg, KeepsARoomsNameAsText) {
  const std::string name = "<script>&\"教室";
  pugi::xml_document svg;
  ASSERT_TRUE(
      svg.load_string(written(seat({{bare_room(Board(2, 2), name)}}), {Format::Svg}).c_str()));
  EXPECT_TRUE(has(svg.child("svg").child_value("title"), name));
  EXPECT_TRUE(svg.select_nodes("//script").empty());
}

}  // namespace
}  // namespace qipan::test
