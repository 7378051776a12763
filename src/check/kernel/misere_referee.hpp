// The referee's own verdict on misère play: a plain search that remembers its positions, and for
// Kayles the table of Sibert and Conway.
#pragma once

#include <string>

#include "nim_referee.hpp"

namespace referee {

/// Its questions throw `OutOfReach` past a fixed number of steps.
class MisereReferee {
 public:
  MisereReferee(StoneRules rules, Pause pause)
      : rules_(std::move(rules)),
        pause_(std::move(pause)),
        nim_(rules_, pause_),
        is_kayles_(rules_.digits == StoneRules{}.digits) {}

  /// Whether every position with this pile has the winner of normal play, unless it has a ring
  /// that is not plain itself. The table has no row past 25, and such a ring opens into none.
  bool is_plain(Pile pile) const { return is_kayles_ && pile.size > (pile.closed ? 27 : 25); }

  bool mover_wins(std::vector<Pile> piles) {
    if (++steps_ % 1024 == 0 || piles.size() > 1024) pause_();
    const auto needs_search = [&](Pile pile) { return pile.closed && !is_plain(pile); };
    if (is_kayles_ && std::none_of(piles.begin(), piles.end(), needs_search)) return look_up(piles);
    const auto is_dead = [&](Pile pile) {
      return pile.size <= rules_.digits.size() + 1 && !has_option(rules_, pile);
    };
    piles.erase(std::remove_if(piles.begin(), piles.end(), is_dead), piles.end());
    std::sort(piles.begin(), piles.end());
    std::u16string key;
    std::uint64_t stones = 0;
    for (const Pile pile : piles) {
      stones += pile.size;
      if (stones > MostStones) throw OutOfReach{};
      key += static_cast<char16_t>(2 * pile.size + (pile.closed ? 1 : 0));
    }
    const auto known = wins_.find(key);
    if (known != wins_.end()) return known->second;
    letters_ += key.size();
    if (steps_ > MostSteps || letters_ > MostLetters) throw OutOfReach{};
    const bool wins = search(piles);
    wins_.emplace(std::move(key), wins);
    return wins;
  }

  std::uint64_t bytes() const { return 80 * wins_.size() + 2 * letters_; }

 private:
  // Rough choices that bound the recursion, the time to a few seconds, and the keys to 32 MB.
  enum : std::uint64_t { MostStones = 2000, MostSteps = 10000000, MostLetters = 1 << 24 };
  enum Many { Even, Odd, One };
  struct Group {
    Many many;
    std::vector<std::uint64_t> sizes;
  };

  bool search(const std::vector<Pile>& piles) {
    bool can_move = false;
    bool wins = false;
    for (std::size_t i = 0; i < piles.size() && !wins; ++i) {
      if (i > 0 && !(piles[i - 1] < piles[i])) continue;
      each_option(rules_, piles[i], [&](std::uint64_t left, std::uint64_t right, std::uint64_t) {
        can_move = true;
        if (wins) return;
        std::vector<Pile> after;
        after.reserve(piles.size() + 1);
        after = piles;
        after[i] = {right, false};
        if (left > 0) after.push_back({left, false});
        wins = !mover_wins(std::move(after));
      });
    }
    return wins || !can_move;
  }

  static bool fits(const std::vector<Pile>& piles, const std::vector<Group>& family) {
    auto unmatched = std::count_if(piles.begin(), piles.end(), [](Pile p) { return p.size > 0; });
    for (const Group& group : family) {
      const auto count = std::count_if(piles.begin(), piles.end(), [&](Pile pile) {
        return std::count(group.sizes.begin(), group.sizes.end(), pile.size) > 0;
      });
      if (group.many == One ? count != 1 : count % 2 != (group.many == Odd ? 1 : 0)) return false;
      unmatched -= count;
    }
    return unmatched == 0;
  }

  bool look_up(const std::vector<Pile>& piles) {
    static const std::vector<std::pair<std::vector<Group>, bool>> exceptions{
        {{{Even, {5}}, {Even, {4, 1}}}, true},
        {{{Even, {17, 12, 9}}, {Even, {20, 4, 1}}}, true},
        {{{One, {25}}, {Even, {17, 12, 9}}, {Odd, {20, 4, 1}}}, true},
        {{{Odd, {5}}, {Odd, {4, 1}}}, false},
        {{{Even, {5}}, {Odd, {4, 1}}}, false},
        {{{Odd, {9}}, {Even, {4, 1}}}, false},
        {{{One, {12}}, {Even, {4, 1}}}, false},
        {{{Even, {17, 12, 9}}, {Odd, {20, 4, 1}}}, false},
        {{{One, {25}}, {Odd, {9}}, {Odd, {4, 1}}}, false}};
    for (const auto& exception : exceptions) {
      if (fits(piles, exception.first)) return exception.second;
    }
    std::uint64_t sum = 0;
    for (const Pile pile : piles) sum ^= nim_.value(pile);
    return sum != 0;
  }

  StoneRules rules_;
  Pause pause_;
  NimReferee nim_;
  bool is_kayles_;
  std::unordered_map<std::u16string, bool> wins_;
  std::uint64_t steps_ = 0;
  std::uint64_t letters_ = 0;
};

}  // namespace referee
