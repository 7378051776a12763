#include "tile/find/cover_state.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace qipan::tiling {
namespace {

// These keep the cost of a step from growing with the board. They are rough choices: a pocket of
// twenty pentominoes, and more places than the largest common jigsaw has.
constexpr std::size_t kLargestPocket = 100;
constexpr std::size_t kPlacesCompared = 600;
// What an item weighs before its failures add to it, so that the first few do not decide. Rough.
constexpr std::uint64_t kFirstWeight = 10;

}  // namespace

CoverState::CoverState(const Cover& cover, Meter& meter)
    : cover_(cover),
      meter_(meter),
      steps_(cover.window.steps),
      needs_(cover.needs),
      quotas_(cover.quotas),
      sets_(needs_.size() + quotas_.size()),
      nodes_(cover.items.size()),
      members_(cover.items.size()),
      links_(needs_.size()),
      failures_(sets_.size()),
      shades_(needs_.size()),
      swings_(quotas_.size()),
      seen_(needs_.size()) {
  cover.for_each_place([&](Index place, int color) {
    meter.spend(1);
    shades_[place] = static_cast<std::int16_t>(color);
    if (needs_[place] == Need::May) ++mays_;
    if (needs_[place] != Need::Must) return;
    ++musts_;
    excess_ += shades_[place];
    links_[place] = {links_[0].before, 0};
    links_[links_[0].before].after = place;
    links_[0].before = place;
  });

  for (const Index item : cover.items) ++sets_[item].size;
  Index start = 0;
  for (Set& set : sets_) {
    set.start = start;
    start += set.size;
    set.size = 0;
  }
  for (Index option = 0; option < cover.options.size(); ++option) {
    meter.spend(cover.places_of(option).size());
    for (Index node = cover.starts[option]; node < cover.starts[option + 1]; ++node) {
      Set& set = sets_[cover.items[node]];
      nodes_[node] = {option, set.start + set.size++};
      members_[nodes_[node].slot] = node;
    }
    std::int64_t swing = 0;
    for (const Index place : cover.places_of(option)) swing += shades_[place];
    std::int64_t& most = swings_[cover.options[option].kind];
    most = std::max(most, std::abs(swing));
  }
}

bool CoverState::is_hopeful() {
  if (!areas_agree()) return false;
  const std::uint64_t since = flood_ + 1;
  for (Index place = links_[0].after; place != 0; place = links_[place].after) {
    if (live_count(place) == 0 || is_bad_pocket(place, since, needs_.size())) return false;
  }
  return true;
}

bool CoverState::areas_agree() {
  std::int64_t due = 0;
  std::int64_t allowed = 0;
  std::int64_t swing = 0;
  std::int64_t spare_unit = 0;
  unit_ = 0;
  smallest_ = std::numeric_limits<std::int64_t>::max();
  for (std::size_t kind = 0; kind < quotas_.size(); ++kind) {
    const Quota& quota = quotas_[kind];
    if (quota.most <= 0) continue;
    const std::int64_t least = std::max<std::int64_t>(quota.least, 0);
    due += least * quota.size;
    allowed += quota.most * quota.size;
    swing += quota.most * swings_[kind];
    smallest_ = std::min(smallest_, quota.size);
    if (unit_ != quota.size) unit_ = std::gcd(unit_, quota.size);
    if (quota.most > least && spare_unit != quota.size) {
      spare_unit = std::gcd(spare_unit, quota.size);
    }
  }
  meter_.spend(quotas_.size() / 2 + 1);
  if (due > musts_ + mays_ || allowed < musts_ || std::abs(excess_) > swing + mays_) return false;
  return mays_ > 0 || spare_unit == 0 || (musts_ - due) % spare_unit == 0;
}

// A flood that meets one made from `since` on has found the same region, already passed.
bool CoverState::is_bad_pocket(Index start, std::uint64_t since, std::size_t largest) {
  if (needs_[start] != Need::Must || seen_[start] >= since) return false;
  seen_[start] = ++flood_;
  pocket_.assign(1, start);
  for (std::size_t next = 0; next < pocket_.size(); ++next) {
    meter_.spend(1);
    const Index from = pocket_[next];
    for (const Place step : steps_) {
      const Index place = from + step;
      if (needs_[place] == Need::Never || seen_[place] == flood_) continue;
      if (needs_[place] == Need::May || seen_[place] >= since || pocket_.size() == largest) {
        return false;
      }
      seen_[place] = flood_;
      pocket_.push_back(place);
    }
  }
  const auto area = static_cast<std::int64_t>(pocket_.size());
  return area < smallest_ || area % unit_ != 0;
}

bool CoverState::lay(Index option) {
  const std::span<const Index> places = cover_.places_of(option);
  for (const Index place : places) {
    if (needs_[place] == Need::Must) {
      links_[links_[place].before].after = links_[place].after;
      links_[links_[place].after].before = links_[place].before;
      --musts_;
      excess_ -= shades_[place];
    } else {
      --mays_;
    }
    needs_[place] = Need::Never;
  }
  const std::size_t kind = cover_.options[option].kind;
  --quotas_[kind].least;
  --quotas_[kind].most;
  if (!areas_agree()) return false;
  const std::uint64_t since = flood_ + 1;
  for (const Index place : places) {
    if (unit_ == 1 && smallest_ == 1) break;
    for (const Place step : steps_) {
      if (!is_bad_pocket(place + step, since, kLargestPocket)) continue;
      ++failures_[place + step];
      return false;
    }
  }
  starved_ = kNone;
  for (const Index place : places) {
    if (!clear_item(place)) return false;
  }
  return quotas_[kind].most > 0 || clear_item(item_of_kind(kind));
}

bool CoverState::clear_item(Index item) {
  while (sets_[item].size > 0) {
    rule_out(live_option(item, sets_[item].size - 1));
    if (starved_ == kNone) continue;
    ++failures_[starved_];
    return false;
  }
  return true;
}

void CoverState::lift(Index option) {
  const std::span<const Index> places = cover_.places_of(option);
  for (std::size_t nth = places.size(); nth-- > 0;) {
    const Index place = places[nth];
    needs_[place] = cover_.needs[place];
    if (needs_[place] == Need::Must) {
      links_[links_[place].before].after = place;
      links_[links_[place].after].before = place;
      ++musts_;
      excess_ += shades_[place];
    } else {
      ++mays_;
    }
  }
  ++quotas_[cover_.options[option].kind].least;
  ++quotas_[cover_.options[option].kind].most;
}

void CoverState::rule_out(Index option) {
  const Index end = cover_.starts[option + 1];
  for (Index node = cover_.starts[option]; node < end; ++node) {
    const Index item = cover_.items[node];
    const Index size = --sets_[item].size;
    const Index last = sets_[item].start + size;
    const Index moved = members_[last];
    const Index slot = nodes_[node].slot;
    members_[slot] = moved;
    nodes_[moved].slot = slot;
    members_[last] = node;
    nodes_[node].slot = last;
    if (size == 0 && item < needs_.size() && needs_[item] == Need::Must) starved_ = item;
  }
  dead_.push_back(option);
}

void CoverState::revive(std::size_t mark) {
  for (; dead_.size() > mark; dead_.pop_back()) {
    const Index start = cover_.starts[dead_.back()];
    const Index end = cover_.starts[dead_.back() + 1];
    for (Index node = start; node < end; ++node) ++sets_[cover_.items[node]].size;
    meter_.spend(end - start);
  }
}

CoverState::Index CoverState::choose_item() {
  Index best = kNone;
  std::uint64_t best_count = 1;
  std::uint64_t best_weight = 0;
  const auto compare = [&](Index item, std::uint64_t count) {
    const std::uint64_t weight = kFirstWeight + failures_[item];
    // A forced move costs no branching, whatever the weights say.
    if (count <= 1) count = 0;
    if (count * best_weight >= best_count * weight) return;
    best = item;
    best_count = count;
    best_weight = weight;
  };
  for (std::size_t kind = 0; kind < quotas_.size(); ++kind) {
    if (quotas_[kind].least <= 0) continue;
    const Index item = item_of_kind(kind);
    if (live_count(item) < quotas_[kind].least) {
      ++failures_[item];
      return item;
    }
    compare(item, live_count(item));
  }
  std::size_t compared = 0;
  for (Index place = links_[0].after; place != 0 && best_count > 0 && compared < kPlacesCompared;
       place = links_[place].after, ++compared) {
    compare(place, live_count(place));
  }
  meter_.spend(compared / 4 + 1);
  return best;
}

int CoverState::closed_edges(Index option) const {
  int edges = 0;
  for (const Index place : cover_.places_of(option)) {
    for (const Place step : steps_) edges += needs_[place + step] == Need::Never ? 1 : 0;
  }
  return edges;
}

}  // namespace qipan::tiling
