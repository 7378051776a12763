// A workbook's cells as the spreadsheet shows them (ECMA-376 part 1, 18.8.30 and 18.8.31): `0000`
// makes 7 the id 0007, and `"S"@` makes it S7. Dates and times, whose look follows the reader's
// country, are always given as 2024-01-31 and 09:30.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qipan::io {

class NumberFormat {
 public:
  /// `code` is empty for a built-in format.
  explicit NumberFormat(int id = 0, std::string_view code = {});

  /// Nothing if the format is not understood, or cannot show this number.
  std::optional<std::string> show(double value, bool dates_from_1904 = false) const;
  std::string show_text(std::string text) const;
  bool is_date() const { return !sections_.front().clock.empty(); }

  /// One of the parts between semicolons.
  struct Section {
    std::string pattern{};  ///< Literal text, with a control byte for each place that is filled in.
    std::string clock{};    ///< The letters of a date or time; a capital for `[h]`, `[m]` or `[s]`.
    std::string relation{};  ///< Of a condition such as `[<=999]`.
    double bound = 0;
    int shift = 0;  ///< The power of ten that percent signs and closing commas multiply by.
    bool is_grouped = false;
    bool is_understood = true;
  };

 private:
  std::vector<Section> sections_;  // for numbers; at least one
  std::string text_pattern_;
};

/// Such as `2024-01-31 09:30`, with the parts that the format's letters in `clock` show, or such as
/// `36:00` if the first is a capital. Nothing outside the years that a spreadsheet has.
std::optional<std::string> date_text(double days, std::string_view clock, bool from_1904);

/// The count of days from 1900 for `2004-01-31T09:30:00`, either half of it, or `PT9H30M0S`.
std::optional<double> days_of_iso_date(std::string_view text);

}  // namespace qipan::io
