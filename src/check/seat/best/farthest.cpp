// With the most desks, each 2 x 2 block counted from a wall holds one. So the lines of a side are
// at most side - 1, side - 3, ... from the far wall, in mirrored pairs, and the largest sum is that
// of hypot(x, y) over those. A long side is summed by fitting a polynomial through evenly spread
// lines and summing that exactly. The nearest singularity is three half-lengths from the middle,
// so each further line gains two bits.

#include "check/seat/best/farthest.hpp"

#include <fmt/format.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>

#include "check/seat/claims.hpp"

namespace qipan::check {
namespace {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

constexpr std::size_t kSumDecimals = 9;
constexpr unsigned kBillion = 1'000'000'000;

std::string nine_decimals(const Big& sum, unsigned bits) {
  std::string digits = ((sum * kBillion + (Big(1) << (bits - 1))) >> bits).str();
  digits.insert(0, kSumDecimals + 1 - std::min(digits.size(), kSumDecimals + 1), '0');
  return digits.insert(digits.size() - kSumDecimals, 1, '.');
}

template <class ForEach>
FarthestSum sum_of_lengths(Pitch pitch, const ForEach& for_each_square) {
  if (pitch.x == 1 && pitch.y == 1) {
    Number sum = 0;  // with 64 bits after the point
    for_each_square([&](double square) {
      const double root = std::sqrt(square);
      if (root == 0) return;
      const double rest = std::fma(-root, root, square) / (2 * root);
      constexpr double kOne = 0x1p64;
      sum += static_cast<Number>(root * kOne) + static_cast<Number>(std::llround(rest * kOne));
    });
    const Big high = static_cast<std::uint64_t>(sum >> 64);
    return {nine_decimals((high << 64) + static_cast<std::uint64_t>(sum), 64)};
  }
  long double sum = 0;
  for_each_square([&](double square) { sum += std::sqrt(square); });
  return {fmt::format("{:.9f}", static_cast<double>(sum)), false};
}

double square_of(std::int64_t down, std::int64_t across, Pitch pitch) {
  const double y = static_cast<double>(down) * pitch.y;
  const double x = static_cast<double>(across) * pitch.x;
  return x * x + y * y;
}

// The corners of the convex hull, by Andrew's chain.
std::vector<Cell> corners_of(std::span<const Cell> cells) {
  std::vector<Cell> corners;
  for (const std::int64_t turn : {1, -1}) {
    std::vector<Cell> chain;
    for (const Cell next : cells) {
      for (; chain.size() >= 2; chain.pop_back()) {
        const Cell a = chain[chain.size() - 2];
        const Cell b = chain.back();
        const auto area =
            (b.row - a.row) * (next.col - a.col) - (b.col - a.col) * (next.row - a.row);
        if (area * turn > 0) break;
      }
      chain.push_back(next);
    }
    append(corners, chain);
  }
  return corners;
}

struct WeightedLine {
  std::int64_t distance = 0;
  Big weight;
};

// Weights, with `bits` after the point, by which these lines stand for all of a side's.
std::vector<WeightedLine> weighted_lines(std::int64_t side, std::int64_t most, unsigned bits) {
  const std::int64_t pairs = (side + 1) / 4;
  const auto count = static_cast<std::size_t>(std::min(pairs, most));
  std::vector<std::int64_t> nodes;
  std::vector<WeightedLine> lines;
  for (std::size_t node = 0; node < count; ++node) {
    nodes.push_back(static_cast<std::int64_t>(static_cast<Number>(pairs - 1) * node /
                                              std::max<std::size_t>(count - 1, 1)));
    lines.push_back({side - 1 - 2 * nodes.back(), pairs <= most ? Big(2) << bits : Big(0)});
  }
  // Newton's k-th polynomial, in the basis C(i, j), whose sums over i < pairs are C(pairs, j + 1).
  std::vector<Big> polynomial{1};
  std::vector<Big> sums{pairs};
  std::vector<Big> divisors;
  for (std::size_t k = 0; pairs > most && k < count; ++k) {
    Big total = 0;
    for (std::size_t j = 0; j <= k; ++j) total += polynomial[j] * sums[j];
    total <<= bits + 1;
    divisors.emplace_back(1);
    for (std::size_t j = 0; j < k; ++j) {
      divisors[j] *= nodes[j] - nodes[k];
      divisors[k] *= nodes[k] - nodes[j];
    }
    for (std::size_t j = 0; j <= k; ++j) lines[j].weight += total / divisors[j];
    polynomial.emplace_back(0);
    for (std::size_t j = k + 1; j > 0; --j) {
      polynomial[j] = (Big(j) - nodes[k]) * polynomial[j] + j * polynomial[j - 1];
    }
    polynomial[0] *= -nodes[k];
    sums.push_back(sums.back() * (Big(pairs) - (k + 1)) / (k + 2));
  }
  if ((side + 1) / 2 % 2 == 1) lines.push_back({side - 1 - 2 * pairs, Big(1) << bits});
  return lines;
}

// Each step of Newton's method doubles the 50 bits that it starts with.
Big root_of(const Big& square, unsigned bits) {
  constexpr unsigned kGuessed = 50;
  if (square == 0) return 0;
  const Big scaled = square << (2 * bits);
  Big root = Big(std::ldexp(std::sqrt(square.convert_to<double>()), kGuessed)) << (bits - kGuessed);
  for (unsigned right = kGuessed; right < bits + 64; right *= 2) root = (root + scaled / root) >> 1;
  return root;
}

}  // namespace

bool FarthestSum::is_written_as(std::string_view text) const {
  const std::vector<std::string_view> parts = split(text, ".");
  if (parts.size() > 2 || !std::ranges::all_of(parts, is_all_digits)) return false;
  std::string decimals(parts.size() == 2 ? parts[1] : "");
  const bool is_rounded = decimals.size() <= kSumDecimals;
  decimals.resize(kSumDecimals, '0');
  if (is_exact && is_rounded) return std::string(parts[0]) + '.' + decimals == digits;
  const double sum = decimal_in(digits).value_or(0);
  return std::abs(decimal_in(std::string(text)).value_or(-1) - sum) <= 6e-10 + sum * 1e-13;
}

FarthestSum farthest_sum_of(std::span<const Cell> cells, Pitch pitch) {
  const std::vector<Cell> corners = corners_of(cells);
  return sum_of_lengths(pitch, [&](const auto& add) {
    for (const Cell cell : cells) {
      double farthest = 0;
      for (const Cell far : corners) {
        farthest = std::max(farthest, square_of(far.row - cell.row, far.col - cell.col, pitch));
      }
      add(farthest);
    }
  });
}

FarthestSum largest_farthest_sum(const RoomGrid& grid) {
  if (grid.rows <= 2 && grid.cols <= 2) return farthest_sum_of({}, {});
  if (grid.pitch.x != 1 || grid.pitch.y != 1) {
    const auto far = [](std::int64_t line, std::int64_t side) {
      return side - 1 - 2 * std::min(line, (side - 1) / 2 - line);
    };
    return sum_of_lengths(grid.pitch, [&](const auto& add) {
      for (std::int64_t row = 0; 2 * row < grid.rows; ++row) {
        for (std::int64_t col = 0; 2 * col < grid.cols; ++col) {
          add(square_of(far(row, grid.rows), far(col, grid.cols), grid.pitch));
        }
      }
    });
  }
  const auto rows = static_cast<double>(grid.rows);
  const auto cols = static_cast<double>(grid.cols);
  const auto wanted = static_cast<unsigned>(std::log2(rows * cols * (rows + cols))) + 64;
  const unsigned lines = wanted / 2;
  // The weights of evenly spread lines cancel, which costs a bit for each line of each side.
  const unsigned bits = wanted + 2 * lines;
  const std::vector<WeightedLine> across = weighted_lines(grid.cols, lines, bits);
  Big total = 0;
  for (const auto& [y, weight] : weighted_lines(grid.rows, lines, bits)) {
    Big row = 0;
    for (const auto& [x, share] : across) row += share * root_of(Big(x) * x + Big(y) * y, bits);
    total += weight * row;
  }
  return {nine_decimals(total, 3 * bits)};
}

}  // namespace qipan::check
