#include <algorithm>

#include "draw/decoded_png.hpp"
#include "draw/frame.hpp"
#include "draw/pdf_canvas.hpp"
#include "support/shell.hpp"

namespace qipan::test {
namespace {

using draw::PdfCanvas;

class Pdf : public Shell {
 protected:
  // Makes a.pdf, and returns the canvas's remark.
  Message draw_pdf(const std::function<void(PdfCanvas&)>& body, const std::string& title = "") {
    StringOutput output;
    PdfCanvas canvas(output, title);
    body(canvas);
    Message remark = canvas.finish();
    folder.put("a.pdf", output.text());
    return remark;
  }

  DecodedPng pixels() const { return DecodedPng(run("pdftoppm -r 72 -png a.pdf").out); }
  std::string text() const { return run("pdftotext -raw a.pdf -").out; }
};

TEST_F(Pdf, HasPagesOfTheirOwnSizesAndATitle) {
  draw_pdf(
      [](PdfCanvas& canvas) {
        canvas.begin_page(595, 842);
        canvas.text({50, 50}, "first", {});
        canvas.begin_page(300, 200);
        canvas.begin_page(28800, 1000);
        canvas.text({28000, 500}, "last", {.size = 40, .bold = true});
      },
      "考场 (A)");
  const Ran info = run("pdfinfo -l 9 a.pdf | tr -s ' '");
  for (const char* part : {"Title: 考场 (A)", "Pages: 3", "1 size: 595 x 842", "2 size: 300 x 200",
                           "3 size: 14400 x 500"}) {
    EXPECT_TRUE(has(info.out, part));
  }
  EXPECT_EQ(info.out.find("Date"), std::string::npos);
  EXPECT_EQ(info.err, "");
  EXPECT_EQ(text(), "first\n\f\flast\n\f");
}

TEST_F(Pdf, DrawsShapesWhereTheyArePut) {
  draw_pdf([](PdfCanvas& canvas) {
    canvas.begin_page(100, 100);
    canvas.text({80, 20}, "x", {});
    canvas.fill({10, 10, 20, 10}, 0xFF0000);
    canvas.stroke_box({40, 10, 20, 20}, {.color = 0x00FF00, .width = 4});
    canvas.stroke_line({{0, 50}, {100, 50}}, {.color = 0x0000FF, .width = 4, .dash = 10});
  });
  const DecodedPng png = pixels();
  EXPECT_EQ(png.at(25, 15), 0xFF0000U);
  EXPECT_EQ(png.at(40, 20), 0x00FF00U);
  EXPECT_EQ(png.at(5, 50), 0x0000FFU);
  for (const Cell blank : {Cell{20, 50}, {50, 15}, {75, 75}, {62, 20}}) {
    EXPECT_EQ(png.at(blank.col, blank.row), 0xFFFFFFU) << blank;
  }
}

TEST_F(Pdf, KeepsAnyTextAsText) {
  const Message remark = draw_pdf([](PdfCanvas& canvas) {
    canvas.begin_page(400, 200);
    canvas.text({10, 20}, "<b>张伟</b>&amp;(Zoë)\\", {});
    canvas.text({10, 40}, "a\nb\xFF\xEF\xBF\xBF\xEF\xB7\x90\xF0\x9F\xBF\xBEz", {});
    canvas.text({10, 60}, "", {});
    canvas.text_in({10, 80, 100, 20}, std::string(100'000, 'w'), {});
  });
  EXPECT_EQ(remark.english, "");
  const std::vector<std::string> lines = lines_of(text());
  ASSERT_GE(lines.size(), 3U);
  EXPECT_EQ(lines[0], "<b>张伟</b>&amp;(Zoë)\\");
  EXPECT_TRUE(lines[1].starts_with("a") && lines[1].ends_with("z")) << lines[1];
  EXPECT_TRUE(lines[2].starts_with("www") && lines[2].size() < 1010);
  EXPECT_TRUE(has(run("pdffonts a.pdf").out, "NotoSansCJKsc"));
}

TEST_F(Pdf, ShrinksTextAndNeverCutsIt) {
  const std::string name = "Wolfeschlegelsteinhausen";
  double whole = 0;
  draw_pdf([&](PdfCanvas& canvas) {
    whole = canvas.text_width(name, {.size = 12});
    EXPECT_NEAR(canvas.text_width(name, {.size = 24}), 2 * whole, 0.5);
    EXPECT_GT(canvas.text_width(name, {.size = 12, .bold = true}), whole);
    canvas.begin_page(400, 100);
    double baseline = 0;
    for (const double share : {2.0, 0.7, 0.3}) {
      canvas.text_in({10, (baseline += 20) - 10, share * whole, 12}, name, {.size = 12});
    }
  });
  EXPECT_EQ(text(), name + "\n" + name + "\n" + name + "\n\f");
  const DecodedPng png = pixels();
  for (const auto& [y, share] : {std::pair{17, 1.0}, {36, 0.7}, {56, 0.3}}) {
    std::int64_t end = 399;
    while (end > 0 && png.at(end, y) == 0xFFFFFF) --end;
    EXPECT_LE(static_cast<double>(end - 10), share * whole);
    EXPECT_GT(static_cast<double>(end - 10), 0.8 * share * whole);
  }
}

TEST_F(Pdf, AlignsTextWithinABox) {
  for (const int third : {0, 1, 2}) {
    draw_pdf([&](PdfCanvas& canvas) {
      canvas.begin_page(90, 30);
      canvas.text_in({0, 0, 90, 30}, "HH", {.align = static_cast<PdfCanvas::Align>(third)});
    });
    const DecodedPng png = pixels();
    std::array<bool, 3> inked{};
    for (std::size_t x = 0; x < 90; ++x) {
      inked.at(x / 30) |= png.at(static_cast<std::int64_t>(x), 15) != 0xFFFFFF;
    }
    EXPECT_EQ(inked, (std::array{third == 0, third == 1, third == 2}));
  }
}

TEST_F(Pdf, SaysWhenNoFontHasACharacter) {
  const Message remark = draw_pdf([](PdfCanvas& canvas) {
    canvas.begin_page(100, 100);
    canvas.text({10, 20}, "Li \U0010FF00", {});
  });
  EXPECT_TRUE(has(remark.english, "characters of 'Li "));
}

TEST_F(Pdf, LooksLikeTheOtherPictures) {
  const std::int64_t far = std::int64_t{1} << 20;
  const TileResult result = cover_of(2 * far, {far, far}, Window{far - 2, far - 3, 6, 9});
  const std::string bytes = written(result, {Format::Pdf});
  EXPECT_EQ(bytes, written(result, {Format::Pdf}));
  folder.put("a.pdf", bytes);
  for (const char* part : {"L-trominoes", "1048573", "1048579"}) EXPECT_TRUE(has(text(), part));

  const DecodedPng pdf = pixels();
  const DecodedPng png(written(result, {Format::Png}));
  const draw::Frame frame(
      draw::cover_scene(*result.numbers, result.problem.board, result.area, 2, {}));
  for (int place = 0; place < 54; ++place) {
    const int x = frame.left + place % 9 * frame.cell;
    const int y = frame.top + place / 9 * frame.cell;
    EXPECT_EQ(pdf.at(x + 6, y + 6), png.at(x + 6, y + 6));
    EXPECT_EQ(pdf.at(x, y + 9) == draw::kOutline, png.at(x, y + 9) == draw::kOutline);
    EXPECT_EQ(pdf.at(x + 9, y) == draw::kOutline, png.at(x + 9, y) == draw::kOutline);
  }
}

TEST_F(Pdf, PassesOnAFailedWriteAndAStop) {
  struct FullDisk final : Output {
    void write(std::string_view /*bytes*/) override {
      ++writes;
      throw Error({"full", "满"});
    }
    int writes = 0;
  };
  const TileResult result = cover_of(256, {0, 0});
  FullDisk disk;
  EXPECT_EQ(error_of([&] { write(result, disk, {Format::Pdf}); }), "full");
  EXPECT_EQ(disk.writes, 1);
  // While drawing, and while encoding.
  for (const int polls : {100, 257}) {
    StringOutput output;
    EXPECT_EQ(write(result, output, {Format::Pdf}, stop_at_poll(polls)).status, Status::Stopped);
    EXPECT_EQ(output.text().find("%%EOF"), std::string::npos);
  }
}

TEST_F(Pdf, IsWrittenByTileAndSeat) {
  const Ran ran =
      run("qipan tile 8 --missing 3,3 -o a.pdf && qipan seat 6x10 -o b.pdf --lang zh && "
          "pdftotext b.pdf -");
  EXPECT_EQ(ran.code, 0) << ran.err;
  EXPECT_TRUE(has(ran.out, "保留"));
  EXPECT_TRUE(has(text(), "8x8 board"));
  EXPECT_TRUE(has(run_on_terminal("qipan seat 6x10 --format pdf").err, "binary"));
  EXPECT_TRUE(has(run("qipan tile 1024 --missing 0,0 -o c.pdf").err, "limit of 262144"));
}

}  // namespace
}  // namespace qipan::test
