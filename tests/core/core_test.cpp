#include <algorithm>
#include <array>
#include <atomic>
#include <numeric>
#include <set>
#include <thread>

#include "core/meter.hpp"
#include "core/parallel.hpp"
#include "core/utf8.hpp"
#include "messages/check.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

TEST(Meter, PollsAtItsPaceAndStopsAtItsCapOnlyIfAsked) {
  int polls = 0;
  const Budget budget({.on_progress = [&](const Progress&) { ++polls; }});
  Meter meter(budget, 5, {.steps_per_effort = 10, .steps_per_poll = 20});
  for (int step = 0; step < 45; ++step) meter.spend();
  EXPECT_EQ(polls, 3);
  EXPECT_EQ(meter.left(), 5U);
  meter.spend(100);
  EXPECT_EQ(meter.left(), 0U);
  meter.stop_at_cap({"spent", "spent"});
  EXPECT_EQ(within([&] { meter.spend(20); }).cause, StopCause::Effort);
}

TEST(Random, IsSplitMix64) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Random, HasNoBiasWhereModuloWouldHaveMost) {
  constexpr std::uint64_t kThird = std::uint64_t{1} << 62;
  Random random(1);
  int low = 0;
  for (int draw = 0; draw < 30'000; ++draw) low += random.below(3 * kThird) < kThird ? 1 : 0;
  EXPECT_NEAR(low, 10'000, 400);
}

TEST(Utf8, SpellsOutWhatCouldDriveATerminal) {
  EXPECT_EQ(printable("a\x1B[2J\n甲\xFF\xC2\x9B"), "a\\x1b[2J\\x0a甲\\xff\\x9b");
  EXPECT_EQ(printable("\xED\xA0\x80"), "\\xed\\xa0\\x80");
}

TEST(Utf8, FoldsWideForms) { EXPECT_EQ(fold_width("\uFEFF３，３　×甲"), "3,3 ×甲"); }

TEST(Utf8, CutsExcerptsBetweenCharacters) {
  std::string text = "a";
  for (int i = 0; i < 50; ++i) text += "甲";
  EXPECT_TRUE(excerpt(text).ends_with("甲..."));
  EXPECT_LT(excerpt(text).size(), 60U);
}

TEST(Phrase, AgreesInNumberAndLeavesUsersBracesAlone) {
  EXPECT_EQ(msg::cover_found(1).english, "a cover by 1 L-tromino");
  EXPECT_EQ(msg::cover_found(21).english, "a cover by 21 L-trominoes");
  EXPECT_EQ(msg::unexpected_text("{0}").chinese, "不应出现“{0}”");
}

TEST(Budget, NamesWhatStoppedIt) {
  const auto reason = [](const Limits& limits) {
    const Budget budget(limits);
    return within([&] {
             budget.poll();
             budget.require_memory(100);
           })
        .reason.english;
  };
  EXPECT_EQ(reason({.seconds = 1000, .memory_bytes = 100}), "");
  EXPECT_TRUE(has(reason({.seconds = 0}), "time limit"));
  EXPECT_TRUE(has(reason({.memory_bytes = 99}), "memory limit"));
  EXPECT_EQ(reason(stop_at_poll(0)), "interrupted");
}

TEST(Budget, RoundsWhatItNeedsUpToAUnit) {
  const Budget budget({.memory_bytes = 1});
  const auto needs = [&](std::uint64_t bytes, const std::string& said) {
    return has(within([&] { budget.require_memory(bytes); }).reason.english, "needs " + said);
  };
  EXPECT_TRUE(needs(2, "1 KiB,"));
  EXPECT_TRUE(needs(std::uint64_t{83} << 20, "83 MiB,"));
  EXPECT_TRUE(needs((std::uint64_t{83} << 20) + 1, "84 MiB,"));
  EXPECT_TRUE(needs(~std::uint64_t{0}, "16777216 TiB,"));
}

TEST(Parallel, RunsEachJobOnce) {
  std::vector<std::atomic<int>> runs(1000);
  run_jobs(runs.size(), Budget({.threads = 5}), [&](std::uint64_t job) { ++runs[job]; });
  EXPECT_EQ(std::count(runs.begin(), runs.end(), 1), 1000);
}

TEST(Parallel, ConsumesInOrderOnTheCallingThread) {
  for (const unsigned threads : {1U, 2U, 7U}) {
    std::vector<std::uint64_t> slots(threads * Pipeline::kSlotsPerThread);
    std::vector<std::uint64_t> seen;
    const std::thread::id caller = std::this_thread::get_id();
    run_pipeline({3000, threads, [&](std::uint64_t job, std::size_t slot) { slots[slot] = job; },
                  [&](std::uint64_t, std::size_t slot) {
                    if (std::this_thread::get_id() == caller) seen.push_back(slots[slot]);
                  }},
                 Budget({}));
    std::vector<std::uint64_t> expected(3000);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(seen, expected);
  }
}

TEST(Parallel, ASlowThreadNeedNotHoldUpTheOthers) {
  constexpr std::uint64_t kJobs = 500;
  std::atomic<std::uint64_t> consumed{0};
  std::atomic<bool> has_dawdled{false};
  std::array<std::vector<std::uint64_t>, 3> by_thread;
  const auto produce = [&](std::uint64_t job, std::size_t slot) {
    if (slot < Pipeline::kSlotsPerThread) {
      while (!has_dawdled) std::this_thread::yield();
    } else if (!has_dawdled.exchange(true)) {
      while (consumed < job + 100) std::this_thread::yield();
    }
  };
  const auto consume = [&](std::uint64_t job, std::size_t slot) {
    by_thread.at(slot / Pipeline::kSlotsPerThread).push_back(job);
    ++consumed;
  };
  run_pipeline({kJobs, 3, produce, consume, Pipeline::Order::WithinThreads}, Budget({}));
  std::set<std::uint64_t> jobs;
  for (const std::vector<std::uint64_t>& own : by_thread) {
    EXPECT_TRUE(std::is_sorted(own.begin(), own.end()));
    jobs.insert(own.begin(), own.end());
  }
  EXPECT_EQ(jobs.size(), kJobs);
  EXPECT_EQ(consumed, kJobs);
}

TEST(Parallel, ARelayPutsResultsEndToEndInARoomThatMoves) {
  std::vector<std::size_t> expected;
  for (std::size_t job = 0; job < 3000; ++job) expected.insert(expected.end(), job % 7, job);
  for (const unsigned threads : {1U, 2U, 5U}) {
    std::vector<std::size_t> slots(threads * Relay::kSlotsPerThread);
    std::vector<std::size_t> results;
    const std::thread::id caller = std::this_thread::get_id();
    const auto produce = [&](std::size_t job, std::size_t slot) { return (slots[slot] = job) % 7; };
    const auto make_room = [&](std::size_t size) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      results.resize(size + 20);
      results.shrink_to_fit();
      return results.size();
    };
    const auto deliver = [&](std::size_t slot, std::size_t offset) {
      for (std::size_t at = 0; at < slots[slot] % 7; ++at) results.at(offset + at) = slots[slot];
    };
    results.resize(run_relay({3000, threads, produce, make_room, deliver}, Budget({})));
    EXPECT_EQ(results, expected);

    const auto no_room = [](std::size_t) -> std::size_t { throw std::range_error("no room"); };
    EXPECT_THROW(run_relay({3000, threads, produce, no_room, deliver}, Budget({})),
                 std::range_error);
  }
}

TEST(Parallel, PassesOnFailuresFromEitherSide) {
  const auto fails = [](std::uint64_t job, std::size_t) {
    if (job == 500) throw std::range_error("job 500");
  };
  const auto works = [](std::uint64_t, std::size_t) {};
  EXPECT_THROW(run_pipeline({1000, 4, fails, works}, Budget({})), std::range_error);
  EXPECT_THROW(run_pipeline({1000, 4, works, fails}, Budget({})), std::range_error);
  EXPECT_THROW(run_jobs(1000, Budget({.threads = 4}), [&](std::uint64_t job) { fails(job, 0); }),
               std::range_error);
}

}  // namespace
}  // namespace qipan::test
