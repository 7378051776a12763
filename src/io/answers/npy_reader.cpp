// Covers in NumPy's format.

#include <array>
#include <bit>

#include "io/answers/forms.hpp"
#include "io/text/numbers.hpp"
#include "io/text/sampled_input.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

[[noreturn]] void reject_file() { reject("unreadable", msg::bad_npy(), 0); }

std::uint64_t little_endian(const char* bytes, std::size_t count) {
  std::uint64_t value = 0;
  for (std::size_t i = count; i-- > 0;) value = value << 8 | static_cast<unsigned char>(bytes[i]);
  return value;
}

std::string read_exactly(Input& input, std::size_t count) {
  std::string bytes = read_up_to(input, count);
  if (bytes.size() < count) reject_file();
  return bytes;
}

struct ArrayHeader {
  bool is_signed = false;
  bool is_big_endian = false;
  bool is_by_column = false;
  std::size_t item_bytes = 0;
  std::int64_t rows = 0;
  std::int64_t cols = 0;
};

// The header is a Python dictionary: {'descr': '<u4', 'fortran_order': False, 'shape': (8, 8), }
ArrayHeader read_header(Input& input) {
  constexpr std::uint64_t kMostHeaderBytes = 1 << 16;
  const std::size_t length_bytes = read_exactly(input, 2).front() == 1 ? 2 : 4;
  const std::uint64_t length =
      little_endian(read_exactly(input, length_bytes).data(), length_bytes);
  if (length > kMostHeaderBytes) reject_file();
  const std::string text = read_exactly(input, static_cast<std::size_t>(length));
  const std::vector<std::string_view> parts = words(text, "{}()'\":, ");
  const auto value_of = [&](std::string_view key, std::size_t index) {
    for (std::size_t i = 0; i + index < parts.size(); ++i) {
      if (parts[i] == key) return parts[i + index];
    }
    reject_file();
  };
  const std::string_view type = value_of("descr", 1);
  const std::optional<std::int64_t> rows = read_integer(value_of("shape", 1));
  const std::optional<std::int64_t> cols = read_integer(value_of("shape", 2));
  const std::string_view order = value_of("fortran_order", 1);
  const bool integers = type.size() == 3 && type.find_first_of("<>|") == 0 &&
                        (type[1] == 'u' || type[1] == 'i') && type.find_first_of("1248") == 2;
  const bool is_plane = std::ranges::count_if(parts, is_all_digits) == 2;
  const bool has_order = order == "False" || order == "True";
  if (!integers || !has_order || !rows || !cols || !is_plane) reject_file();
  const auto item_bytes = static_cast<std::size_t>(type[2] - '0');
  return {type[1] == 'i', type[0] == '>', order == "True", item_bytes, *rows, *cols};
}

template <std::size_t Bytes>
void decode_row(const std::string& bytes, bool is_signed, LabelNames& names,
                std::vector<Label>& row) {
  constexpr int kUnusedBits = 64 - 8 * Bytes;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::uint64_t value = little_endian(&bytes[i * Bytes], Bytes);
    const std::int64_t as_signed = static_cast<std::int64_t>(value << kUnusedBits) >> kUnusedBits;
    if (is_signed && as_signed < 0) {
      row[i] = as_signed == -1 ? LabelNames::kMinusOne
                               : names.add(std::to_string(as_signed), LabelNames::kLongNumber);
    } else {
      row[i] = value < LabelNames::kLongNumber
                   ? value
                   : names.add(std::to_string(value), LabelNames::kLongNumber);
    }
  }
}

}  // namespace

void read_cover_npy(Input& input, LabelNames& names, CoverClaims& claims, const Budget& budget) {
  constexpr std::array kDecoders{&decode_row<1>, &decode_row<2>, &decode_row<4>, &decode_row<8>};
  claims.expect_grid();
  const ArrayHeader header = read_header(input);
  const Window& view = claims.view();
  if (header.cols != view.width)
    reject("wrong_size", msg::wrong_row_length(0, header.cols, view.width), 0);
  if (header.rows < view.height)
    reject("wrong_size", msg::too_few_rows(header.rows, view.height), 0);
  if (header.rows > view.height) reject("wrong_size", msg::too_many_rows(view.height), 0);
  const std::size_t item = header.item_bytes;
  const auto decode = kDecoders.at(static_cast<std::size_t>(std::countr_zero(item)));
  std::vector<Label> row(static_cast<std::size_t>(view.width));
  // No row is whole before the last column has come, so such an array is held.
  std::vector<std::string> columns;
  if (header.is_by_column) budget.require_memory(static_cast<std::uint64_t>(view.area()) * item);
  while (header.is_by_column && columns.size() < row.size()) {
    budget.poll();
    columns.push_back(read_exactly(input, static_cast<std::size_t>(view.height) * item));
  }
  for (std::int64_t index = 0; index < view.height; ++index) {
    budget.poll({static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(view.height)});
    std::string bytes = header.is_by_column ? "" : read_exactly(input, row.size() * item);
    for (const std::string& column : columns)
      bytes.append(column, static_cast<std::size_t>(index) * item, item);
    for (std::size_t at = 0; header.is_big_endian && at < bytes.size(); at += item) {
      std::reverse(bytes.data() + at, bytes.data() + at + item);
    }
    decode(bytes, header.is_signed, names, row);
    claims.row(row, 0);
  }
  if (!read_up_to(input, 1).empty()) reject_file();
}

}  // namespace qipan::io
