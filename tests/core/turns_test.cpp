#include "core/turns.hpp"

#include <gtest/gtest.h>

namespace qipan::test {
namespace {

Entrant noting(std::vector<Effort>& efforts, Effort enough, double share = 1) {
  return {[&efforts, enough](Effort effort) {
            efforts.push_back(effort);
            return effort >= enough ? Turn::Settled : Turn::Again;
          },
          share};
}

Entrant stopping(StopCause cause) {
  return {[cause](Effort) -> Turn { throw Stopped{{}, cause}; }};
}

TEST(TakeTurns, GivesGrowingSharesUntilOneSettles) {
  std::vector<Effort> efforts;
  EXPECT_TRUE(take_turns({noting(efforts, 1000), noting(efforts, 80, 0.5)}, {10}));
  EXPECT_EQ(efforts, (std::vector<Effort>{10, 5, 40, 20, 160, 80}));
}

TEST(TakeTurns, EndsWithTheLastRound) {
  std::vector<Effort> efforts;
  EXPECT_FALSE(take_turns({noting(efforts, 1000)}, {10, 50, 2}));
  EXPECT_EQ(efforts, (std::vector<Effort>{10, 20, 40, 50}));
  EXPECT_TRUE(take_turns({noting(efforts, kAnyEffort, 0.25)}, {1}));
}

TEST(TakeTurns, LetsAnEntrantWaitForEnoughEffort) {
  std::vector<Effort> efforts;
  Entrant late = noting(efforts, 100);
  late.least = 40;
  EXPECT_TRUE(take_turns({late}, {10}));
  EXPECT_EQ(efforts, (std::vector<Effort>{40, 160}));
}

TEST(TakeTurns, GoesOnWithoutAnEntrantThatLacksMemory) {
  std::vector<Effort> efforts;
  EXPECT_TRUE(take_turns({stopping(StopCause::Memory), noting(efforts, 100)}, {10}));
  EXPECT_THROW(take_turns({stopping(StopCause::Time), noting(efforts, 100)}, {10}), Stopped);
}

TEST(TakeTurns, EndsWithTheLastCompleteEntrant) {
  const Entrant helper{[](Effort) { return Turn::Again; }, 1, false};
  EXPECT_THROW(take_turns({helper, stopping(StopCause::Memory)}, {10}), Stopped);
  EXPECT_FALSE(take_turns({helper, {[](Effort) { return Turn::Retire; }}}, {10}));
  EXPECT_FALSE(take_turns({}, {10}));
}

}  // namespace
}  // namespace qipan::test
