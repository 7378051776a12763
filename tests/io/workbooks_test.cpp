// A workbook's cells are what the spreadsheet shows, and what it hides or cannot work out is
// refused only where it is used.

#include "io/tables/columns.hpp"
#include "io/tables/xlsx/archive.hpp"
#include "io/tables/xlsx/number_format.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

// Style 1 is a date, 2 a fraction, 3 has one decimal, 4 a prefix for text and 5 a duration.
io::Sheet sheet_with(const std::string& xml, HiddenRows hidden_rows = HiddenRows::Refuse,
                     const std::string& more_sheets = {}) {
  const std::vector<io::ArchivePart> parts{
      {"_rels/.rels", "<R><Relationship Id='a' Type='/officeDocument' Target='b.xml'/></R>"},
      {"b.xml", "<w>" + more_sheets + "<sheet name='S' r:id='s'/></w>"},
      {"_rels/b.xml.rels",
       "<R><Relationship Id='s' Type='/worksheet' Target='s.xml'/>"
       "<Relationship Id='y' Type='/styles' Target='y.xml'/>"
       "<Relationship Id='c' Type='/chartsheet' Target='c.xml'/>"
       "<Relationship Id='d' Type='/dialogsheet' Target='d.xml'/>"
       "<Relationship Id='m' Type='/xlMacrosheet' Target='m.xml'/></R>"},
      {"y.xml",
       "<y><numFmt numFmtId='164' formatCode='0.0'/><numFmt numFmtId='165' formatCode='\\S@'/>"
       "<cellXfs><xf numFmtId='0'/><xf numFmtId='22'/><xf numFmtId='12'/><xf numFmtId='164'/>"
       "<xf numFmtId='165'/><xf numFmtId='46'/></cellXfs></y>"},
      {"s.xml", "<w>" + xml + "</w>"}};
  StringInput input(io::pack_archive(parts), "t");
  input.set_reading({.hidden_rows = hidden_rows});
  const std::vector<io::Sheet> sheets = io::TableFile(input).sheets();
  EXPECT_EQ(sheets.size(), 1U);
  return sheets.front();
}

TEST(Workbooks, NumbersAreWhatTheSpreadsheetShows) {
  struct Case {
    const char* code;
    double value;
    const char* shown;
  };
  for (const Case& cell : std::vector<Case>{{"General", 20240001, "20240001"},
                                            {"GENERAL", 0.1 + 0.2, "0.3"},
                                            {"G/通用格式", -7, "-7"},
                                            {"@", 7, "7"},
                                            {"00000", 42, "00042"},
                                            {"000", 12345, "12345"},
                                            {"2024000", 1, "2024001"},
                                            {R"(\A0)", 12, "A12"},
                                            {"0#####", 6, "06"},
                                            {"000-###", 7, "000-7"},
                                            {R"("S"00\-000_ )", 42, "S00-042 "},
                                            {R"("甲"0)", 3, "甲3"},
                                            {"0号", 3, "3号"},
                                            {R"("a;b"0)", 3, "a;b3"},
                                            {R"("2024"General)", 14, "202414"},
                                            {R"(##\-##)", 3107, "31-07"},
                                            {"0.00", 5, "5.00"},
                                            {"00.00", 8.1, "08.10"},
                                            {"0.00", 1.005, "1.01"},
                                            {"0.0", 9.96, "10.0"},
                                            {"0.0#", 2, "2.0"},
                                            {"#.##", 0.25, ".25"},
                                            {"0", -0.2, "0"},
                                            {"0.000", 999999999999999, "999999999999999.000"},
                                            {"#,##0", 1234567, "1,234,567"},
                                            {"#,##0", 123, "123"},
                                            {"0.0,", 1250, "1.3"},
                                            {"0%", 0.07, "7%"},
                                            {"0.00%", 0.125, "12.50%"},
                                            {"[Blue]000;[Red](0)", 7, "007"},
                                            {"[Blue]000;[Red](0)", -7, "(7)"},
                                            {R"(0;0;"none";@)", 0, "none"},
                                            {"[$-804]0000", 7, "0007"},
                                            {"[$-en-US]0000", 7, "0007"},
                                            {"[$€-407]0", 7, "€7"},
                                            {R"([<=999]"A"000;"B"0)", 7, "A007"},
                                            {R"([<=999]"A"000;"B"0)", 1000, "B1000"},
                                            {"dd.mm.yyyy", 45292.5, "2024-01-01"},
                                            {"d/m/yy h:mm", 45292.5, "2024-01-01 12:00"},
                                            {"[$-409]h:mm AM/PM;@", 45292.75, "18:00"},
                                            {"yyyy-mm-dd", 1, "1900-01-01"},
                                            {"yyyy-mm-dd", 59, "1900-02-28"},
                                            {"yyyy-mm-dd", 60, "1900-02-29"},
                                            {"yyyy-mm-dd", 61, "1900-03-01"},
                                            {"[h]:mm", 1.5, "36:00"},
                                            {"[mm]:ss", 0.0625, "90:00"}}) {
    EXPECT_EQ(io::NumberFormat(164, cell.code).show(cell.value).value_or("?"), cell.shown)
        << cell.code;
  }
  EXPECT_EQ(io::NumberFormat(14).show(0, true), "1904-01-01");
  EXPECT_EQ(io::NumberFormat(22).show(43830.5, true), "2024-01-01 12:00");
  EXPECT_EQ(io::NumberFormat(9).show(0.5), "50%");
  EXPECT_EQ(io::NumberFormat(164, R"("2024"@)").show_text("002"), "2024002");
  EXPECT_EQ(io::NumberFormat(164, R"(0;0;0;@"班")").show_text("一"), "一班");
  EXPECT_EQ(io::NumberFormat(164, "0000").show_text("7"), "7");
  for (const char* const code :
       {"0.00E+00", "# ?/?", "[DBNum1]General", "[$-2000000]0", "S000", R"("S"@)", "[>9]0"}) {
    EXPECT_FALSE(io::NumberFormat(164, code).show(7)) << code;
  }
}

TEST(Workbooks, IsoDatesAreDates) {
  const io::Sheet sheet = sheet_with(
      "<row><c t='d' s='1'><v>2004-01-31T00:00:00</v></c><c t='d'><v>2004-01-31</v></c>"
      "<c t='d'><v>2004-01-31T09:29:59.9999999Z</v></c><c t='d'><v>09:30:15</v></c>"
      "<c t='d' s='1'><v>1900-02-28</v></c><c t='d' s='5'><v>PT36H0M0S</v></c></row>");
  std::string all;
  for (const io::TableCell& cell : sheet.rows[0].cells) all += cell.text + '|';
  EXPECT_EQ(all, "2004-01-31|2004-01-31|2004-01-31 09:30|09:30:15|1900-02-28|36:00:00|");
}

TEST(Workbooks, FlawsAreRefusedWhereTheyMatter) {
  const io::Sheet sheet = sheet_with(
      "<row r='3'><c t='str' s='4'><v>7</v></c><c t='e'><v>#N/A</v></c><c><f>A1</f><v/></c>"
      "<c s='2'><v>1.5</v></c><c t='str'><f>A1</f><v/></c><c><v>990000200001011234</v></c></row>");
  const io::TableRow& row = sheet.rows[0];
  EXPECT_EQ(sheet.label(row, 0), "S7");
  EXPECT_TRUE(has(error_of([&] { sheet.value(row, 1); }), "t:3: cell B3 holds the error #N/A"));
  EXPECT_TRUE(has(error_of([&] { sheet.label(row, 2); }), "C3 holds a formula with no saved"));
  EXPECT_EQ(sheet.value(row, 3), "1.5");
  EXPECT_TRUE(has(error_of([&] { sheet.label(row, 3); }), "D3 has a number format"));
  EXPECT_EQ(sheet.label(row, 4), "");
  EXPECT_EQ(row.text(5), "990000200001011234");
  EXPECT_TRUE(row.number(5) && !row.number(0));
  EXPECT_EQ(io::cell_name(26, 1) + io::cell_name(701, 2), "AA1ZZ2");
}

TEST(Workbooks, QuantitiesAreNotRoundedForShowAndAreNoDates) {
  const io::Sheet sheet =
      sheet_with("<row><c s='3'><v>1.125</v></c><c s='1'><v>45323</v></c></row>");
  const io::Header header = io::Header::numbered(sheet);
  const io::DecimalReader decimals(header, {});
  EXPECT_EQ(sheet.rows[0].text(0), "1.1");
  EXPECT_EQ(decimals.read(sheet.rows[0], 0), 1.125);
  EXPECT_TRUE(has(error_of([&] { decimals.read(sheet.rows[0], 1); }), "is not a number"));
}

TEST(Workbooks, OnlyVisibleWorksheetsAreRead) {
  const io::Sheet sheet = sheet_with(
      "<row><c><v>1</v></c></row>", HiddenRows::Refuse,
      "<sheet name='Module1' state='veryHidden' r:id=''/><sheet name='Chart' r:id='c'/>"
      "<sheet name='Dialog' r:id='d'/><sheet name='Macro' r:id='m'/>"
      "<sheet name='Gone' state='hidden' r:id='z'/><sheet name='Old' state='hidden' r:id='s'/>");
  EXPECT_EQ(sheet.name, "S");
}

TEST(Workbooks, HiddenRowsAreRefusedReadOrSkipped) {
  const auto records = [](const std::string& hiding, HiddenRows choice) {
    const io::Sheet sheet =
        sheet_with("<row><c><v>1</v></c><c><v>10</v></c></row><row " + hiding +
                       "><c><v>2</v></c><c><v>20</v></c></row><row><c><v>3</v></c></row>"
                       "<row><c><v>4</v></c></row><mergeCell ref='B2:B4'/>",
                   choice);
    std::string all;
    io::Header::numbered(sheet).for_each_record({}, [&](const io::TableRow& row) {
      sheet.require_shown(row);
      all.append(row.text(0)).append("=").append(row.text(1)) += ' ';
    });
    return all;
  };
  for (const char* const hiding : {"hidden='1'", "hidden='true'", "ht='0' customHeight='1'"}) {
    const std::string refusal = error_of([&] { records(hiding, HiddenRows::Refuse); });
    EXPECT_TRUE(has(refusal, "row 2 of sheet 'S'") && has(refusal, "--hidden-rows")) << refusal;
    EXPECT_EQ(records(hiding, HiddenRows::Read), "1=10 2=20 3=20 4=20 ");
    EXPECT_EQ(records(hiding, HiddenRows::Skip), "1=10 3=20 4=20 ");
  }
  EXPECT_EQ(records("hidden='false' ht='0'", HiddenRows::Refuse), "1=10 2=20 3=20 4=20 ");
}

TEST(Workbooks, AHiddenColumnMattersOnlyToAChart) {
  const auto takes = [](std::size_t column, HiddenRows choice) {
    const io::Sheet sheet = sheet_with(
        "<col min='2' max='2' hidden='1'/><row><c><v>1</v></c><c><v>2</v></c><c><v>3</v></c></row>",
        choice);
    EXPECT_EQ(sheet.label(sheet.rows[0], 1), "2");
    return sheet.takes_seat(sheet.rows[0], column);
  };
  EXPECT_TRUE(takes(0, HiddenRows::Refuse) && takes(2, HiddenRows::Refuse));
  EXPECT_TRUE(has(error_of([&] { takes(1, HiddenRows::Refuse); }), "cell B1"));
  EXPECT_TRUE(takes(1, HiddenRows::Read));
  EXPECT_FALSE(takes(1, HiddenRows::Skip));
}

}  // namespace
}  // namespace qipan::test
