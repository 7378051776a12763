#include "game/quotient/quotient.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "qipan/octal.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

using Heaps = std::vector<std::uint32_t>;  // ascending

// Misère play by trying every move.
class PlainSearch {
 public:
  explicit PlainSearch(OctalGame game) : game_(std::move(game)) {}

  bool mover_loses(Heaps heaps) {
    std::erase(heaps, 0);
    std::sort(heaps.begin(), heaps.end());
    if (const auto known = known_.find(heaps); known != known_.end()) return known->second;
    bool can_move = false;
    bool can_win = false;
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      for (std::uint32_t taken = 0; taken <= heaps[i]; ++taken) {
        const std::uint32_t rest = heaps[i] - taken;
        for (std::uint32_t part = 0; part <= rest / 2 && !can_win; ++part) {
          if (!game_.allows(taken, (part > 0 ? 1U : 0U) + (rest > 0 ? 1U : 0U))) continue;
          Heaps next = heaps;
          next[i] = rest - part;
          next.push_back(part);
          can_move = true;
          can_win = mover_loses(next);
        }
      }
    }
    return known_[heaps] = can_move && !can_win;
  }

 private:
  OctalGame game_;
  std::map<Heaps, bool> known_;
};

void expect_agreement(const game::Quotient& quotient, PlainSearch& search, Heaps& heaps,
                      std::uint32_t largest, std::uint32_t stones) {
  game::Quotient::Element product = game::Quotient::kIdentity;
  for (const std::uint32_t heap : heaps)
    product = quotient.monoid().multiply(product, quotient.element(heap));
  ASSERT_EQ(quotient.monoid().is_p(product), search.mover_loses(heaps))
      << testing::PrintToString(heaps);
  for (std::uint32_t heap = 1; heap <= std::min(largest, stones); ++heap) {
    if (!quotient.covers(heap) || testing::Test::HasFatalFailure()) return;
    heaps.push_back(heap);
    expect_agreement(quotient, search, heaps, heap, stones - heap);
    heaps.pop_back();
  }
}

void expect_right_and_reduced(const game::Quotient& quotient, const OctalGame& game,
                              std::uint32_t stones) {
  SCOPED_TRACE(to_string(game));
  PlainSearch search(game);
  Heaps heaps;
  expect_agreement(quotient, search, heaps, stones, stones);
  if (quotient.monoid().order() > 200) return;
  std::set<std::vector<bool>> behaviours;
  for (std::uint32_t a = 0; a < quotient.monoid().order(); ++a) {
    std::vector<bool> loses(quotient.monoid().order());
    for (std::uint32_t b = 0; b < quotient.monoid().order(); ++b) {
      loses[b] = quotient.monoid().is_p(quotient.monoid().multiply(a, b));
    }
    behaviours.insert(loses);
  }
  EXPECT_EQ(behaviours.size(), quotient.monoid().order());
}

TEST(Quotient, RandomGamesMatchExhaustiveSearch) {
  Random random(7);
  int whole = 0;
  for (int round = 0; round < 80; ++round) {
    OctalGame game{.digits = {random.below(6) == 0 ? std::uint8_t{4} : std::uint8_t{0}}};
    for (std::uint64_t left = 1 + random.below(4); left > 0; --left) {
      game.digits.push_back(static_cast<std::uint8_t>(random.below(8)));
    }
    game::Quotient quotient(game);
    within([&] { quotient.reach(60, Budget(stop_at_poll(90))); });
    whole += quotient.period() ? 1 : 0;
    expect_right_and_reduced(quotient, game, 19);
  }
  EXPECT_GE(whole, 10);
}

TEST(Quotient, GoesOnAfterEveryStop) {
  const OctalGame game = parse_octal("0.07");
  game::Quotient quotient(game);
  int stops = 0;
  while (within([&] { quotient.reach(30, Budget(stop_at_poll(1 + stops))); }).status !=
         Status::Solved) {
    ++stops;
  }
  EXPECT_GE(stops, 5);
  EXPECT_EQ(quotient.monoid().order(), 360U);
  expect_right_and_reduced(quotient, game, 30);
}

TEST(Quotient, KaylesHasItsPublishedPresentation) {
  const QuotientResult kayles = quotient({});
  EXPECT_EQ(kayles.order, 40U);
  ASSERT_TRUE(kayles.period);
  EXPECT_EQ(kayles.period->period, 12U);
  EXPECT_EQ(kayles.p_positions.size(), 9U);
  EXPECT_TRUE(has(written(kayles),
                  "<a, b, c, d, e, f, g | a2=1, b3=b, bc2=b, c3=c, bd=bc, cd=b2, d3=d, be=bc, "
                  "ce=b2, e2=de, bf=ab, cf=ab2c, d2f=f, f2=b2, b2g=g, c2g=g, dg=cg, eg=cg, fg=ag, "
                  "g2=b2>"));
}

TEST(Quotient, KnownOrders) {
  const std::vector<std::pair<std::string, std::uint64_t>> whole{
      {"0.15", 42},  {"0.34", 12},  {"0.53", 16}, {"0.52", 6},
      {"0.115", 42}, {"0.153", 16}, {"0.512", 8}, {"0.0", 1}};
  for (const auto& [code, order] : whole) {
    const QuotientResult result = quotient(parse_octal(code));
    EXPECT_EQ(result.status, Status::Solved) << code;
    EXPECT_EQ(result.order, order) << code;
  }
  EXPECT_EQ(quotient({}, 0).order, 1U);
  EXPECT_EQ(quotient({}, 25).order, 32U);
  EXPECT_EQ(quotient(parse_octal("0.07"), 33).order, 638U);
}

TEST(Quotient, AnInfiniteOneStopsWithWhatWasReached) {
  const QuotientResult result = quotient(parse_octal("0.3122"));
  EXPECT_EQ(result.status, Status::Stopped);
  EXPECT_TRUE(has(result.reason.english, "for rows up to 6 it has order 52"));
  EXPECT_FALSE(result.period);
  EXPECT_TRUE(
      has(quotient(parse_octal("0.07"), 33, {.memory_bytes = 100'000}).reason.english, "memory"));
}

}  // namespace
}  // namespace qipan::test
