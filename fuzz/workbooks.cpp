// Workbooks. An input holds the XML parts between form feeds and is zipped here, or else nearly
// every change would stop at a checksum.

#include <array>
#include <cstdint>

#include "harness.hpp"

namespace qipan::fuzz {
namespace {

struct Part {
  std::string_view path;
  std::string_view usual;  // where the input's is empty
};

constexpr std::array<Part, 7> kParts{{
    {"xl/1.xml", "<worksheet/>"},
    {"xl/strings.xml",
     "<sst><si><t>id</t></si><si><r><t>na</t></r><r><t>me</t></r><rPh><t>x</t></rPh></si>"
     "<si><t>A_x000D_\nnn</t></si></sst>"},
    {"xl/styles.xml",
     "<styleSheet><numFmt numFmtId='164' formatCode='\"No\"\\-0000;[Red]0.0'/><numFmt "
     "numFmtId='165' formatCode='yyyy/m/d h:mm'/><numFmt numFmtId='166' "
     "formatCode='[>9][$-804]#,##0.0?%;[h]:mm;General_);\\S@'/><cellXfs><xf numFmtId='0'/><xf "
     "numFmtId='164'/>"
     "<xf numFmtId='165'/><xf numFmtId='14'/><xf numFmtId='166'/></cellXfs></styleSheet>"},
    {"xl/2.xml", "<worksheet/>"},
    {"xl/book.xml",
     "<workbook><workbookPr date1904='0'/><sheet name='A' r:id='1'/>"
     "<sheet name='B' state='visible' r:id='2'/></workbook>"},
    {"xl/_rels/book.xml.rels",
     "<R><Relationship Id='1' Type='/worksheet' Target='1.xml'/>"
     "<Relationship Id='2' Type='/worksheet' Target='/xl/2.xml'/>"
     "<Relationship Id='3' Type='/sharedStrings' Target='strings.xml'/>"
     "<Relationship Id='4' Type='/styles' Target='styles.xml'/></R>"},
    {"_rels/.rels", "<R><Relationship Id='1' Type='/officeDocument' Target='xl/book.xml'/></R>"},
}};

std::uint32_t checksum_of(std::string_view bytes) {
  std::uint32_t sum = ~0U;
  for (const char byte : bytes) {
    sum ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) sum = sum >> 1 ^ ((sum & 1) * 0xEDB88320);
  }
  return ~sum;
}

std::string little_endian(std::size_t number, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, number >>= 8) text += static_cast<char>(number & 0xFF);
  return text;
}

// The parts are stored: compressing them would take longer than reading them.
std::string zipped(std::string_view input) {
  const std::vector<std::string> sections = sections_of(input, kParts.size());
  std::string files;
  std::string index;
  for (std::size_t part = 0; part < kParts.size(); ++part) {
    const std::string_view path = kParts[part].path;
    const std::string_view xml = sections[part].empty() ? kParts[part].usual : sections[part];
    const std::string facts = little_endian(10, 10) + little_endian(checksum_of(xml), 4) +
                              little_endian(xml.size(), 4) + little_endian(xml.size(), 4) +
                              little_endian(path.size(), 4);
    index.append("PK\1\2").append(2, '\0').append(facts).append(10, '\0');
    index.append(little_endian(files.size(), 4)).append(path);
    files.append("PK\3\4").append(facts).append(path).append(xml);
  }
  return files + index + "PK\5\6" + little_endian(0, 4) + little_endian(kParts.size(), 2) +
         little_endian(kParts.size(), 2) + little_endian(index.size(), 4) +
         little_endian(files.size(), 6);
}

std::string inline_cell(const std::string& text) {
  return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
}

// The sheet alone, with the usual strings and styles to change, and with every part.
std::vector<std::string> workbooks_with(const std::string& rows) {
  const std::string sheet = "<x:w>" + rows + "</x:w>";
  std::vector<std::string> seeds{sheet, sheet + "\f\f\f" + sheet};
  std::string whole = sheet;
  for (std::size_t part = 1; part < kParts.size(); ++part) {
    whole.append("\f").append(kParts[part].usual);
    if (part == 2 || part + 1 == kParts.size()) seeds.push_back(whole);
  }
  return seeds;
}

Reader workbook_reader(std::string_view name, bool (*read)(const Sample&),
                       const std::string& rows) {
  return {name,
          [read](const Sample& sample) {
            return read({sample.variant, zipped(sample.bytes)});
          },
          plain_seeds(workbooks_with(rows))};
}

std::string roster_rows() {
  return "<row r='2'><c r='B2' t='s'><v>0</v></c><c t='s'><v>1</v></c></row>"
         "<row><c r='B3' s='1'><v>7</v></c><c t='s'><v>2</v></c></row>"
         "<row><c r='B4' s='2'><v>45322.5</v></c><c t='b'><v>1</v></c></row>"
         "<row><c r='B5'><v>1.23E+7</v></c><c t='str'><f>A1</f><v>Bo</v></c></row>"
         "<row><c r='B6' s='3'><v>59</v></c></row>"
         "<row hidden='0'><c r='B7' s='4'><v>12.5</v></c><c t='d'><v>2004-01-31T09:30:00</v></c>"
         "</row><col min='2' max='3' hidden='1'/><mergeCell ref='C5:C6'/>";
}

}  // namespace

Target workbook_target() {
  const std::string table = "<row>" + inline_cell("label") + inline_cell("x") + inline_cell("y") +
                            "</row><row>" + inline_cell("A1") +
                            "<c><v>0.5</v></c><c><v>2</v></c></row>";
  const std::string chart = "<row>" + inline_cell("Stage") + "</row><row r='3'>" +
                            inline_cell("A1") + "<c r='D3'><v>12</v></c></row><row>" +
                            inline_cell("B1") + "</row><mergeCell ref='A1:D1'/>";
  return {"workbooks",
          {workbook_reader("roster", read_as_roster, roster_rows()),
           workbook_reader("table", read_as_rooms, table),
           workbook_reader("chart", read_as_rooms, chart),
           workbook_reader("plan", read_as_plan, table),
           {"archive", read_as_roster, plain_seeds({zipped("<w>" + roster_rows() + "</w>")})}}};
}

}  // namespace qipan::fuzz
