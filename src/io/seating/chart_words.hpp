// What the words in a chart's cells mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace qipan::io {

bool has_digit(std::string_view text);

/// `Stage`, `讲台` and the like.
bool names_the_front(std::string_view text);

/// `Row 3`, `第3排`, `Room 101`, `2024-06-01`; but `3排5座` and `Row 3 Seat 5` are seats.
bool is_chart_heading(std::string_view text);

/// The letters of a cell without its digits: `seats` for `25 seats`.
std::string word_of(std::string_view text);
/// Whether such a word counts something, or numbers a page.
bool is_counting_word(std::string_view word);

/// `Room`, `考场` and the like, as `heading_key` spells them.
bool is_room_word(std::string_view word);
/// `A101` for `Room A101`; `第2考场` as it is.
std::optional<std::string> room_named(std::string_view text);
/// `Room`, `Capacity:` and other words that stand before a value which is no seat.
bool asks_for_value(std::string_view text);
/// Whether a sheet is called `Summary`, `汇总` or the like.
bool names_a_summary(std::string_view name);

/// Each run of letters as `a` and of digits as `0`, so that `B12` and `AA3` are alike.
std::string shape_of(std::string_view text);
/// Of the runs of digits; 0 if there is none. It stops growing at 17 digits.
std::int64_t largest_number(std::string_view text);

/// A label with a remark after it, such as `B2 (broken)` or `B2 坏`.
struct Remarked {
  std::string_view label;
  std::string_view remark;  ///< Empty if there is none.
  bool is_bracketed = false;
};

Remarked split_remark(std::string_view text);
bool says_broken(std::string_view remark);

}  // namespace qipan::io
