// The fewest parts that make a workbook (ECMA-376), built in memory so that no roster is left in a
// temporary file. Text cells have the text format, and so stay text when they are edited too.

#include <fmt/core.h>

#include "core/text_width.hpp"
#include "io/tables/table.hpp"
#include "io/tables/table_writer.hpp"
#include "io/tables/xlsx/archive.hpp"

namespace qipan::io {
namespace {

constexpr std::string_view kProlog = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
                                     "\n";
constexpr std::string_view kMain = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
constexpr std::string_view kPackage = "http://schemas.openxmlformats.org/package/2006";
constexpr std::string_view kLinks =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

// Indices into the `cellXfs` of `styles_part`.
constexpr int kNumberStyle = 0;
constexpr int kTextStyle = 1;
constexpr int kHeaderStyle = 2;

std::string columns_xml(const List& list) {
  constexpr std::size_t kLeast = 6;
  constexpr std::size_t kMost = 50;
  std::string xml;
  for (std::size_t column = 0; column < list.columns.size(); ++column) {
    std::size_t width = columns_taken(list.columns[column].name) + 2;
    for (const auto& row : list.rows) width = std::max(width, columns_taken(row[column]));
    xml += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" style="{2}" customWidth="1"/>)",
                       column + 1, std::clamp(width, kLeast, kMost) + 2,
                       list.columns[column].is_numeric ? kNumberStyle : kTextStyle);
  }
  return xml;
}

std::string rows_xml(const List& list, const Budget& budget) {
  std::string xml;
  for (std::size_t row = 0; row <= list.rows.size(); ++row) {
    if (row % kRowsPerPoll == 0) budget.poll();
    xml += fmt::format(R"(<row r="{}">)", row + 1);
    for (std::size_t column = 0; column < list.columns.size(); ++column) {
      const std::string& text = list.text(row, column);
      if (text.empty()) continue;
      xml += fmt::format(R"(<c r="{}")", cell_name(column, static_cast<std::uint32_t>(row + 1)));
      if (row > 0 && list.columns[column].is_numeric) {
        xml += "><v>" + text + "</v></c>";
      } else {
        xml += fmt::format(R"( s="{}" t="inlineStr"><is><t{}>{}</t></is></c>)",
                           row == 0 ? kHeaderStyle : kTextStyle,
                           trim(text) == text ? "" : R"( xml:space="preserve")", stored_text(text));
      }
    }
    xml += "</row>";
  }
  return xml;
}

std::string sheet_part(const List& list, const Budget& budget) {
  return fmt::format(
      R"({}<worksheet xmlns="{}"><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>)"
      R"(<dimension ref="A1:{}"/><sheetViews><sheetView workbookViewId="0">)"
      R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
      R"(</sheetView></sheetViews><cols>{}</cols><sheetData>{}</sheetData>)"
      R"(<printOptions gridLines="1"/><pageSetup paperSize="9" fitToHeight="0"/></worksheet>)",
      kProlog, kMain,
      cell_name(list.columns.size() - 1, static_cast<std::uint32_t>(list.rows.size() + 1)),
      columns_xml(list), rows_xml(list, budget));
}

std::string styles_part() {
  return fmt::format(
      R"({}<styleSheet xmlns="{}"><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
      R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="3">)"
      R"(<fill><patternFill patternType="none"/></fill>)"
      R"(<fill><patternFill patternType="gray125"/></fill>)"
      R"(<fill><patternFill patternType="solid"><fgColor rgb="FFDCE9F7"/></patternFill></fill>)"
      R"(</fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border>)"
      R"(</borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>)"
      R"(</cellStyleXfs><cellXfs count="3">)"
      R"(<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>)"
      R"(<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>)"
      R"(<xf numFmtId="49" fontId="1" fillId="2" borderId="0" xfId="0" applyNumberFormat="1")"
      R"( applyFont="1" applyFill="1"/></cellXfs><cellStyles count="1">)"
      R"(<cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>)",
      kProlog, kMain);
}

std::string workbook_part(std::string_view sheet_name) {
  return fmt::format(
      R"({0}<workbook xmlns="{1}" xmlns:r="{2}"><bookViews><workbookView/></bookViews>)"
      R"(<sheets><sheet name="{3}" sheetId="1" r:id="rId1"/></sheets><definedNames>)"
      R"(<definedName name="_xlnm.Print_Titles" localSheetId="0">'{3}'!$1:$1</definedName>)"
      R"(</definedNames></workbook>)",
      kProlog, kMain, kLinks, stored_text(sheet_name));
}

std::string types_part() {
  return fmt::format(
      R"({0}<Types xmlns="{1}/content-types"><Default Extension="rels")"
      R"( ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
      R"(<Default Extension="xml" ContentType="application/xml"/>)"
      R"(<Override PartName="/xl/workbook.xml" ContentType="{2}.sheet.main+xml"/>)"
      R"(<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{2}.worksheet+xml"/>)"
      R"(<Override PartName="/xl/styles.xml" ContentType="{2}.styles+xml"/></Types>)",
      kProlog, kPackage, "application/vnd.openxmlformats-officedocument.spreadsheetml");
}

std::string link(int number, std::string_view type, std::string_view target) {
  return fmt::format(R"(<Relationship Id="rId{}" Type="{}/{}" Target="{}"/>)", number, kLinks, type,
                     target);
}

std::string links_part(const std::string& links) {
  return fmt::format(R"({}<Relationships xmlns="{}/relationships">{}</Relationships>)", kProlog,
                     kPackage, links);
}

}  // namespace

void write_xlsx(const List& list, std::string_view sheet_name, Output& output,
                const Budget& budget) {
  constexpr std::size_t kMarkupPerCell = 60;
  // The rows' XML is held twice as it is put in its sheet.
  budget.require_memory(list.bytes(sizeof(std::string)) + 2 * list.bytes(kMarkupPerCell));
  const std::array<ArchivePart, 6> parts{{
      {"[Content_Types].xml", types_part()},
      {"_rels/.rels", links_part(link(1, "officeDocument", "xl/workbook.xml"))},
      {"xl/workbook.xml", workbook_part(sheet_name)},
      {"xl/_rels/workbook.xml.rels",
       links_part(link(1, "worksheet", "worksheets/sheet1.xml") + link(2, "styles", "styles.xml"))},
      {"xl/styles.xml", styles_part()},
      {"xl/worksheets/sheet1.xml", sheet_part(list, budget)},
  }};
  output.write(pack_archive(parts));
}

}  // namespace qipan::io
