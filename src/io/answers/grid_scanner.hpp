// Reads a grid of piece numbers or letters, a row at a time, at hundreds of megabytes a second.
#pragma once

#include "board/answers.hpp"
#include "io/text/text_reader.hpp"

namespace qipan::io {

/// A title that ends in a colon, or a comment.
bool is_remark(std::string_view line);

class GridScanner {
 public:
  GridScanner(TextReader& reader, std::size_t width, LabelNames& names, CoverClaims& claims,
              const Budget& budget)
      : reader_(reader), width_(width), names_(names), claims_(claims), budget_(budget) {}

  /// As the reader's, but it remembers the tabs that start a line, which may be empty cells.
  int skip_blanks();

  /// One line a row, to the end of the text. A `packed` row is one character a cell.
  void scan_lines(bool packed);
  /// A row that the caller has taken from the text already: packed, or else one entry and
  /// the tabs after it.
  void take_row(std::string_view text, bool packed, std::uint64_t line);
  /// `[1, 2], [3, 4]`, up to but not including the bracket that closes the list.
  void scan_bracketed_rows();

  Label label_of(std::string_view word);

 private:
  int scan_entries(bool stop_at_line_end);
  void scan_plain_numbers();
  void take_bracket();
  void skip_remarks();
  bool is_rule(std::string_view line);
  void start_fields(std::uint64_t line);
  void end_field(char delimiter);
  void fill_empty_fields();
  void end_row(std::uint64_t line);
  void end_line(std::uint64_t line);

  TextReader& reader_;
  std::size_t width_;
  LabelNames& names_;
  CoverClaims& claims_;
  const Budget& budget_;
  std::vector<Label> row_;
  std::uint64_t last_line_ = 0;
  std::uint64_t open_brackets_ = 0;

  std::vector<std::size_t> empty_fields_;  // of this line: how many entries come before each
  char delimiter_ = 0;                     // the last in this line
  bool has_entry_ = false;                 // since that delimiter
  std::size_t indent_tabs_ = 0;
  std::uint64_t indent_line_ = 0;
  std::uint64_t table_top_ = 0;  // the first and last of the latest lines that start with '|'
  std::uint64_t table_bottom_ = 0;
};

}  // namespace qipan::io
