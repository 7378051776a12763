// Sizes, cells, windows, pitches and choices, as people type them.

#include <algorithm>
#include <filesystem>

#include "core/utf8.hpp"
#include "io/mentions.hpp"
#include "io/text/numbers.hpp"
#include "io/words.hpp"
#include "messages/common.hpp"
#include "messages/exam.hpp"
#include "messages/tile.hpp"
#include "qipan/encoding.hpp"
#include "qipan/exam.hpp"
#include "qipan/parse.hpp"

namespace qipan {
namespace {

// Trimmed, narrow and in lower case, with `x` for a multiplication sign.
std::string plain_argument(std::string_view text) {
  const std::string folded = lower_case(fold_width(text));
  std::string plain;
  for (std::string_view rest = trim(folded); !rest.empty();) {
    const std::string_view character = first_character(rest);
    rest.remove_prefix(character.size());
    plain += character == "×" || character == "✕" || character == "✖" ? "x" : character;
  }
  return plain;
}

std::int64_t parse_extent(std::string_view text, std::uint64_t least) {
  return static_cast<std::int64_t>(parse_whole_number(text, least, kMaxSide));
}

// Negative numbers pass, so that the board can say where its cells are.
std::vector<std::int64_t> parse_coordinates(std::string_view text, std::size_t count,
                                            const msg::Phrase<1>& complaint) {
  const std::string folded = plain_argument(text);
  std::string_view list = folded;
  if (list.starts_with('(') && list.ends_with(')')) list = list.substr(1, list.size() - 2);
  const std::vector<std::string_view> parts = split(list, ",");
  if (parts.size() != count) throw Error(complaint(excerpt(text)));
  std::vector<std::int64_t> numbers;
  for (const std::string_view part : parts) {
    if (part.empty()) throw Error(complaint(excerpt(text)));
    const std::optional<std::int64_t> number = io::read_integer(part);
    numbers.push_back(number ? *number : parse_extent(part, 0));
  }
  return numbers;
}

}  // namespace

std::size_t io::place_among(std::span<const std::string_view> words, std::string_view text) {
  const std::string plain = plain_argument(text);
  io::Mentions known;
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (words[place].empty()) continue;
    if (words[place] == plain) return place;
    known.add(words[place]);
  }
  throw Error(msg::not_a_choice(excerpt(text), known.text()));
}

bool looks_like_size(std::string_view text) {
  const std::string size = plain_argument(text);
  const std::size_t start = size.find_first_not_of("+-");
  return start != std::string::npos && is_digit(size[start]) &&
         size.find_first_not_of("0123456789x*^e+- \t\r\n") == std::string::npos;
}

Board parse_board(std::string_view size) {
  const std::string folded = plain_argument(size);
  const std::vector<std::string_view> sides = split(folded, "x*");
  if (sides.size() > 2 || sides.front().empty() || sides.back().empty()) {
    throw Error(msg::not_a_size(excerpt(size)));
  }
  try {
    return {parse_extent(sides.front(), 1), parse_extent(sides.back(), 1)};
  } catch (const Error& error) {
    throw Error(msg::bad_size(excerpt(size), error.message()));
  }
}

Cell parse_cell(std::string_view text) {
  const std::vector<std::int64_t> at = parse_coordinates(text, 2, msg::not_a_cell);
  return {at[0], at[1]};
}

Window parse_window(std::string_view text) {
  const std::vector<std::int64_t> at = parse_coordinates(text, 4, msg::not_a_window);
  return {at[0], at[1], at[2], at[3]};
}

QuadrantOrder parse_order(std::string_view text) {
  const std::string folded = plain_argument(text);
  if (folded == "textbook") return kTextbookOrder;
  const std::vector<std::string_view> names = split(folded, ",");
  if (!std::is_permutation(names.begin(), names.end(), io::kWords<Quadrant>.begin(),
                           io::kWords<Quadrant>.end())) {
    throw Error(msg::not_an_order(excerpt(text)));
  }
  QuadrantOrder order{};
  std::transform(names.begin(), names.end(), order.begin(),
                 [](std::string_view name) { return io::parse_choice<Quadrant>(name); });
  return order;
}

Shard parse_shard(std::string_view text) {
  constexpr std::uint64_t kMostShards = 1'000'000;
  const std::string folded = plain_argument(text);
  const std::vector<std::string_view> parts = split(folded, "/");
  if (parts.size() != 2) throw Error(msg::not_a_shard(excerpt(text)));
  const std::uint64_t count = parse_whole_number(parts[1], 1, kMostShards);
  return {parse_whole_number(parts[0], 1, count), count};
}

Pitch parse_pitch(std::string_view text) {
  const std::string folded = plain_argument(text);
  const std::vector<std::string_view> parts = split(folded, ",x*");
  if (parts.size() > 2 || parts.front().empty() || parts.back().empty()) {
    throw Error(msg::not_a_pitch(excerpt(text)));
  }
  return {parse_positive_number(parts.front()), parse_positive_number(parts.back())};
}

Format format_for_path(std::string_view path) {
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  for (const std::string_view text : {"", ".txt", ".out", ".ans", ".log", ".dlx", ".cnf"}) {
    if (extension == text) return Format::Text;
  }
  for (const std::string_view name : io::kWords<Format>) {
    if (extension.substr(1) == name) return io::parse_choice<Format>(name);
  }
  throw Error(msg::unknown_extension(path));
}

}  // namespace qipan
