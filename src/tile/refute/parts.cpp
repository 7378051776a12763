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
    : budget_(budget), words_(puzzle.places / 64 + 1) {
  const std::size_t padded = words_ + puzzle.steps.back() / 64 + 2;
  const auto ahead = std::span(puzzle.steps).last(puzzle.steps.size() / 2);
  budget.require_memory((3 + ahead.size()) * sizeof(std::uint64_t) * padded);
  open_ = Bits(padded);
  for (const Place step : ahead) joins_.push_back({step, open_});
  puzzle.for_each_cell([&](Place place) { flip(open_, place); });

  std::vector<std::size_t> unjoined(words_);
  std::iota(unjoined.begin(), unjoined.end(), 0);
  for (std::size_t index = 0; index < puzzle.kinds.size(); ++index) {
    const Kind& kind = puzzle.kinds[index];
    has_monomino_ = has_monomino_ || kind.size() == 1;
    bool needs_a_place = kind.least > 0;
    for (const Form& form : kind.forms) {
      if (form.back() >= puzzle.places || (unjoined.empty() && !needs_a_place)) continue;
      budget.poll();
      for (std::size_t word = 0; needs_a_place && word < words_; ++word) {
        needs_a_place = fits_from(word, form) == 0;
      }
      join_near(unjoined, form);
      std::erase_if(unjoined, [&](std::size_t word) { return is_all_joined(word); });
    }
    if (needs_a_place && !misfit_) misfit_ = index;
  }
}

std::uint64_t Parts::fits_from(std::size_t word, const Form& form) const {
  if (word + form.back() / 64 >= words_) return 0;
  std::uint64_t fits = open_[word];
  for (const Place offset : form) fits &= read(open_, word, offset);
  return fits;
}

void Parts::join_near(const std::vector<std::size_t>& words, const Form& form) {
  std::vector<std::pair<Bits*, Place>> edges;
  for (Joins& joins : joins_) {
    for (const Place offset : form) {
      if (std::ranges::binary_search(form, offset + joins.step))
        edges.emplace_back(&joins.bits, offset);
    }
  }
  const auto join_from = [&](std::size_t word) {
    const std::uint64_t fits = fits_from(word, form);
    if (fits == 0) return;
    for (const auto& [bits, offset] : edges) mark(*bits, word, offset, fits);
  };
  if (2 * form.size() * words.size() >= words_) {
    for (std::size_t word = 0; word < words_; ++word) join_from(word);
    return;
  }
  for (const std::size_t word : words) {
    std::size_t back = 0;
    for (const std::size_t offset : form) {
      back = std::max(back, offset / 64);
      for (; back <= std::min(word, offset / 64 + 1); ++back) join_from(word - back);
    }
  }
}

bool Parts::is_all_joined(std::size_t word) const {
  return std::ranges::all_of(joins_, [&](const Joins& joins) {
    return joins.bits[word] == (open_[word] & read(open_, word, joins.step));
  });
}

std::size_t Parts::flood(Place start, Bits& unseen, std::vector<Place>* cells) const {
  // Breadth first, and the visited front of the queue is dropped as it grows.
  std::vector<Place> queue{start};
  flip(unseen, start);
  std::size_t count = 0;
  for (std::size_t next = 0; next < queue.size();) {
    const Place place = queue[next++];
    if (cells != nullptr) cells->push_back(place);
    for (const Joins& joins : joins_) {
      const auto cross = [&](Place edge, Place to) {
        if (!test(unseen, to) || !test(joins.bits, edge)) return;
        flip(unseen, to);
        queue.push_back(to);
      };
      cross(place, place + joins.step);
      if (place >= joins.step) cross(place - joins.step, place - joins.step);
    }
    if (++count % kPlacesBetweenPolls == 0) {
      budget_.poll();
      if (cells != nullptr) budget_.require_memory(2 * sizeof(Square) * count);
      queue.erase(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(next));
      next = 0;
    }
  }
  return count;
}

void Parts::for_each(
    bool with_cells,
    const std::function<void(const Part&, const std::vector<Place>&)>& visit) const {
  Bits unseen = open_;
  std::vector<Place> cells;
  for (std::size_t word = 0; word < words_; ++word) {
    if (word % 1024 == 0) budget_.poll();
    while (unseen[word] != 0) {
      const auto start =
          static_cast<Place>(64 * word) + static_cast<Place>(std::countr_zero(unseen[word]));
      cells.clear();
      const std::size_t count = flood(start, unseen, with_cells ? &cells : nullptr);
      visit({start, count, count > 1 || has_monomino_}, cells);
    }
  }
}

std::vector<Place> Parts::cells_of(const Part& part) const {
  Bits unseen = open_;
  flood(part.first, unseen, nullptr);
  std::vector<Place> cells;
  cells.reserve(part.cells);
  for (Place place = part.first; cells.size() < part.cells; ++place) {
    if (test(open_, place) != test(unseen, place)) cells.push_back(place);
  }
  return cells;
}

}  // namespace qipan::tiling
