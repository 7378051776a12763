#include "io/answers/npy_reader.hpp"

#include <array>
#include <bit>

#include "core/utf8.hpp"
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
  std::string bytes(count, '\0');
  if (read_fully(input, bytes) < count) reject_file();
  return bytes;
}

struct ArrayHeader {
  bool is_signed = false;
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
  const bool integers = type.size() == 3 && (type[0] == '<' || type[0] == '|') &&
                        (type[1] == 'u' || type[1] == 'i') && type.find_first_of("1248") == 2;
  if (!integers || value_of("fortran_order", 1) != "False" || !rows || !cols) reject_file();
  return {type[1] == 'i', static_cast<std::size_t>(type[2] - '0'), *rows, *cols};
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

void read_cover_npy(Input& input, std::int64_t width, LabelNames& names, CoverClaims& claims,
                    const Budget& budget) {
  constexpr std::array kDecoders{&decode_row<1>, &decode_row<2>, &decode_row<4>, &decode_row<8>};
  claims.expect_grid();
  const ArrayHeader header = read_header(input);
  if (header.cols != width) reject("wrong_size", msg::wrong_row_length(0, header.cols, width), 0);
  const auto decode = kDecoders.at(static_cast<std::size_t>(std::countr_zero(header.item_bytes)));
  std::vector<Label> row(static_cast<std::size_t>(width));
  for (std::int64_t index = 0; index < header.rows; ++index) {
    budget.poll({static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(header.rows)});
    decode(read_exactly(input, row.size() * header.item_bytes), header.is_signed, names, row);
    claims.row(row, 0);
  }
  std::array<char, 1> extra{};
  if (input.read(extra) > 0) reject_file();
}

}  // namespace qipan::io
