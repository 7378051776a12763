// Workbooks become text, and other binary files are rejected.

#include "io/answers/readers.hpp"
#include "io/tables/table.hpp"
#include "messages/answer_files.hpp"

namespace qipan::io {
namespace {

// A row's line is its number in the sheet.
std::string sheet_with_tabs(const Sheet& sheet) {
  std::size_t width = 0;
  for (const TableRow& row : sheet.rows) width = std::max(width, row.cells.size());
  std::string text;
  std::uint32_t index = 0;
  for (const TableRow& row : sheet.rows) {
    for (; index < row.index && text.size() <= kMaxTableBytes; ++index) text += "\t\n";
    for (std::size_t column = 0; column < width; ++column) {
      for (const char c : row.text(column)) text += c == '\n' || c == '\t' ? ' ' : c;
      text += column + 1 < width ? '\t' : '\n';
    }
    ++index;
    require_table_bytes(sheet.source, text.size());
  }
  return text;
}

}  // namespace

AnswerFile::AnswerFile(Input& input, bool may_be_array) : file_(input) {
  const std::string_view start = file_.sample();
  if (may_be_array && start.starts_with(kNpyMagic)) return;
  if (start.starts_with(kWorkbookMark)) {
    const std::vector<Sheet> sheets = TableFile(file_).sheets();
    sheet_.emplace(sheet_with_tabs(sheets.front()), input.name());
    if (sheets.size() > 1) {
      remark_ = msg::about(input.name(), msg::first_sheet_only(excerpt(sheets.front().name)));
    }
  } else if (starts_binary_file(start)) {
    reject("unreadable", msg::answer_is_not_text(), 0);
  }
}

}  // namespace qipan::io
