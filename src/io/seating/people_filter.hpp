// Tells people from the other rows under a roster's header: the headings of groups, totals, closing
// remarks, and rows that are numbered but not yet filled in.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "io/seating/roster_headers.hpp"

namespace qipan::io {

/// ASCII with a digit, and no space or colon.
bool looks_like_id(std::string_view text);

/// Gradebook exports put these under the header.
bool is_gradebook_row(const TableRow& row);

class PeopleFilter {
 public:
  PeopleFilter(const Header& header, KeyColumns keys);

  bool is_nobody(const TableRow& row) const;
  /// Whether the row's id has no digit, where most have.
  bool has_odd_id(const TableRow& row) const;
  /// The row in its cells, if it was typed as one with a Chinese comma, as `002，李四`.
  std::optional<TableRow> parted(const TableRow& row) const;

 private:
  bool is_lone_remark(const TableRow& row) const;
  bool is_remark(const TableRow& row) const;

  KeyColumns keys_;
  std::size_t columns_;
  // Of the rows with several cells.
  std::size_t rows_ = 0;
  std::size_t numbered_ = 0;
  std::size_t remarks_ = 0;
};

}  // namespace qipan::io
