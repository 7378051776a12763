#include "engines/linear_program.hpp"

#include <array>

#include "support/support.hpp"

namespace qipan::test {
namespace {

/// The largest fractional matching of a cycle.
LinearProgram cycle(int length) {
  LinearProgram program;
  for (int i = 0; i < length; ++i) program.add_row(-LinearProgram::kUnbounded, 1);
  for (int i = 0; i < length; ++i) program.add_column(-1, std::array{i, (i + 1) % length});
  return program;
}

std::optional<LinearProgram::Optimum> solved(const LinearProgram& program,
                                             std::uint64_t effort = 1'000'000'000) {
  return program.solve(effort, Budget({}));
}

TEST(LinearProgram, GivesTheCostAndPricesInSilence) {
  testing::internal::CaptureStdout();
  const auto optimum = solved(cycle(5));
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
  ASSERT_TRUE(optimum);
  EXPECT_NEAR(optimum->cost, -2.5, 1e-6);
  ASSERT_EQ(optimum->prices.size(), 5U);
  for (const double price : optimum->prices) EXPECT_NEAR(price, -0.5, 1e-6);
}

TEST(LinearProgram, AddsUpRepeatedRows) {
  LinearProgram program;
  const int row = program.add_row(6, 6);
  program.add_column(1, std::array{row, row, row});
  EXPECT_NEAR(solved(program).value().cost, 2, 1e-6);
}

TEST(LinearProgram, HasNoAnswerWithoutAnOptimum) {
  LinearProgram program;
  EXPECT_FALSE(solved(program));
  program.add_column(1, std::array{program.add_row(-2, -1)});
  EXPECT_FALSE(solved(program));
}

TEST(LinearProgram, KeepsToItsEffortAndLimits) {
  const LinearProgram program = cycle(2001);
  EXPECT_NEAR(solved(program).value().cost, -1000.5, 1e-3);
  EXPECT_FALSE(solved(program, 10));
  std::uint64_t effort = 1'000'000'000;
  EXPECT_THROW(program.solve(effort, Budget(stop_at_poll(1))), Stopped);
  EXPECT_THROW(program.solve(effort, Budget({.memory_bytes = 1000})), Stopped);
}

}  // namespace
}  // namespace qipan::test
