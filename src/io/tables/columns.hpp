// A sheet read as a header with records under it, and cells read as numbers.
#pragma once

#include "io/tables/table.hpp"

namespace qipan::io {

/// What spellings of one heading share: `Student ID`, `student_id` and `STUDENT ID (8 digits)` are
/// all `studentid`. `是否损坏` is `损坏`.
std::string heading_key(std::string_view heading);

/// Whether the row starts with a word such as `Total` or `合计`.
bool is_total(const TableRow& row);

/// One row taken as the names of the columns. The sheet must outlive it.
class Header {
 public:
  Header(const Sheet& sheet, std::size_t row);
  /// For a sheet that has no header: the columns are called 1, 2, ..., and every row is a record.
  static Header numbered(const Sheet& sheet);

  const Sheet& sheet() const { return *sheet_; }
  const TableRow& row() const { return sheet_->rows[row_]; }
  std::size_t size() const { return keys_.size(); }
  /// Empty for a column with no name.
  std::string_view name(std::size_t column) const {
    return column < size() ? names_[column] : std::string_view();
  }
  const std::vector<std::string>& names() const { return names_; }
  const std::string& key(std::size_t column) const { return keys_[column]; }

  /// Of the header among the sheet's rows.
  std::size_t position() const { return row_; }
  std::span<const TableRow> rows_below() const {
    return std::span(sheet_->rows).subspan(first_, end_ - first_);
  }
  /// Leaves the sheet's rows from this position on to another header.
  void end_at(std::size_t position) { end_ = position; }
  /// The first row below is no record, but says the same in other words.
  void skip_row() { ++first_; }
  /// The first row below is no record, but names some columns more exactly.
  void take_subheadings() { take_names(sheet_->rows[first_++]); }

  /// The column for the earliest of `keys`, parted by spaces, that has one.
  std::optional<std::size_t> find(std::string_view keys) const;
  /// The column that a user means by `name`.
  std::optional<std::size_t> find_named(std::string_view name) const;

  /// The names, for a message.
  std::string listed() const;
  [[noreturn]] void fail(const Message& cause) const { sheet_->fail(row(), cause); }
  [[noreturn]] void fail_for_lack_of(std::string_view name) const;
  /// Throws if another column has the same name.
  void require_single(std::size_t column) const;

  /// The rows below, less rules, repeats of the header and a closing total. A cell merged down over
  /// several rows is in each. A row of text that is wider than the header is an `Error`, since its
  /// cells may have shifted.
  void for_each_record(const Notes& on_note,
                       const std::function<void(const TableRow&)>& visit) const;

 private:
  void take_names(const TableRow& row);

  const Sheet* sheet_;
  std::size_t row_;
  std::size_t first_;
  std::size_t end_;
  std::vector<std::string> names_;
  std::vector<std::string> keys_;
};

/// Of the first `most_rows` rows, the one that scores highest; the fuller and then the earlier wins
/// a tie. Nothing if all score 0.
std::optional<Header> find_header(const Sheet& sheet,
                                  const std::function<int(const Header&)>& score,
                                  std::size_t most_rows = 50);

/// The first of the fullest rows near the top, for saying what a file has in place of a header.
Header likely_header(const Sheet& sheet);

/// Reads the decimals of some columns. A point or a comma is the decimal mark, and the other may
/// group thousands. `1.200` and `1,200` could be either, so the other numbers must settle them.
class DecimalReader {
 public:
  DecimalReader(const Header& header, std::span<const std::size_t> columns);

  /// Throws, with the place, unless the cell is a finite number that can be read in only one way.
  double read(const TableRow& row, std::size_t column) const;

 private:
  const Header& header_;
  // Of a number that could be read both ways; 0 where that is not settled.
  char decimal_mark_ = 0;
  char group_mark_ = 0;
};

}  // namespace qipan::io
