// The text of a workbook's numbers. Formats matter where they change what a person reads: `0000`
// makes 7 the id 0007, `0.00` makes 1.1 the label 1.10, and a date is a count of days. Rounding
// and grouping are ignored.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace qipan::io {

class NumberFormat {
 public:
  NumberFormat() = default;
  /// `code` is empty for a built-in format.
  NumberFormat(int id, std::string_view code);

  /// `stored` is the number as the file has it.
  std::string show(std::string_view stored, bool dates_from_1904) const;

 private:
  std::string padded(std::string digits) const;

  bool is_date_ = false;
  std::size_t decimals_ = 0;
  std::string pattern_;  // literal text, with a control byte for each digit; empty for none
};

}  // namespace qipan::io
