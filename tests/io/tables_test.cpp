#include "io/tables/columns.hpp"
#include "io/tables/table.hpp"
#include "io/tables/table_writer.hpp"
#include "io/tables/xlsx/archive.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

using Rows = std::vector<std::vector<std::string>>;

io::Sheet sheet_of(const std::string& bytes) {
  StringInput input(bytes, "t");
  return io::TableFile(input).sheets().front();
}

Rows rows_of(const std::string& bytes) {
  Rows rows;
  for (const io::TableRow& row : sheet_of(bytes).rows) {
    rows.emplace_back();
    for (const io::TableCell& cell : row.cells) rows.back().push_back(cell.text);
  }
  return rows;
}

std::string refusal_of(const std::string& bytes) {
  return error_of([&] { sheet_of(bytes); });
}

std::string workbook(const std::string& sheet, const std::string& strings = "<sst/>",
                     char slash = '/') {
  std::vector<io::ArchivePart> parts{
      {"_rels/.rels", R"(<R><Relationship Id="a" Type="/officeDocument" Target="/xl/b.xml"/></R>)"},
      {"xl/b.xml", R"(<x:workbook><x:sheet name="S" r:id="s"/></x:workbook>)"},
      {"xl/_rels/b.xml.rels", R"(<R><Relationship Id="s" Type="/worksheet" Target="s.xml"/>
         <Relationship Id="t" Type="/sharedStrings" Target="t.xml"/></R>)"},
      {"xl/s.xml", sheet},
      {"xl/t.xml", strings}};
  for (io::ArchivePart& part : parts) std::replace(part.path.begin(), part.path.end(), '/', slash);
  return io::pack_archive(parts);
}

TEST(Tables, TextIsReadHoweverItWasSaved) {
  const Rows wanted{{"id", "name"}, {"007", "Li, Bo"}};
  for (const char* const text :
       {"id,name\n007,\"Li, Bo\"\n", "id;name\r\n007;Li, Bo", "id\tname\r007\tLi, Bo\r",
        "\uFEFFsep=|\nid|name\n007|Li, Bo\n", "\n id , name ,,\n,,\n=\"007\", \"Li, Bo\" ,,\n\n",
        "id，name\n\u3000007，Li, Bo\u00A0\n", "```csv\nid;name\n007;Li, Bo\n```\n"}) {
    EXPECT_EQ(rows_of(text), wanted) << text;
  }
}

TEST(Tables, NamesComeThroughExactly) {
  EXPECT_EQ(rows_of("１２,张三（小）"), (Rows{{"１２", "张三（小）"}}));
  EXPECT_TRUE(has(refusal_of("a\n张三李四,\xFF"), "t:2: this line is not UTF-8"));
  const auto text_as = [](const std::string& bytes, const std::string& encoding) {
    StringInput input(bytes, "t");
    input.set_reading({encoding});
    return std::string(io::TableFile(input).sheets().front().rows.front().text(0));
  };
  EXPECT_EQ(text_as("\xB1\x69\xA4\x54\n", "Big5"), "張三");
  EXPECT_EQ(text_as(workbook("<w><row><c><v>1</v></c></row></w>"), "UTF-16"), "1");
}

TEST(Tables, ErrorValuesAreKnownInText) {
  const auto value_of = [](const std::string& text) {
    const io::Sheet sheet = sheet_of("a,b\n\n1," + text);
    return std::string(sheet.value(sheet.rows[1], 1));
  };
  for (const char* const text : {"#N/A", "#REF!", "#NAME?", "#NV", "#¡REF!", "#Н/Д", "Err:502"}) {
    EXPECT_TRUE(has(error_of([&] { value_of(text); }), "cell B3 holds the error")) << text;
  }
  for (const char* const text : {"#", "###", "#12", "#A1", "N/A", "#1 fan!"}) {
    EXPECT_EQ(value_of(text), text);
  }
}

TEST(Tables, OtherNumbersSettleDecimalsAndThousands) {
  const auto first_number = [](const std::string& text) {
    const io::Sheet sheet = sheet_of(text);
    const io::Header header = io::Header::numbered(sheet);
    return io::DecimalReader(header, std::vector<std::size_t>{0, 1}).read(sheet.rows[0], 0);
  };
  for (const char* const text : {"1.200,3", "1.200,600", "1,200;3", "1.200;0.5", "1,200\t0,5",
                                 "1,2;0.5", "1.200\t3", "１．２,3"}) {
    EXPECT_EQ(first_number(text), 1.2) << text;
  }
  for (const char* const text : {"1.200;0,5", "\"1,200\",0.5", "1.200;600", "1,200\t600",
                                 "1.200,0;3", "1,200.0;3", "1 200;3"}) {
    EXPECT_EQ(first_number(text), 1200) << text;
  }
  EXPECT_EQ(first_number("1.200.000,3"), 1'200'000);
  for (const char* const text : {"1.200;3", "\"1,200\",3", "1.125;600", "1,200\t3"}) {
    EXPECT_TRUE(has(error_of([&] { first_number(text); }), "decimals or thousands")) << text;
  }
}

TEST(Tables, ASheetWithoutAHeaderHasNumberedColumns) {
  const io::Sheet sheet = sheet_of("1,2\n1,2\n8,Al,x\n");
  const io::Header header = io::Header::numbered(sheet);
  EXPECT_EQ(header.find_named("3"), 2U);
  int records = 0;
  header.for_each_record({}, [&](const io::TableRow&) { ++records; });
  EXPECT_EQ(records, 3);
}

TEST(Tables, EachCellKnowsItsLine) {
  const io::Sheet sheet = sheet_of("a,b\n\n\"x\r\ny\",\"Bo\" Li\nc,d\n");
  ASSERT_EQ(sheet.rows.size(), 3U);
  EXPECT_EQ(sheet.rows[1].text(0), "x\ny");
  EXPECT_EQ(sheet.rows[1].text(1), "\"Bo\" Li");
  EXPECT_EQ(sheet.rows[1].line(0), 3U);
  EXPECT_EQ(sheet.rows[1].line(1), 4U);
  EXPECT_EQ(sheet.rows[2].line(), 5U);
}

TEST(Tables, WhatIsNoTableIsRefusedWithItsCause) {
  EXPECT_TRUE(has(refusal_of("a,b\n1,\"x\n2,y\n"), "t:2: the quotation mark"));
  EXPECT_TRUE(has(refusal_of("\xD0\xCF\x11\xE0\xA1\xB1"), "save it as .xlsx"));
  EXPECT_TRUE(has(refusal_of("<html>\xD5\xC5"), "web page"));
  EXPECT_TRUE(has(refusal_of("<html><table>"), "save it as .xlsx"));
  EXPECT_TRUE(has(refusal_of(" \n,,\n"), "empty"));
  const std::string whole = workbook("<w><row><c><v>1</v></c></row></w>");
  EXPECT_TRUE(has(refusal_of(whole.substr(0, whole.size() / 2)), "damaged or cut short"));
  for (const char* const sheet : {"<w><row>", "<!DOCTYPE w><w/>", R"(<w><c r="ZZZZ1"/></w>)",
                                  R"(<w><row><c t="s"><v>5</v></c></row></w>)"}) {
    EXPECT_TRUE(has(refusal_of(workbook(sheet)), "damaged")) << sheet;
  }
}

TEST(Tables, SizesHaveLimits) {
  EXPECT_TRUE(has(refusal_of(std::string(io::kMaxTableBytes + 1, 'a')), "over the limit"));
  EXPECT_TRUE(has(refusal_of(std::string(io::kMaxTableCells, ',') + "a"), "4194304 cells"));
  // The directory's last entry says how large its part is, 24 bytes in.
  std::string bytes = workbook("<w/>");
  bytes[bytes.rfind("PK\x01\x02") + 27] = 0x7F;
  EXPECT_TRUE(has(refusal_of(bytes), "unpacks to over the limit"));
}

TEST(Tables, WorkbooksHaveManyKindsOfCell) {
  const std::string bytes = workbook(
      R"(<x:w><x:row r="3"><x:c r="B3" t="s"><x:v>0</x:v></x:c><x:c t="b"><x:v>1</x:v></x:c>
         <x:c r="E3" t="inlineStr"><x:is><x:t>a_x000D_&#10;b</x:t></x:is></x:c>
         <x:c><x:f>1/2</x:f><x:v>0.59999999999999998</x:v></x:c><x:c r="XFD3" s="1"/></x:row></x:w>)",
      "<sst><si><r><t>山</t></r><r><t>田</t></r><rPh><t>ヤマダ</t></rPh></si></sst>");
  EXPECT_EQ(rows_of(bytes), (Rows{{"", "山田", "TRUE", "", "a\nb", "0.6"}}));
  EXPECT_EQ(sheet_of(bytes).rows[0].line(), 3U);
  EXPECT_EQ(rows_of(workbook("<w><row><c><v>1</v></c></row></w>", "<sst/>", '\\')), (Rows{{"1"}}));
}

TEST(Tables, WhatIsWrittenReadsBackExactly) {
  const std::vector<std::string> pieces{"=",  "+", "-",  "@",  "'",  "\"", ",",       ";",    "\t",
                                        "\n", " ", "00", "张", "，", "<&", "_x0041_", "\x1B", "|"};
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    io::List list{{{"a"}, {"b"}, {"x", true}}};
    Rows wanted{{"a", "b", "x"}};
    for (int row = 0; row < 8; ++row) {
      std::vector<std::string> cells(2);
      for (std::string& cell : cells) {
        for (auto count = pick(random, 5); count > 0; --count)
          cell += pieces[random.below(pieces.size())];
        cell = std::string(io::trim_cell(cell));
      }
      cells.emplace_back("-0.30000000000000004");
      list.rows.push_back(cells);
      wanted.push_back(cells);
    }
    StringOutput xlsx;
    io::write_xlsx(list, "S", xlsx);
    Rows shown = wanted;
    for (std::size_t row = 1; row < shown.size(); ++row) shown[row][2] = "-0.3";
    EXPECT_EQ(rows_of(xlsx.text()), shown);
    EXPECT_EQ(sheet_of(xlsx.text()).rows[1].number(2), -0.30000000000000004);

    StringOutput csv;
    io::write_csv(list, csv);
    Rows read = rows_of(csv.text());
    for (std::vector<std::string>& row : read) {
      for (std::size_t column = 0; column < 2; ++column) {
        EXPECT_NE(row.at(column).find_first_of("=+-@"), 0U) << "a formula";
        row[column] = std::string(io::without_formula_guard(row[column]));
      }
    }
    EXPECT_EQ(read, wanted) << csv.text();
  }
}

TEST(Tables, CsvIsMarkedForExcelOnlyWhereItMustBe) {
  StringOutput plain;
  EXPECT_TRUE(io::write_csv({{{"n"}}, {{"Bo"}}}, plain).empty());
  EXPECT_EQ(plain.text(), "n\nBo\n");
  StringOutput marked;
  EXPECT_TRUE(has(io::write_csv({{{"n"}}, {{"张"}, {"007"}}}, marked).english, "leading zeros"));
  EXPECT_EQ(marked.text(), "\uFEFFn\n张\n007\n");
}

}  // namespace
}  // namespace qipan::test
