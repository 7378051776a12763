// std::from_chars for a double, which libc++ lacks before its release 20.
#pragma once

#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace qipan::io {

inline std::from_chars_result read_double(const char* first, const char* last, double& value) {
#ifdef __cpp_lib_to_chars
  return std::from_chars(first, last, value);
#else
  // strtod would also take blanks, a plus sign and hexadecimal.
  const std::string_view text(first, static_cast<std::size_t>(last - first));
  const std::string digits(text.substr(0, text.find_first_not_of("0123456789.eE+-")));
  char* end = nullptr;
  errno = 0;
  const double read = std::strtod(digits.c_str(), &end);
  if (end == digits.c_str() || digits.front() == '+') return {first, std::errc::invalid_argument};
  if (errno == 0) value = read;
  return {first + (end - digits.c_str()),
          errno == 0 ? std::errc() : std::errc::result_out_of_range};
#endif
}

/// Nothing unless all of `text` is one finite number.
inline std::optional<double> read_decimal(std::string_view text) {
  double value = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result read = read_double(text.data(), end, value);
  if (read.ec != std::errc() || read.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace qipan::io
