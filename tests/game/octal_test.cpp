#include "qipan/octal.hpp"

#include <algorithm>

#include "game/octal/nim_table.hpp"
#include "game/octal/period_proof.hpp"
#include "game/octal/sequence.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

// Every option of every heap.
std::vector<Nimber> plain_values(const OctalGame& game, std::size_t count) {
  std::vector<Nimber> values;
  std::vector<std::size_t> left_by(std::size_t{1} << 14, count);
  for (std::size_t heap = 0; heap < count; ++heap) {
    for (std::size_t taken = 0; taken <= heap && taken <= game.most_taken(); ++taken) {
      const std::size_t rest = heap - taken;
      if (game.allows(taken, rest == 0 ? 0 : 1)) left_by[rest == 0 ? 0 : values[rest]] = heap;
      if (!game.allows(taken, 2)) continue;
      for (std::size_t part = 1; part <= rest / 2; ++part) {
        left_by[values[part] ^ values[rest - part]] = heap;
      }
    }
    Nimber least = 0;
    while (left_by[least] == heap) ++least;
    values.push_back(least);
  }
  return values;
}

template <class Values>
std::vector<Nimber> first_of(const Values& values, std::size_t count) {
  std::vector<Nimber> copy(count);
  for (std::size_t i = 0; i < count; ++i) copy[i] = values[i];
  return copy;
}

// With no period to lean on.
std::vector<Nimber> computed(const OctalGame& game, std::size_t count, unsigned threads = 1) {
  game::Sequence sequence(game);
  sequence.grow_to(count, Budget({.threads = threads}));
  return first_of(sequence.values(), count);
}

OctalGame random_game(Random& random) {
  OctalGame game{.digits = {random.below(5) == 0 ? std::uint8_t{4} : std::uint8_t{0}}};
  for (std::uint64_t left = 1 + random.below(5); left > 0; --left) {
    game.digits.push_back(static_cast<std::uint8_t>(random.below(8)));
  }
  return game;
}

TEST(OctalRules, CodesNamesAndRangesParse) {
  EXPECT_EQ(parse_octal(" Kayles "), OctalGame{});
  EXPECT_EQ(parse_octal("０．７７０"), parse_take("1-2"));
  EXPECT_EQ(parse_octal("Dawson's Kayles"), parse_take("2"));
  EXPECT_EQ(parse_octal("dawsons-chess"), parse_octal(".137"));
  EXPECT_EQ(parse_octal("treblecross").padding, 2U);
  EXPECT_EQ(to_string(parse_take("1,3-4")), "0.7077");
  EXPECT_EQ(to_string(parse_octal("4.00")), "4.0");
  EXPECT_EQ(describe(parse_take("1-3,5")).english,
            "0.77707: take 1 to 3 or 5 neighbouring stones from anywhere in a row");
  EXPECT_EQ(describe(parse_octal("4.1")).english,
            "4.1: split a row in two, taking nothing; or take 1 stone if that is the whole row");
}

TEST(OctalRules, BadCodesNameTheCharacter) {
  const std::vector<std::pair<std::string, std::string>> codes{
      {"0.78", "character 4 is '8'"},
      {"1.7", "character 1 is '1'"},
      {"077", "character 2 is '7'"},
      {"0.七", "character 3 is '七'"},
      {"0.", "needs a point"},
      {"", "neither a code"},
      {"nim", "officers"},
      {"0." + std::string(256, '7'), "255 digits"}};
  for (const auto& code : codes) {
    EXPECT_TRUE(has(error_of([&] { parse_octal(code.first); }), code.second));
  }
  const std::vector<std::pair<std::string, std::string>> ranges{
      {"1-x", "character 3 is 'x'"}, {"0-2", "least is 1"},  {"3-2", "least is 3"},
      {"1-256", "limit is 255"},     {"1-", "not a number"}, {"", "not a number"}};
  for (const auto& range : ranges) {
    EXPECT_TRUE(has(error_of([&] { parse_take(range.first); }), range.second));
  }
  EXPECT_TRUE(has(error_of([] { values({.digits = {0, 9}}, 5); }), "0 to 7"));
  EXPECT_TRUE(has(error_of([] { quotient({.digits = {}}); }), "starts with"));
}

TEST(OctalValues, RandomGamesMatchThePlainMethod) {
  Random random(5);
  for (int round = 0; round < 120; ++round) {
    const OctalGame game = random_game(random);
    const std::vector<Nimber> plain = plain_values(game, 2500);
    ASSERT_EQ(computed(game, plain.size()), plain) << to_string(game);
    ASSERT_EQ(first_of(values(game, plain.size() - 1), plain.size()), plain) << to_string(game);
  }
}

TEST(OctalValues, EveryInstructionSetMatchesThePlainMethod) {
  for (const std::string code : {"0.127", "0.106", "0.376", "0.56", "0.007", "4.045"}) {
    const std::vector<Nimber> plain = plain_values(parse_octal(code), 9000);
    for_each_simd_level(
        [&] { EXPECT_EQ(computed(parse_octal(code), plain.size()), plain) << code; });
  }
}

TEST(OctalValues, LongRunsMatchThePlainMethodOnAnyThreads) {
  const std::vector<Nimber> plain = plain_values(parse_octal("0.6"), 45000);
  EXPECT_EQ(computed(parse_octal("0.6"), plain.size(), 3), plain);
  EXPECT_EQ(values(parse_octal("0.161"), 100000)[100000], 26U);
  EXPECT_EQ(values(parse_octal("0.167"), 100000)[100000], 32U);
  EXPECT_EQ(values(parse_octal("0.376"), 1048575)[1048575], 33U);
}

TEST(OctalValues, LongCodesMatchThePlainMethod) {
  for (const OctalGame& game : {parse_take("1-255"), parse_take("255"), parse_take("2,200")}) {
    EXPECT_EQ(computed(game, 1100), plain_values(game, 1100)) << to_string(game);
  }
}

TEST(OctalValues, TheParityJoinsTheMaskWhereItHelps) {
  game::Sequence sequence(parse_octal("0.127"));
  sequence.grow_to(40000, Budget({}));
  EXPECT_TRUE(sequence.space().uses_parity);
}

TEST(OctalValues, ValuesWidenRatherThanOverflow) {
  for (const std::string code : {"0.376", "0.007", "0.354"}) {
    game::Sequence sequence(parse_octal(code), {.low_width = 3});
    sequence.grow_to(8000, Budget({}));
    EXPECT_FALSE(sequence.values().high.empty());
    EXPECT_EQ(first_of(sequence.values(), 8000), computed(parse_octal(code), 8000)) << code;
  }
}

TEST(OctalValues, AStripOfTreblecrossIsTwoLonger) {
  const std::vector<Nimber> heaps = plain_values(parse_octal("0.007"), 52);
  EXPECT_EQ(first_of(values(parse_octal("treblecross"), 49), 50),
            std::vector<Nimber>(heaps.begin() + 2, heaps.end()));
}

TEST(OctalValues, AStoppedRunGoesOnFromItsCheckpoint) {
  const OctalGame game = parse_octal("0.161");
  const std::vector<Nimber> whole = computed(game, 50001);
  std::string saved;
  int stops = 0;
  for (bool is_done = false; !is_done;) {
    const ValuesResult result = values(game, 50000, stop_at_poll(3),
                                       {saved, [&](std::string_view bytes) { saved = bytes; }});
    const auto count = static_cast<std::size_t>(result.count);
    ASSERT_EQ(first_of(result, count), first_of(whole, count));
    is_done = result.status == Status::Solved;
    stops += is_done ? 0 : 1;
    ASSERT_TRUE(!is_done || count == whole.size());
  }
  EXPECT_GE(stops, 2);
  EXPECT_TRUE(has(error_of([&] { values({}, 9, {}, {saved}); }), "another problem"));
  EXPECT_EQ(values(game, 1 << 30, {.memory_bytes = 100'000}).status, Status::Stopped);
}

std::optional<Period> plain_period(const std::vector<Nimber>& values, std::uint64_t most_taken) {
  for (std::size_t period = 1; period < values.size(); ++period) {
    std::size_t start = values.size() - period;
    while (start > 0 && values[start - 1] == values[start - 1 + period]) --start;
    const std::uint64_t needed = 2 * std::max<std::size_t>(start, 1) + 2 * period + most_taken;
    if (needed <= values.size()) return Period{period, start, needed - 1};
  }
  return std::nullopt;
}

std::string text_of(const std::optional<Period>& period) {
  if (!period) return "none";
  return std::to_string(period->period) + " from " + std::to_string(period->preperiod) + " by " +
         std::to_string(period->checked_to);
}

TEST(OctalPeriod, TheProofMatchesATrialOfEveryShift) {
  Random random(6);
  for (int round = 0; round < 20000; ++round) {
    const std::size_t period = 1 + random.below(8);
    const std::size_t settled = period + random.below(10);
    const std::size_t count = 1 + random.below(45);
    std::vector<Nimber> values;
    game::ValueStore store;
    for (std::size_t i = 0; i < count; ++i) {
      values.push_back(i < settled ? static_cast<Nimber>(random.below(2)) : values[i - period]);
      store.push_back(values.back());
    }
    const std::uint64_t most_taken = random.below(4);
    ASSERT_EQ(text_of(game::proved_period(store, most_taken, Budget({}))),
              text_of(plain_period(values, most_taken)));
  }
}

TEST(OctalPeriod, KnownPeriodsAreProved) {
  const std::vector<std::pair<std::string, std::string>> known{
      {"0.33", "3 from 0 by 9"},
      {"0.0", "1 from 0 by 3"},
      {"4.0", "2 from 1 by 5"},
      {"0.77", "12 from 71 by 167"},
      {"0.156", "349 from 3479 by 7658"},
      {"0.127", "4 from 46578 by 93166"},
      {"0.16", "149459 from 105351 by 509621"}};
  for (const auto& [code, expected] : known) {
    EXPECT_EQ(text_of(period(parse_octal(code)).period), expected) << code;
  }
}

TEST(OctalPeriod, NothingIsClaimedBeforeItsProof) {
  const PeriodResult short_of_it = period({}, 166);
  EXPECT_EQ(short_of_it.status, Status::Stopped);
  EXPECT_EQ(short_of_it.cause, StopCause::Effort);
  EXPECT_EQ(text_of(short_of_it.period), "0 from 0 by 166");
  EXPECT_EQ(period({}, 167).status, Status::Solved);
  const PeriodResult stopped = period(parse_octal("0.6"), kMaxValuesRow, stop_at_poll(3));
  EXPECT_EQ(stopped.status, Status::Stopped);
  EXPECT_EQ(stopped.cause, StopCause::Interrupt);
  EXPECT_GT(stopped.period.checked_to, 100U);
}

TEST(OctalPeriod, ATableWithAPeriodAnswersAnyHeap) {
  game::NimTable table({});
  table.reach(~std::uint64_t{0}, Budget({}));
  EXPECT_EQ(table[120'000'000'000'000'082], 2U);
  EXPECT_EQ(table[70], 6U);
}

}  // namespace
}  // namespace qipan::test
