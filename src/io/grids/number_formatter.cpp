#include "io/grids/number_formatter.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <limits>

#include "io/json_writer.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kLowDigits = 8;
constexpr std::uint32_t kLowRange = 100'000'000;
constexpr std::uint64_t kFirstTooLong = 1'000'000'000'000'000;  // with a separator, over a record
static_assert(kFirstTooLong < kFirstQuotedNumber);

template <class Narrow>
char* print_digits(Narrow number, char* out) {
  return fmt::format_to(out, FMT_COMPILE("{}"), number);
}

// One 128-bit division, where fmt would make one for every two digits.
char* print_digits(Number number, char* out) {
  constexpr std::uint64_t kHalf = 10'000'000'000'000'000'000U;
  if (number < kHalf) return print_digits(static_cast<std::uint64_t>(number), out);
  const Number high = number / kHalf;
  return fmt::format_to(print_digits(high, out), FMT_COMPILE("{:019}"),
                        static_cast<std::uint64_t>(number - high * kHalf));
}

}  // namespace

std::size_t digit_count(Number number) {
  std::size_t digits = 1;
  for (Number power = 1; power <= number / 10; power *= 10) ++digits;
  return digits;
}

std::size_t NumberFormatter::longest(Number largest) const {
  return std::max(style_.width, digit_count(largest) + (style_.json ? 2 : 0)) + 1;
}

template <class Value>
char* NumberFormatter::print_one(Value number, char* out) const {
  const bool quoted = style_.json && number >= kFirstQuotedNumber;
  if (quoted) *out++ = '"';
  char* end = print_digits(number, out);
  if (quoted) *end++ = '"';
  if (const auto digits = static_cast<std::size_t>(end - out); digits < style_.width) {
    const std::size_t padding = style_.width - digits;
    if (!style_.left_aligned) std::copy_backward(out, end, end + padding);
    std::fill_n(style_.left_aligned ? end : out, padding, ' ');
    end += padding;
  }
  *end = style_.separator;
  return end + 1;
}

void NumberFormatter::shape_like(std::uint64_t number) {
  std::array<char, 2 * kRecordBytes> sample{};
  shape_.length = static_cast<std::size_t>(print_one(number, sample.data()) - sample.data());
  std::copy_n(sample.begin(), kRecordBytes, shape_.fixed.begin());
  shape_.digit.fill(RecordShape::kNoDigit);

  const std::size_t digits = fmt::format_int(number).size();
  const std::size_t end = style_.left_aligned ? digits : shape_.length - 1;
  std::uint32_t range = 1;
  for (std::size_t place = 1; place <= std::min(digits, kLowDigits); ++place) {
    shape_.digit[end - place] = static_cast<std::uint8_t>(kLowDigits - place);
    shape_.fixed[end - place] = '0';
    range *= 10;
  }
  const std::uint64_t base = number / kLowRange * kLowRange;
  origin_ = base + kLowRange <= std::numeric_limits<std::uint32_t>::max() ? 0 : base;
  shape_.base = static_cast<std::uint32_t>(base - origin_);
  shape_.least = shape_.base + (digits == 1 || digits > kLowDigits ? 0 : range / 10);
  shape_.most = shape_.base + range - 1;
}

template <class Value>
bool NumberFormatter::print_alike(std::span<const Value> numbers, char* out) {
  if (numbers.front() >= kFirstTooLong || style_.width >= kRecordBytes) return false;
  const auto first = static_cast<std::uint64_t>(numbers.front());
  if (first < origin_ + shape_.least || first > origin_ + shape_.most) shape_like(first);
  if constexpr (sizeof(Value) == sizeof(std::uint32_t)) {
    if (origin_ == 0) return write_records(numbers, shape_, out);
  }
  std::array<std::uint32_t, kMostRecords> narrow;
  Value lost = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Value offset = numbers[i] - static_cast<Value>(origin_);
    narrow[i] = static_cast<std::uint32_t>(offset);
    lost |= offset ^ narrow[i];
    lost |= numbers[i] < origin_ ? 1U : 0U;
  }
  return lost == 0 && write_records({narrow.data(), numbers.size()}, shape_, out);
}

template <class Value>
char* NumberFormatter::print(std::span<const Value> numbers, char* out) {
  while (!numbers.empty()) {
    std::size_t count = std::min(numbers.size(), kMostRecords);
    if (count > kRecordsPerStep) count -= count % kRecordsPerStep;
    const std::span<const Value> run = numbers.first(count);
    numbers = numbers.subspan(count);
    if (count >= kRecordsPerStep && print_alike(run, out)) {
      out += count * shape_.length;
    } else {
      for (const Value number : run) out = print_one(number, out);
    }
  }
  return out;
}

template char* NumberFormatter::print(std::span<const std::uint32_t>, char*);
template char* NumberFormatter::print(std::span<const std::uint64_t>, char*);
template char* NumberFormatter::print(std::span<const Number>, char*);

}  // namespace qipan::io
