#include "engines/integer_program.hpp"

#include "../support/support.hpp"

namespace qipan::test {
namespace {

constexpr double kUnbounded = IntegerProgram::kUnbounded;

/// A program beside the gain of each set of variables that it allows.
struct Known {
  IntegerProgram program;
  std::vector<std::optional<double>> gains;
};

double sum_over(unsigned set, const std::vector<int>& variables,
                const std::vector<double>& weights) {
  double sum = 0;
  for (std::size_t i = 0; i < variables.size(); ++i) sum += (set >> variables[i] & 1) * weights[i];
  return sum;
}

Known random_program(Random& random) {
  Known known;
  std::vector<int> all;
  std::vector<double> gains;
  for (auto left = 1 + pick(random, 8); left > 0; --left) {
    gains.push_back(static_cast<double>(pick(random, 9) - 3));
    all.push_back(known.program.add_variable(gains.back()));
  }
  for (unsigned set = 0; set < 1U << all.size(); ++set) {
    known.gains.emplace_back(sum_over(set, all, gains));
  }
  for (auto left = pick(random, 5); left > 0; --left) {
    std::vector<int> variables;
    std::vector<double> weights;
    for (const int variable : all) {
      if (random.coin()) continue;
      variables.push_back(variable);
      weights.push_back(static_cast<double>(pick(random, 6) - 2));
    }
    const auto most = static_cast<double>(pick(random, 4));
    const double least = random.coin() ? -kUnbounded : most - 1;
    known.program.add_row(variables, least, most, weights);
    for (unsigned set = 0; set < known.gains.size(); ++set) {
      const double sum = sum_over(set, variables, weights);
      if (sum < least || sum > most) known.gains[set].reset();
    }
  }
  return known;
}

unsigned set_of(const std::vector<bool>& values) {
  unsigned set = 0;
  for (std::size_t i = 0; i < values.size(); ++i) set |= values[i] ? 1U << i : 0;
  return set;
}

/// At most one of each two neighbours on a ring of five.
IntegerProgram ring() {
  IntegerProgram program;
  for (int i = 0; i < 5; ++i) program.add_variable(1);
  for (int i = 0; i < 5; ++i) program.add_row(std::vector{i, (i + 1) % 5}, -kUnbounded, 1);
  return program;
}

TEST(IntegerProgram, AgreesWithTryingEverySet) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    SCOPED_TRACE(round);
    const Known known = random_program(random);
    const auto best = *std::max_element(known.gains.begin(), known.gains.end());
    const auto answer = known.program.solve({}, Budget({}));
    EXPECT_TRUE(answer.proved);
    ASSERT_EQ(answer.values.has_value(), best.has_value());
    if (!best) continue;
    EXPECT_EQ(known.gains[set_of(*answer.values)], best);
    EXPECT_EQ(answer.bound, *best);
  }
}

TEST(IntegerProgram, ImprovesOnAnyStartInSilence) {
  testing::internal::CaptureStdout();
  for (const std::vector<bool>& start : {std::vector<bool>(5, false), std::vector<bool>(5, true),
                                         std::vector<bool>{true, false, true, false, false}}) {
    const auto answer = ring().solve({start, 1000, 60}, Budget({}));
    EXPECT_TRUE(answer.proved);
    EXPECT_EQ(answer.bound, 2);
  }
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
}

TEST(IntegerProgram, StopsInTheMiddleOfASearch) {
  // Equations with large random weights defeat branching (Cornuejols and Dawande).
  IntegerProgram program;
  Random random(2);
  std::vector<int> all(70);
  for (int& variable : all) variable = program.add_variable(0);
  for (int row = 0; row < 8; ++row) {
    std::vector<double> weights(all.size());
    for (double& weight : weights) weight = static_cast<double>(pick(random, 100));
    program.add_row(all, 1750, 1750, weights);
  }
  EXPECT_FALSE(program.solve({}, Budget(stop_at_poll(3))).proved);
  EXPECT_FALSE(program.solve({{}, 10}, Budget({})).proved);
  EXPECT_FALSE(program.solve({{}, std::nullopt, 0.05}, Budget({})).proved);
}

TEST(IntegerProgram, KeepsTheStartWhenStopped) {
  const std::vector<bool> start{true, false, false, false, false};
  const auto answer = ring().solve({start}, Budget(stop_at_poll(0)));
  EXPECT_FALSE(answer.proved);
  EXPECT_EQ(answer.values, start);
  EXPECT_EQ(answer.bound, kUnbounded);
}

}  // namespace
}  // namespace qipan::test
