// Splits delimited text, as RFC 4180 has it and as spreadsheets and people bend it.
#pragma once

#include <array>

#include "io/text/strings.hpp"

namespace qipan::io {

/// The likeliest to be meant come first: commas turn up in names and numbers, and tabs do not.
inline constexpr std::array<std::string_view, 6> kFieldSeparators{"\t", ";", ",", "，", "；", "|"};

/// The separator that a line such as Excel's `sep=;` names.
std::optional<std::string_view> declared_separator(std::string_view line);

/// Without blanks at either end, wide and invisible ones included.
std::string_view trim_cell(std::string_view text);

class FieldScanner {
 public:
  struct Field {
    std::string_view text;  ///< Without the quotation marks round it. Those inside are doubled.
    std::uint32_t line = 0;
    bool is_quoted = false;
    bool has_open_quote = false;
    bool ends_row = false;
  };

  /// With no `separator`, each line is one field.
  FieldScanner(std::string_view text, std::string_view separator, std::uint32_t first_line = 1)
      : rest_(text), separator_(separator), line_(first_line) {}

  bool at_end() const { return rest_.empty(); }
  Field next();

 private:
  std::size_t end_of_field(std::size_t at) const;
  void take_quoted(Field& field);

  std::string_view rest_;
  std::string_view separator_;
  std::uint32_t line_;
};

/// The trimmed fields of one line, less an empty one at its end.
std::vector<std::string_view> split_fields(std::string_view line, std::string_view separator);

}  // namespace qipan::io
