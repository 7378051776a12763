// The K nodes are the roots of the discrete Chebyshev (Gram) polynomial p_K. With the range scaled
// to -2 .. 2, which keeps every value near 1,
//   p_(k+1)(x) = x p_k(x) - b_k p_(k-1)(x),   b_k = 4 k^2 (1 - k^2 / points^2) / (4 k^2 - 1).
// Roots are bracketed in doubles by counting sign changes, then polished by Newton's method.
// O(K^2) operations.

#include "seat/gauss_rule.hpp"

#include <limits>
#include <utility>

namespace qipan::seating {
namespace {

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

}  // namespace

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

}  // namespace qipan::seating
