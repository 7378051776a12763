// Finds a sheet that is past the limits by its closing tags alone.
#pragma once

#include "io/tables/table.hpp"
#include "messages/tables.hpp"

namespace qipan::io {

class FilledCount {
 public:
  explicit FilledCount(std::string source) : source_(std::move(source)) {}

  void add(std::string_view xml) {
    State now = state_;  // kept in registers
    for (const char c : xml) {
      if (c == '/' && now.last == '<') {
        now.is_closing = true;
        now.has_text = now.has_text || now.before_last != '>';
      } else if (c == '>' && std::exchange(now.is_closing, false)) {
        // Of the tags in the rows, only `c` and `row` end in these letters.
        if (now.last == 'c' && std::exchange(now.has_text, false)) {
          ++now.cells;
          now.has_cell = true;
        }
        if (now.last == 'w' && std::exchange(now.has_cell, false)) ++now.rows;
      }
      now.before_last = std::exchange(now.last, c);
    }
    state_ = now;
    if (now.rows > kMaxTableRows) fail(source_, msg::too_many_table_rows(kMaxTableRows));
    require_table_cells(source_, now.cells);
  }

 private:
  struct State {
    std::size_t cells = 0;
    std::size_t rows = 0;
    char last = 0;
    char before_last = 0;
    bool is_closing = false;
    bool has_text = false;
    bool has_cell = false;
  };

  std::string source_;
  State state_;
};

}  // namespace qipan::io
