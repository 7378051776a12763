// Meeting in the middle. A half turn reverses the order of the cells, so it exchanges the early
// placements, whose first and last cells lie on average before the centre, with the late ones. The
// early pieces of a tiling cover all cells before a middle band and some within it; its late
// pieces, turned, do the same. So one half sweep counts both, and matching patterns multiply.
#include <algorithm>
#include <numeric>

#include "core/parallel.hpp"
#include "tile/frontier/sweep.hpp"

namespace qipan::tiling::frontier {
namespace {

// Pieces of unlike lengths make a deep band, whose patterns can outnumber all that is saved.
// Past this growth of a layer, a rough choice, the sweep goes on instead.
constexpr std::size_t kMostGrowth = 4;

// Negative for an early option, 0 for a central one.
std::int64_t lateness(const Plan& plan, const Option& option) {
  return std::int64_t{option.ranks.front()} + option.ranks.back() + 1 -
         static_cast<std::int64_t>(plan.length());
}

bool reverses_cells(const Plan& plan, const Symmetry& symmetry) {
  for (Place place = 0; place < plan.puzzle().places; ++place) {
    const Rank rank = plan.rank_of(place);
    if (rank != Plan::kNoCell && rank + plan.rank_of(symmetry(place)) + 1 != plan.length())
      return false;
  }
  return true;
}

// Lays the band's early, or central, options in every way.
bool fill_band(const Plan& plan, Layer& layer, std::size_t rank, bool central, std::size_t most,
               Sweep& sweep) {
  Step step;
  for (std::size_t first = rank; 2 * first < plan.length(); ++first) {
    plan.begin_step(step, false);
    plan.for_each_option(first, [&](const Option& option) {
      const std::int64_t late = lateness(plan, option);
      if (central ? late == 0 : late < 0) plan.add_moves(step, option, rank);
    });
    if (step.moves.size() > 1 && (!sweep.take(layer, step) || layer.size > most)) return false;
  }
  return true;
}

Word reversed(Word word) {
  word = (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
  word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
  word = (word >> 4 & 0x0F0F0F0F0F0F0F0F) | (word & 0x0F0F0F0F0F0F0F0F) << 4;
  return __builtin_bswap64(word);
}

// The cells of the band that `key` leaves open, turned.
void make_partner(const Word* key, std::size_t band, Word* partner) {
  const std::size_t words = (band + 63) / 64;
  const std::size_t excess = 64 * words - band;
  for (std::size_t word = 0; word < words; ++word) {
    partner[word] = reversed(~key[words - 1 - word]) << excess;
    if (excess != 0 && word + 1 < words) {
      partner[word] |= reversed(~key[words - 2 - word]) >> (64 - excess);
    }
  }
}

BigCount sum_of_matches(const Layer& early, const Layer& rest, std::size_t band,
                        const Budget& budget) {
  constexpr std::size_t kRecordsPerJob = 8192;  // some tenths of a millisecond
  std::vector<BigCount> sums((early.size + kRecordsPerJob - 1) / kRecordsPerJob);
  run_jobs(sums.size(), budget, [&](std::uint64_t job) {
    const std::size_t first = static_cast<std::size_t>(job) * kRecordsPerJob;
    const std::size_t end = std::min(first + kRecordsPerJob, early.size);
    std::vector<Word> partners(Layer::kSearchesAtOnce * early.key_words);
    BigCount sum;
    for (std::size_t batch = first; batch < end; batch += Layer::kSearchesAtOnce) {
      const std::size_t count = std::min(Layer::kSearchesAtOnce, end - batch);
      for (std::size_t i = 0; i < count; ++i) {
        make_partner(early.record(batch + i), band, &partners[i * early.key_words]);
      }
      const auto values = rest.values_of(partners.data());
      for (std::size_t i = 0; i < count; ++i) {
        if (values[i] == nullptr) continue;
        sum +=
            count_in(early, early.record(batch + i) + early.key_words) * count_in(rest, values[i]);
      }
    }
    sums[static_cast<std::size_t>(job)] = sum;
  });
  return std::accumulate(sums.begin(), sums.end(), BigCount{});
}

}  // namespace

std::optional<std::size_t> meeting_rank(const Plan& plan, const std::vector<Symmetry>& symmetries) {
  if (plan.has_gaps() || plan.has_counters() ||
      std::none_of(symmetries.begin(), symmetries.end(),
                   [&](const Symmetry& symmetry) { return reverses_cells(plan, symmetry); })) {
    return {};
  }
  const std::size_t middle = plan.length() / 2;
  std::size_t rank = middle - std::min(middle, plan.width());
  for (; rank < middle; ++rank) {
    bool all_early = true;
    plan.for_each_option(
        rank, [&](const Option& option) { all_early = all_early && lateness(plan, option) < 0; });
    if (!all_early) break;
  }
  return rank;
}

std::optional<BigCount> meet(const Plan& plan, const Layer& layer, std::size_t rank, Sweep& sweep,
                             Account& account) {
  const Budget& budget = *account.meter.budget();
  // Three more layers, with their slack, must fit beside this one.
  std::size_t growth = kMostGrowth;
  while (!budget.allows_memory(plan.bytes() + (2 + 5 * growth) * layer.used_bytes())) {
    if (--growth == 1) return {};
  }
  const std::size_t most = growth * layer.size + 1024;
  account.held = layer.buffer.bytes();
  Layer early = layer.copy();
  if (!fill_band(plan, early, rank, false, most, sweep)) return {};
  account.held += early.buffer.bytes();
  Layer rest = early.copy();
  if (!fill_band(plan, rest, rank, true, most, sweep) || !account.afford(early.size / 8)) return {};
  return sum_of_matches(early, rest, plan.length() - 2 * rank, budget);
}

}  // namespace qipan::tiling::frontier
