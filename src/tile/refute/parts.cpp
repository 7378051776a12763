// Pieces are connected, so it is enough to know which neighbours share a placement. Shifting and
// intersecting the board's bits finds all placements of a shape, 64 at a time, and shifting those
// back marks the edges inside them. Later shapes are tried only near the edges that are still
// unmarked. A flood along the marked edges then gives the parts.

#include "tile/refute/parts.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace qipan::tiling {
namespace {

using Bits = std::vector<std::uint64_t>;

constexpr std::size_t kPlacesBetweenPolls = 1 << 18;

bool test(const Bits& bits, std::size_t place) { return (bits[place / 64] >> place % 64 & 1) != 0; }
void flip(Bits& bits, std::size_t place) { bits[place / 64] ^= std::uint64_t{1} << place % 64; }

/// The 64 bits that start `offset` places after word `word`.
std::uint64_t read(const Bits& bits, std::size_t word, std::size_t offset) {
  word += offset / 64;
  return bits[word] >> offset % 64 | bits[word + 1] << 1 << (63 - offset % 64);
}

void mark(Bits& bits, std::size_t word, std::size_t offset, std::uint64_t marks) {
  word += offset / 64;
  bits[word] |= marks << offset % 64;
  bits[word + 1] |= marks >> 1 >> (63 - offset % 64);
}

}  // namespace

Parts::Parts(const Puzzle& puzzle, const Budget& budget)
    : budget_(budget),
      stride_(static_cast<std::size_t>(puzzle.cols) + 1),
      words_(static_cast<std::size_t>(puzzle.rows) * stride_ / 64 + 1) {
  const std::size_t padded = words_ + stride_ / 64 + 2;
  budget.require_memory(5 * sizeof(std::uint64_t) * padded);
  open_ = joins_right_ = joins_down_ = Bits(padded);
  for (Square at; at.row < puzzle.rows; ++at.row) {
    for (at.col = 0; at.col < puzzle.cols; ++at.col) {
      if (puzzle.open[puzzle.index_of(at)] != 0) flip(open_, place_of(at));
    }
  }

  std::vector<std::size_t> unjoined(words_);
  std::iota(unjoined.begin(), unjoined.end(), 0);
  for (std::size_t index = 0; index < puzzle.kinds.size(); ++index) {
    const Kind& kind = puzzle.kinds[index];
    has_monomino_ = has_monomino_ || kind.size() == 1;
    bool needs_a_place = kind.least > 0;
    for (const Shape& shape : kind.orientations) {
      if (shape.width > puzzle.cols || (unjoined.empty() && !needs_a_place)) continue;
      budget.poll();
      const std::vector<Link> links = links_of(shape);
      for (std::size_t word = 0; needs_a_place && word < words_; ++word) {
        needs_a_place = fits_from(word, links) == 0;
      }
      join_near(unjoined, links);
      std::erase_if(unjoined, [&](std::size_t word) { return is_all_joined(word); });
    }
    if (needs_a_place && !misfit_) misfit_ = index;
  }
}

std::size_t Parts::place_of(Square square) const {
  return static_cast<std::size_t>(square.row) * stride_ + static_cast<std::size_t>(square.col);
}

Square Parts::square_at(std::size_t place) const {
  return {static_cast<int>(place / stride_), static_cast<int>(place % stride_)};
}

std::vector<Parts::Link> Parts::links_of(const Shape& shape) const {
  const auto holds = [&](Square square) {
    return std::binary_search(shape.squares.begin(), shape.squares.end(), square);
  };
  std::vector<Link> links;
  links.reserve(shape.squares.size());
  for (const Square at : shape.squares) {
    links.push_back({place_of(at) - place_of(shape.squares.front()), holds({at.row, at.col + 1}),
                     holds({at.row + 1, at.col})});
  }
  return links;
}

std::uint64_t Parts::fits_from(std::size_t word, const std::vector<Link>& links) const {
  if (word + links.back().offset / 64 >= words_) return 0;
  std::uint64_t fits = open_[word];
  for (const Link& link : links) fits &= read(open_, word, link.offset);
  return fits;
}

void Parts::join_near(const std::vector<std::size_t>& words, const std::vector<Link>& links) {
  const auto join_from = [&](std::size_t word) {
    const std::uint64_t fits = fits_from(word, links);
    if (fits == 0) return;
    for (const Link& link : links) {
      if (link.right) mark(joins_right_, word, link.offset, fits);
      if (link.down) mark(joins_down_, word, link.offset, fits);
    }
  };
  if (2 * links.size() * words.size() >= words_) {
    for (std::size_t word = 0; word < words_; ++word) join_from(word);
    return;
  }
  for (const std::size_t word : words) {
    std::size_t back = 0;
    for (const Link& link : links) {
      back = std::max(back, link.offset / 64);
      for (; back <= std::min(word, link.offset / 64 + 1); ++back) join_from(word - back);
    }
  }
}

bool Parts::is_all_joined(std::size_t word) const {
  return joins_right_[word] == (open_[word] & read(open_, word, 1)) &&
         joins_down_[word] == (open_[word] & read(open_, word, stride_));
}

std::size_t Parts::flood(std::size_t start, Bits& unseen, std::vector<Square>* squares) const {
  // Breadth first, and the visited front of the queue is dropped as it grows.
  std::vector<std::size_t> queue;
  const auto reach = [&](std::size_t place) {
    if (!test(unseen, place)) return;
    flip(unseen, place);
    queue.push_back(place);
  };
  reach(start);
  std::size_t cells = 0;
  for (std::size_t next = 0; next < queue.size();) {
    const std::size_t place = queue[next++];
    if (squares != nullptr) squares->push_back(square_at(place));
    if (test(joins_right_, place)) reach(place + 1);
    if (test(joins_down_, place)) reach(place + stride_);
    if (place >= 1 && test(joins_right_, place - 1)) reach(place - 1);
    if (place >= stride_ && test(joins_down_, place - stride_)) reach(place - stride_);
    if (++cells % kPlacesBetweenPolls == 0) {
      budget_.poll();
      if (squares != nullptr) budget_.require_memory(2 * sizeof(Square) * cells);
      queue.erase(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(next));
      next = 0;
    }
  }
  return cells;
}

void Parts::for_each(
    bool with_squares,
    const std::function<void(const Part&, const std::vector<Square>&)>& visit) const {
  Bits unseen = open_;
  std::vector<Square> squares;
  for (std::size_t word = 0; word < words_; ++word) {
    if (word % 1024 == 0) budget_.poll();
    while (unseen[word] != 0) {
      const std::size_t start =
          64 * word + static_cast<std::size_t>(std::countr_zero(unseen[word]));
      squares.clear();
      const std::size_t cells = flood(start, unseen, with_squares ? &squares : nullptr);
      visit({square_at(start), cells, cells > 1 || has_monomino_}, squares);
    }
  }
}

std::vector<Square> Parts::squares_of(const Part& part) const {
  Bits unseen = open_;
  flood(place_of(part.first), unseen, nullptr);
  std::vector<Square> squares;
  squares.reserve(part.cells);
  for (std::size_t place = place_of(part.first); squares.size() < part.cells; ++place) {
    if (test(open_, place) != test(unseen, place)) squares.push_back(square_at(place));
  }
  return squares;
}

}  // namespace qipan::tiling
