// By symmetry the sum runs over one quarter of the room: hypot(x, y) for the distances x and y from
// each used line to the far wall. Those lie between half a side and a side, where hypot is smooth:
// its singularities are on the imaginary axis, outside the Bernstein ellipse of ratio 3 + sqrt(8).
// So a Gauss rule with K nodes is off by at most
//   32 * desks * diagonal / (3 + sqrt(8))^(2K - 1),
// and K grows with the digits of the answer: 34 nodes a side for 10^9 x 10^9.

#include <algorithm>

#include "seat/fixed_point.hpp"
#include "seat/rectangle.hpp"

namespace qipan::seating {
namespace {

constexpr std::size_t kDecimals = 9;
constexpr unsigned kUnitsPerOne = 1'000'000'000;
constexpr int kExactBits = 64;     // after the point: 2^-64 is below 10^-19
constexpr int kRoundingBits = 20;  // lost, at most, to thousands of roundings

struct Node {
  Fixed place;
  Fixed weight;
};

// The positive root with `rank` roots below it.
double rough_root(const std::vector<double>& b, std::size_t rank) {
  double low = 0;
  double high = 2;
  for (int step = 0; step < std::numeric_limits<double>::digits; ++step) {
    const double x = (low + high) / 2;
    std::size_t roots_below = 0;
    double ratio = 1;  // p_(k+1)(x) / p_k(x)
    for (const double coefficient : b) {
      ratio = x - coefficient / ratio;
      if (ratio == 0) ratio = std::numeric_limits<double>::min();
      if (ratio > 0) ++roots_below;
    }
    (roots_below > rank ? high : low) = x;
  }
  return (low + high) / 2;
}

// A polynomial in x^2, lowest power first.
using Polynomial = std::vector<Fixed>;

Fixed evaluate(const Polynomial& polynomial, const Fixed& square, const FixedPoint& math) {
  Fixed value = 0;
  for (std::size_t power = polynomial.size(); power-- > 0;) {
    value = math.times(value, square) + polynomial[power];
  }
  return value;
}

// A discrete Gauss rule: `pairs` nodes on each side of the middle, which sum every polynomial of
// degree below 4 * `pairs` exactly over 0 .. points - 1. `points` is at least 4 * `pairs`.
//
// The K nodes are the roots of the discrete Chebyshev (Gram) polynomial p_K. With the range scaled
// to -2 .. 2, which keeps every value near 1,
//   p_(k+1)(x) = x p_k(x) - b_k p_(k-1)(x),   b_k = 4 k^2 (1 - k^2 / points^2) / (4 k^2 - 1).
// Roots are bracketed in doubles by counting sign changes, then polished by Newton's method.
// O(K^2) operations.
std::vector<Node> gauss_rule(std::uint64_t points, std::size_t pairs, const FixedPoint& outer) {
  constexpr unsigned kRoughBits = 44;  // of a double's 53 that a bracketed root is taken to have
  // Summing powers of x cancels about 1.3 bits for each degree, but is four times as quick as the
  // recurrence.
  const FixedPoint math(outer.bits() + static_cast<unsigned>(3 * pairs));
  const Fixed points_squared = Fixed(points) * points;

  // Odd polynomials are kept divided by x.
  Polynomial previous{math.whole(1)};
  Polynomial last = previous;
  std::vector<double> rough_b{0};
  Fixed norm = math.whole(1);  // the mean of p_(K-1)^2 over all points
  for (std::uint64_t k = 1; k < 2 * pairs; ++k) {
    const Fixed b =
        math.over(4 * k * k * (points_squared - k * k), (4 * k * k - 1) * points_squared);
    rough_b.push_back(math.to_double(b));
    norm = math.times(norm, b);
    Polynomial next = last;
    if (k % 2 == 1) next.insert(next.begin(), 0);
    for (std::size_t i = 0; i < previous.size(); ++i) next[i] -= math.times(b, previous[i]);
    previous = std::exchange(last, std::move(next));
  }
  Polynomial slope;  // p_K' / x
  for (std::size_t i = 1; i < last.size(); ++i) slope.push_back(last[i] * (2 * i));

  const unsigned extra_bits = math.bits() - outer.bits();
  const Fixed middle = math.whole(points - 1) / 2;
  std::vector<Node> nodes;
  for (std::size_t rank = pairs; rank < 2 * pairs; ++rank) {
    Fixed x = math.from_double(rough_root(rough_b, rank));
    Fixed square = math.times(x, x);
    for (unsigned right = kRoughBits; right < outer.bits(); right = 2 * right - 8) {
      x -= math.over(evaluate(last, square, math), math.times(x, evaluate(slope, square, math)));
      square = math.times(x, x);
    }
    const Fixed product =
        math.times(evaluate(previous, square, math), evaluate(slope, square, math));
    const Fixed weight = math.over(norm * points, math.times(square, product)) >> extra_bits;
    const Fixed offset = x * points / 4;
    nodes.push_back({(middle - offset) >> extra_bits, weight});
    nodes.push_back({(middle + offset) >> extra_bits, weight});
  }
  return nodes;
}

// The squared distances from the used lines of one side to the far wall, in multiples of `unit`,
// each with how many lines have it.
std::vector<Node> far_squares(std::int64_t side, std::int64_t unit, std::size_t pairs,
                              const FixedPoint& math) {
  const auto lines = static_cast<std::uint64_t>((side + 1) / 2);
  const std::uint64_t mirrored = lines / 2;
  std::vector<Node> nodes;
  if (mirrored >= 4 * pairs) {
    nodes = gauss_rule(mirrored, pairs, math);
  } else {
    for (std::uint64_t line = 0; line < mirrored; ++line) {
      nodes.push_back({math.whole(line), math.whole(1)});
    }
  }
  for (Node& node : nodes) node.weight *= 2;
  if (lines % 2 == 1) nodes.push_back({math.whole(mirrored), math.whole(1)});
  for (Node& node : nodes) {
    const Fixed distance = (math.whole(side - 1) - 2 * node.place) / unit;
    node.place = math.times(distance, distance);
  }
  return nodes;
}

std::string with_decimals(const Fixed& units) {
  std::string digits = units.str();
  if (digits.size() <= kDecimals) digits.insert(0, kDecimals + 1 - digits.size(), '0');
  return digits.insert(digits.size() - kDecimals, 1, '.');
}

}  // namespace

std::string farthest_sum(std::int64_t rows, std::int64_t cols) {
  if (rows <= 2 && cols <= 2) return with_decimals(0);  // a lone desk
  const auto height = static_cast<double>(rows);
  const auto width = static_cast<double>(cols);
  const double ceiling = (height + 1) / 2 * (width + 1) / 2 * std::hypot(height, width);
  const double bits = std::log2(ceiling) + kExactBits;
  const double nodes = ((bits + 5) / std::log2(3 + std::sqrt(8.0)) + 1) / 2;
  const auto pairs = static_cast<std::size_t>(std::ceil(nodes / 2));
  const FixedPoint math(static_cast<unsigned>(bits) + kRoundingBits);

  // In this unit every distance to a far corner is between 1/2 and the root of 2.
  const std::int64_t unit = std::max(rows, cols) - 1;
  const std::vector<Node> across = far_squares(cols, unit, pairs, math);
  Fixed total = 0;
  for (const Node& down : rows == cols ? across : far_squares(rows, unit, pairs, math)) {
    Fixed line = 0;
    for (const Node& node : across)
      line += math.times(node.weight, math.root(down.place + node.place));
    total += math.times(down.weight, line);
  }
  return with_decimals((total * unit * kUnitsPerOne + math.whole(1) / 2) >> math.bits());
}

}  // namespace qipan::seating
