#include "board/sheet_spelling.hpp"

#include <algorithm>
#include <cmath>

#include "core/utf8.hpp"

namespace qipan {
namespace {

std::string without_first_zeros(std::string text) {
  std::size_t zeros = 0;
  while (zeros + 1 < text.size() && text[zeros] == '0' && is_digit(text[zeros + 1])) ++zeros;
  return text.erase(0, zeros);
}

// Digits with perhaps decimals and an exponent; good to about 15 digits.
std::optional<double> value_shown(std::string_view shown) {
  constexpr std::size_t kLongest = 64;
  const std::string text = fold_width(shown);
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  std::string digits = text.substr(0, mark);
  std::string exponent = mark == text.size() ? "0" : text.substr(mark + 1);
  if (exponent.starts_with('+')) exponent.erase(0, 1);
  std::size_t decimals = 0;
  if (const std::size_t point = digits.find_first_of(".,"); point != std::string::npos) {
    decimals = digits.erase(point, 1).size() - point;
  }
  if (text.size() > kLongest || !is_all_digits(digits) || !is_all_digits(exponent)) {
    return std::nullopt;
  }
  const auto whole = [](std::string_view number) {
    long double value = 0;
    for (const char digit : number) value = 10 * value + (digit - '0');
    return static_cast<double>(value);
  };
  const double value =
      whole(digits) * std::pow(10.0, whole(exponent) - static_cast<double>(decimals));
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool is_month(std::string_view word) {
  constexpr std::string_view kMonths =
      " jan feb mar mrz apr may mai jun jul aug sep oct okt nov dec dez ";
  return kMonths.find(' ' + lower_case(word) + ' ') != std::string_view::npos;
}

// A number without idle zeros: `2` for `02`, and `1.1` for `1,10`. Empty for any other text.
std::string number_spelling(std::string_view text) {
  std::string number = fold_width(text);
  const std::size_t point = number.find_first_of(".,");
  if (!is_all_digits(std::string_view(number).substr(0, point))) return {};
  if (point != std::string::npos) {
    if (!is_all_digits(std::string_view(number).substr(point + 1))) return {};
    number[point] = '.';
    number.erase(number.find_last_not_of('0') + 1);
    if (number.ends_with('.')) number.pop_back();
  }
  return without_first_zeros(std::move(number));
}

// `2-Jan`, `1月2日` or `1/2/2024`, which is what becomes of a label such as `1-2`.
bool is_shown_as_date(std::string_view label) {
  if (label.find("月") != std::string_view::npos) return is_digit(label.front());
  const std::vector<std::string_view> parts = words(label, "-/. ");
  const auto numbers = std::ranges::count_if(parts, is_all_digits);
  if (numbers == 3) return parts.size() == 3;
  return numbers > 0 && numbers + 1 == std::ssize(parts) && std::ranges::any_of(parts, is_month);
}

bool could_become_date(std::string_view label) {
  const std::vector<std::string_view> parts = split(label, "-/.");
  return (parts.size() == 2 || parts.size() == 3) && std::ranges::all_of(parts, is_all_digits);
}

bool is_respelling_of(std::string_view shown, std::string_view label) {
  if (const std::string number = number_spelling(shown); !number.empty()) {
    return number == number_spelling(label);
  }
  if (has_exponent(shown)) return is_rounding_of(shown, label);
  if (!is_shown_as_date(shown) || !could_become_date(label)) return false;
  // Labels of three numbers look like dates as they are, but a spreadsheet writes the year out.
  const std::vector<std::string_view> parts = words(shown, "-/. ");
  return !could_become_date(shown) || split(label, "-/.").size() == 2 ||
         (std::ranges::any_of(parts, [](auto part) { return part.size() == 4; }) &&
          shown.size() > label.size());
}

std::pair<float, float> rough_place(double x, double y) {
  constexpr double kMostFloat = 1e30;
  return {static_cast<float>(std::clamp(x, -kMostFloat, kMostFloat)),
          static_cast<float>(std::clamp(y, -kMostFloat, kMostFloat))};
}

}  // namespace

bool is_long_number(std::string_view id) { return id.size() > kSheetDigits && is_all_digits(id); }

bool ends_as_if_rounded(std::string_view id) {
  return is_long_number(id) && id.find_first_not_of('0', kSheetDigits) == std::string_view::npos;
}

bool has_exponent(std::string_view id) {
  const std::size_t mark = id.find_first_of("eE");
  return mark != std::string_view::npos && id.find_first_of("+.,") != std::string_view::npos &&
         value_shown(id);
}

bool is_rounding_of(std::string_view shown, std::string_view id) {
  constexpr std::ptrdiff_t kMostDigits = 14;
  const std::optional<double> rough = value_shown(shown);
  const std::optional<double> exact = value_shown(id);
  if (!rough || !exact || *rough <= 0) return false;
  const std::string_view mantissa = shown.substr(0, shown.find_first_of("eE"));
  const auto digits = std::min(kMostDigits, std::ranges::count_if(mantissa, is_digit));
  const double unit =
      std::pow(10.0, std::floor(std::log10(*rough)) + 1 - static_cast<double>(digits));
  return std::abs(*rough - *exact) <= unit;
}

std::string loose_spelling(std::string_view name) {
  const std::string folded = lower_case(fold_width(name), Accents::Drop);
  std::string loose;
  for (const std::string_view character : characters(folded)) {
    if (character.find_first_of(" \t\n") != 0) loose += character == "’" ? "'" : character;
  }
  return printable(loose);
}

std::string class_spelling(std::string_view value) {
  return without_first_zeros(loose_spelling(value));
}

std::string column_spelling(std::string_view heading) {
  std::string key = loose_spelling(heading);
  std::erase_if(key, [](char c) { return c == '_' || c == '-' || c == '.'; });
  constexpr std::string_view kWhether = "是否";
  return key.starts_with(kWhether) ? key.substr(kWhether.size()) : key;
}

void NumberIndex::add(std::string_view name, std::size_t index) {
  std::string number = number_spelling(name);
  if (number.empty()) return;
  const auto [entry, is_new] = indices_.emplace(std::move(number), index);
  if (!is_new) entry->second.reset();
}

std::optional<std::size_t> NumberIndex::find(std::string_view name) const {
  const auto found = indices_.find(number_spelling(name));
  return found == indices_.end() ? std::nullopt : found->second;
}

bool is_same_name(std::string_view a, std::string_view b) {
  if (a == b || loose_spelling(a) == loose_spelling(b)) return true;
  const std::string number = number_spelling(a);
  return !number.empty() && number == number_spelling(b);
}

RoomNames::RoomNames(const std::vector<Room>& rooms) {
  for (std::size_t room = 0; room < rooms.size(); ++room) {
    names_.add(rooms[room].name, room);
    numbers_.add(rooms[room].name, room);
  }
}

std::optional<std::size_t> RoomNames::find(const std::string& name) const {
  const std::optional<std::size_t> room = names_.find(name);
  return room ? room : numbers_.find(name);
}

SeatLabels::SeatLabels(const Room& room, Budget& budget) {
  for (std::size_t index = 0; index < room.seats.size(); ++index) {
    budget.tick();
    const RoomSeat& seat = room.seats[index];
    labels_.add(seat.label, index);
    if (seat.label.empty() || !is_digit(seat.label.front())) continue;
    values_.add(seat.label, index);
    has_date_forms_ = has_date_forms_ || could_become_date(seat.label);
    // A short whole number is always found by its value.
    constexpr std::size_t kLongestShown = 11;
    if (!is_all_digits(seat.label) || seat.label.size() > kLongestShown || seat.label[0] == '0') {
      places_.emplace(rough_place(seat.x, seat.y), std::pair(std::string_view(seat.label), index));
    }
  }
}

std::optional<std::size_t> SeatLabels::find(const SavedSeat& entry) const {
  const auto there =
      entry.x && entry.y ? places_.find(rough_place(*entry.x, *entry.y)) : places_.end();
  if (there != places_.end() && is_respelling_of(entry.label, there->second.first)) {
    return there->second.second;
  }
  const std::optional<std::size_t> seat = labels_.find(entry.label);
  return seat ? seat : values_.find(entry.label);
}

bool SeatLabels::is_lost_to_date(const SavedSeat& entry) const {
  const bool may_be_own_label = could_become_date(entry.label) && entry.label.size() < 8;
  return has_date_forms_ && !entry.x && is_shown_as_date(entry.label) && !may_be_own_label;
}

}  // namespace qipan
