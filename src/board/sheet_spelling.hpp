// What people and spreadsheets make of labels, names and ids, and finding them all the same.
#pragma once

#include <map>
#include <unordered_map>

#include "core/budget.hpp"
#include "qipan/exam.hpp"

namespace qipan {

/// Spreadsheets keep this many digits of a number, and show zeros for the rest.
inline constexpr std::size_t kSheetDigits = 15;

/// All digits, and more of them than that.
bool is_long_number(std::string_view id);
/// A long number that has only zeros past those digits.
bool ends_as_if_rounded(std::string_view id);
/// `1.10101E+17`.
bool has_exponent(std::string_view id);
/// Whether `shown` is the number `id` less its last digits.
bool is_rounding_of(std::string_view shown, std::string_view id);

/// Without capitals, full-width forms, blanks, curly apostrophes or accents.
std::string loose_spelling(std::string_view name);

/// What `1班`, `１ 班` and `01班` share, or `A` and `a`. Empty for no class.
std::string class_spelling(std::string_view value);

/// What `Seat No.` and `seat_no` share, or `是否左手` and `左手`.
std::string column_spelling(std::string_view heading);

/// Whether two names differ only in their spelling, or are one number.
bool is_same_name(std::string_view a, std::string_view b);

/// Finds a name as it is written or, failing that, as a person or a terminal might respell it.
class LooseIndex {
 public:
  void add(const std::string& name, std::size_t index) {
    exact_.emplace(name, index);
    const auto [entry, is_new] = loose_.emplace(loose_spelling(name), index);
    if (!is_new) entry->second.reset();
  }

  /// Nothing if a respelling could be either of two.
  std::optional<std::size_t> find(const std::string& name) const {
    if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
    const auto found = loose_.find(loose_spelling(name));
    return found == loose_.end() ? std::nullopt : found->second;
  }

 private:
  std::unordered_map<std::string, std::size_t> exact_;
  std::unordered_map<std::string, std::optional<std::size_t>> loose_;
};

/// Finds names that are numbers by their value.
class NumberIndex {
 public:
  void add(std::string_view name, std::size_t index);
  /// Nothing if two names have that value.
  std::optional<std::size_t> find(std::string_view name) const;

 private:
  std::unordered_map<std::string, std::optional<std::size_t>> indices_;
};

/// Finds a room by its name, or by the number that it has become.
class RoomNames {
 public:
  explicit RoomNames(const std::vector<Room>& rooms);

  std::optional<std::size_t> find(const std::string& name) const;
  std::optional<std::size_t> find_by_name(const std::string& name) const {
    return names_.find(name);
  }

 private:
  LooseIndex names_;
  NumberIndex numbers_;
};

/// Finds a seat by what has become of its label. The room must outlive it.
class SeatLabels {
 public:
  SeatLabels(const Room& room, Budget& budget);

  /// The seat at the entry's position, if its label could have turned into the entry's, as `1.10`
  /// into `1.1` or `1-2` into `2-Jan`. Failing that, the one with its label or its value.
  std::optional<std::size_t> find(const SavedSeat& entry) const;
  /// Whether the label is a date that was one of these, with no position to say which.
  bool is_lost_to_date(const SavedSeat& entry) const;

 private:
  // Single precision forgives the digits that a spreadsheet does not save.
  using Place = std::pair<float, float>;

  std::map<Place, std::pair<std::string_view, std::size_t>> places_;
  LooseIndex labels_;
  NumberIndex values_;
  bool has_date_forms_ = false;
};

}  // namespace qipan
