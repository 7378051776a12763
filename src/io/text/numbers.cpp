#include "io/text/numbers.hpp"

#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "qipan/parse.hpp"

namespace qipan {
namespace {

constexpr Number kHuge = Number{1} << 127;

Number times(Number a, Number b) { return b != 0 && a > kHuge / b ? kHuge : a * b; }

Number power(Number base, Number exponent) {
  Number result = 1;
  for (Number i = 0; i < exponent && i < 128; ++i) result = times(result, base);
  return result;
}

std::optional<Number> read_expression(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const std::size_t mark = text.find_first_of("^eE");
  const std::optional<Number> left = io::read_digits(trim(text.substr(0, mark)));
  if (!left || mark == io::kAbsent) return left;
  const std::optional<Number> right = io::read_digits(trim(text.substr(mark + 1)));
  if (!right) return std::nullopt;
  return text[mark] == '^' ? power(*left, *right) : times(*left, power(10, *right));
}

// `1.20e+01`, as NumPy saves whole numbers, becomes `12.0`.
std::optional<std::string> without_exponent(std::string_view text, std::size_t plus) {
  constexpr Number kMostPlaces = 18;
  const std::optional<Number> places = io::read_digits(text.substr(plus + 1));
  if (plus < 2 || (text[plus - 1] | 0x20) != 'e' || !places || *places > kMostPlaces) {
    return std::nullopt;
  }
  const auto shift = static_cast<std::size_t>(*places);
  std::string digits(text.substr(0, plus - 1));
  const std::size_t point = std::min(digits.find('.'), digits.size());
  if (point == 0 || !is_digit(digits[point - 1])) return std::nullopt;
  return digits.erase(point, 1).append(shift, '0').insert(point + shift, ".");
}

// Reads a finite decimal off the front of `text`.
std::optional<double> take_decimal(std::string_view& text) {
  double value = 0;
#ifdef __cpp_lib_to_chars
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc()) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
#else
  // libc++ lacks that before its release 20. strtod would also take blanks, a plus and hexadecimal.
  const std::string digits(text.substr(0, text.find_first_not_of("0123456789.eE+-")));
  char* end = nullptr;
  errno = 0;
  value = std::strtod(digits.c_str(), &end);
  if (end == digits.c_str() || digits.front() == '+' || errno != 0) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - digits.c_str()));
#endif
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<Number> io::read_digits(std::string_view text) {
  if (text.empty()) return std::nullopt;
  Number value = 0;
  for (const char c : text) {
    if (!is_digit(c)) return std::nullopt;
    value = value >= kHuge / 10 ? kHuge : value * 10 + static_cast<unsigned>(c - '0');
  }
  return value;
}

std::optional<std::int64_t> io::read_integer(std::string_view text) {
  if (const std::size_t plus = text.find('+'); plus != io::kAbsent) {
    const std::optional<std::string> plain = without_exponent(text, plus);
    return plain ? read_integer(*plain) : std::nullopt;
  }
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, value);
  const std::string_view rest(read.ptr, static_cast<std::size_t>(end - read.ptr));
  const bool whole = rest.empty() || (rest.starts_with('.') && has_only(rest.substr(1), "0"));
  if (read.ec != std::errc() || !whole) return std::nullopt;
  return value;
}

std::optional<double> io::read_decimal(std::string_view text) {
  const std::optional<double> value = take_decimal(text);
  return text.empty() ? value : std::nullopt;
}

std::uint64_t parse_whole_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const std::string folded = fold_width(text);
  const std::string_view plain = trim(folded);
  const bool negative = plain.starts_with('-');
  const std::optional<Number> value = read_expression(plain.substr(negative ? 1 : 0));
  if (!value) throw Error(msg::not_whole_number(excerpt(text)));
  if (negative || *value < least) throw Error(msg::number_too_small(excerpt(plain), least));
  if (*value > most) throw Error(msg::number_too_large(excerpt(plain), most));
  return static_cast<std::uint64_t>(*value);
}

double parse_positive_number(std::string_view text) {
  std::string folded(trim(fold_width(text)));
  // A decimal comma, unless it could stand before thousands.
  if (const std::size_t comma = folded.find(',');
      comma < folded.size() && comma + 4 != folded.size()) {
    folded[comma] = '.';
  }
  const double value = io::read_decimal(folded).value_or(0);
  if (value <= 0) throw Error(msg::not_positive_number(excerpt(text)));
  return value;
}

std::uint64_t parse_byte_size(std::string_view text) {
  const std::string folded = lower_case(fold_width(text));
  std::string_view unit = trim(folded);
  double bytes = take_decimal(unit).value_or(0);
  unit = trim(unit);
  if (const std::size_t rank = std::string_view("kmgt").find(unit.empty() ? ' ' : unit.front());
      rank != io::kAbsent) {
    bytes = std::ldexp(bytes, 10 * (static_cast<int>(rank) + 1));
    unit.remove_prefix(unit.substr(1) == "ib" ? 2 : 1);
  }
  if (bytes < 1 || bytes >= std::ldexp(1, 64) || !(unit.empty() || unit == "b")) {
    throw Error(msg::not_byte_size(excerpt(text)));
  }
  return static_cast<std::uint64_t>(bytes);
}

}  // namespace qipan
