#include "tile/frontier/plan.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "messages/frontier.hpp"
#include "tile/frontier/frontier.hpp"

namespace qipan::tiling {
namespace {

// Far beyond the boards that can be swept, but for long bars, whose frontiers are wide and few.
constexpr std::size_t kMaxKeyBits = 1024;

// The highest number that a kind's counter must hold, or 0 if it needs none.
std::uint64_t counter_top(const Kind& kind, std::size_t cells) {
  return kind.is_scarce_in(cells) ? kind.most : std::min<std::uint64_t>(kind.least, cells + 1);
}

bool key_fits(const Puzzle& puzzle, const frontier::Route& route) {
  const std::size_t cells = puzzle.cell_count();
  std::uint64_t bits = route.width;
  for (const Kind& kind : puzzle.kinds) {
    bits += static_cast<std::uint64_t>(64 - std::countl_zero(counter_top(kind, cells)));
  }
  return bits <= kMaxKeyBits;
}

}  // namespace

bool frontier_suits(const Puzzle& puzzle) { return key_fits(puzzle, frontier::best_route(puzzle)); }

namespace frontier {

Course course_for(const Puzzle& puzzle) {
  const Route route = best_route(puzzle);
  if (!key_fits(puzzle, route)) throw Error(msg::frontier_too_wide(kMaxKeyBits));
  return route.course;
}

Effort planning_effort(const Puzzle& puzzle) {
  std::uint64_t shapes = 0;
  for (const Kind& kind : puzzle.kinds) shapes += kind.orientations.size();
  return puzzle.box.area() * shapes / 32;  // at a rough 30 ns a try
}

Plan::Plan(const Puzzle& puzzle, Course course, const Symmetry* symmetry, bool gaps,
           const Budget& budget)
    : puzzle_(puzzle), symmetry_(symmetry), gaps_(gaps) {
  budget.require_memory(bytes());
  Meter meter(budget);
  ranks_.assign(puzzle.places, kNoCell);
  cells_.reserve(puzzle.cell_count());
  for_each_cell_on(course, puzzle, [&](Place cell) {
    meter.spend(4);
    if (ranks_[cell] != kNoCell) return;
    for (Place image = cell; ranks_[image] == kNoCell;) {
      ranks_[image] = static_cast<Rank>(cells_.size());
      if (symmetry != nullptr) image = (*symmetry)(image);
    }
    cells_.push_back(cell);
    largest_orbit_ = std::max(largest_orbit_, orbit_size(cell));
  });
  puzzle.for_each_form(0, [&](Placement piece) {
    piece.first -= entry_of(piece, course, puzzle);
    forms_.push_back(piece);
  });
  for (std::size_t rank = 0; rank < length(); ++rank) {
    meter.spend(4 * forms_.size());
    for_each_option(rank, [&](const Option& option) {
      width_ = std::max(width_, option.ranks.back() - rank + 1);
    });
  }
  lay_out_key();
}

// Kinds that the symmetry takes round a cycle come in equal numbers, so the first counts for all.
std::uint16_t Plan::leader_of(std::uint16_t kind) const {
  std::uint16_t leader = kind;
  if (symmetry_ == nullptr) return leader;
  for (auto image = symmetry_->kind_of(kind); image != kind; image = symmetry_->kind_of(image)) {
    leader = std::min(leader, image);
  }
  return leader;
}

// Counters fill a key from its low end, each within one word.
void Plan::lay_out_key() {
  const std::size_t cells = puzzle_.cell_count();
  std::size_t bits = 0;
  counter_of_.assign(puzzle_.kinds.size(), puzzle_.kinds.size());
  for (std::size_t index = 0; index < puzzle_.kinds.size(); ++index) {
    const Kind& kind = puzzle_.kinds[index];
    const Word top = counter_top(kind, cells);
    if (top == 0) continue;
    if (const std::size_t leader = leader_of(static_cast<std::uint16_t>(index)); leader != index) {
      counter_of_[index] = counter_of_[leader];
      counters_[counter_of_[leader]].size += static_cast<Word>(kind.size());
    } else {
      const auto length = static_cast<std::size_t>(64 - std::countl_zero(top));
      if (bits % 64 + length > 64) bits += 64 - bits % 64;
      counter_of_[index] = counters_.size();
      counters_.push_back({bits / 64, static_cast<int>(bits % 64),
                           ~Word{0} >> std::countl_zero(top), std::min(kind.least, top), top,
                           !kind.is_scarce_in(cells), static_cast<Word>(kind.size())});
      bits += length;
    }
  }
  cell_mask_.resize((width_ + bits + 63) / 64);
  for (std::size_t ahead = 0; ahead < width_; ++ahead) cover(cell_mask_.data(), ahead);
  for (Counter& counter : counters_) {
    counter.word = key_words() - 1 - counter.word;
    least_area_ += counter.least * counter.size;
  }
  has_spare_room_ = gaps_ || std::any_of(puzzle_.kinds.begin(), puzzle_.kinds.end(),
                                         [](const Kind& kind) { return kind.least < kind.most; });
}

std::size_t Plan::orbit_size(Place cell) const {
  std::size_t size = 1;
  if (symmetry_ == nullptr) return size;
  for (Place image = (*symmetry_)(cell); image != cell; image = (*symmetry_)(image)) ++size;
  return size;
}

// Makes the option stand for its orbit, or says that the orbit overlaps itself.
bool Plan::fold(Option& option) const {
  const std::uint16_t leader = leader_of(option.placement.kind);
  std::size_t laid = 0;
  option.copies = 0;
  Placement image = option.placement;
  do {
    laid += puzzle_.form_of(image).size();
    if (image.kind == leader) ++option.copies;
    image = (*symmetry_)(image);
  } while (image != option.placement);
  std::size_t covered = 0;
  for (const Rank rank : option.ranks) covered += orbit_size(cells_[rank]);
  return laid == covered;
}

void Plan::for_each_option(std::size_t first,
                           const std::function<void(const Option&)>& visit) const {
  std::array<Rank, kMaxPieceCells> ranks{};
  for (Placement placement : forms_) {
    placement.first += cells_[first];
    Rank* end = ranks.data();
    const bool fits = puzzle_.all_cells(placement, [&](Place place) {
      const Rank rank = *end++ = rank_of(place);
      return rank != kNoCell && rank >= first;
    });
    if (!fits) continue;
    std::sort(ranks.data(), end);
    Option option{placement, {ranks.data(), std::unique(ranks.data(), end)}};
    if (symmetry_ == nullptr || fold(option)) visit(option);
  }
}

void Plan::begin_step(Step& step, bool moves_on) const {
  step.key_words = key_words();
  step.moves_on = moves_on;
  step.moves.assign(1, {});
  step.watches.clear();
  step.words.assign(2 * key_words(), 0);
}

void Plan::add_moves(Step& step, const Option& option, std::size_t top) const {
  const auto add = [&](Quota quota, Word increase) {
    const std::size_t at = step.words.size();
    step.words.resize(at + 2 * key_words());
    for (const Rank rank : option.ranks) {
      cover(&step.words[at], rank - top);
      cover(&step.words[at + key_words()], rank - top);
    }
    step.words[at + key_words() + quota.word] += increase;
    step.moves.push_back({Move::Does::Lay, option.placement, at, quota});
  };
  const std::size_t index = counter_of_[option.placement.kind];
  if (index >= counters_.size()) {
    add({}, 0);
    return;
  }
  const Counter& counter = counters_[index];
  const auto add_range = [&](Word low, Word high, Word increase) {
    const int shift = counter.shift;
    add({counter.word, counter.mask << shift, low << shift, (high - low) << shift},
        increase << shift);
  };
  if (option.copies <= counter.top) add_range(0, counter.top - option.copies, option.copies);
  for (Word rest = 0; counter.sticks && rest < option.copies && rest <= counter.top; ++rest) {
    add_range(counter.top - rest, counter.top - rest, rest);
  }
}

void Plan::make_step(Step& step, std::size_t rank, Word waste) const {
  begin_step(step, true);
  for_each_option(rank, [&](const Option& option) { add_moves(step, option, rank); });
  if (!gaps_) return;
  const std::size_t at = step.words.size();
  step.words.resize(at + 2 * key_words());
  step.words[at] = step.words[at + key_words()] = cell_bit(0);
  step.moves.push_back({Move::Does::LeaveBare, {}, at, {}, waste});
}

// At least as many as there are.
std::size_t Plan::cells_from(std::size_t rank) const { return (length() - rank) * largest_orbit_; }

bool Plan::may_lack_room(std::size_t rank) const {
  if (least_area_ == 0) return false;
  if (rank == 0 || rank == length()) return true;
  return has_spare_room_ && cells_from(rank) < least_area_ + width_ * largest_orbit_;
}

bool Plan::short_of_room(const Word* key, std::size_t rank) const {
  Word needed = 0;
  for (const Counter& counter : counters_) {
    const Word laid = key[counter.word] >> counter.shift & counter.mask;
    needed += (counter.least - std::min(laid, counter.least)) * counter.size;
  }
  for (std::size_t word = 0; word < key_words(); ++word) {
    rank += static_cast<std::size_t>(std::popcount(key[word] & cell_mask_[word]));
  }
  return needed > cells_from(rank);
}

}  // namespace frontier
}  // namespace qipan::tiling
