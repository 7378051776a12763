// The baselines: each problem as a textbook solves it, compiled with the same flags as qipan.
// Usage: plain_programs cover SIDE | desks SIDE | stones N | nimber N | read FILE

#include <cmath>
#include <fstream>
#include <iostream>
#include <random>
#include <string>

#include "support/plain_cover.hpp"

namespace {

void desks(std::int64_t n) {
  const std::int64_t middle = (n + 1) / 2;
  double sum = 0;
  for (std::int64_t i = 1; i <= middle; i += 2) {
    for (std::int64_t j = 1; j <= middle; j += 2) {
      sum += (i == middle ? 1 : 2) * (j == middle ? 1 : 2) *
             std::sqrt((n - i) * (n - i) + (n - j) * (n - j));
    }
  }
  std::cout << n * n - middle * middle << ' ' << std::fixed << std::setprecision(9) << sum << '\n';
}

// Finds the opponent's stone by walking along the row.
void stones(std::size_t n) {
  std::vector<char> there(n + 2, 1);
  there[n + 1] = 0;
  std::size_t left = n;
  const auto take = [&](const char* player, std::size_t first, std::size_t count) {
    std::cout << player << "取走" << first;
    if (count == 2) std::cout << " ," << first + 1;
    std::cout << "号石头\n";
    there[first] = there[first + count - 1] = 0;
    left -= count;
  };
  std::mt19937_64 random(1);
  take("甲", (n + 1) / 2, 2 - n % 2);
  while (left > 0) {
    std::size_t stone = 0;
    for (std::size_t rank = random() % left + 1; rank > 0;)
      rank -= static_cast<std::size_t>(there[++stone]);
    const std::size_t count = there[stone + 1] != 0 ? 1 + random() % 2 : 1;
    take("乙", stone, count);
    take("甲", n - stone + 2 - count, count);
  }
}

void nimber(std::size_t n) {
  std::vector<unsigned> values{0};
  for (std::size_t row = 1; row <= n; ++row) {
    unsigned options = 0;
    for (std::size_t taken = 1; taken <= 2 && taken <= row; ++taken) {
      for (std::size_t left = 0; left <= (row - taken) / 2; ++left) {
        options |= 1U << (values[left] ^ values[row - taken - left]);
      }
    }
    unsigned least = 0;
    while ((options >> least & 1) != 0) ++least;
    values.push_back(least);
  }
  std::cout << values[n] << '\n';
}

// What a checker must do before it checks anything.
void read(const std::string& path) {
  std::ifstream file(path);
  std::uint64_t sum = 0;
  for (std::uint32_t number = 0; file >> number;) sum += number;
  std::cout << sum << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);  // the quicker, and so the harder, baseline
  if (argc < 3) return 2;
  const std::string job = argv[1];
  const std::int64_t size = std::atoll(argv[2]);
  if (job == "cover") qipan::test::PlainCover(size, {3, 3}).print(std::cout);
  if (job == "desks") desks(size);
  if (job == "stones") stones(static_cast<std::size_t>(size));
  if (job == "nimber") nimber(static_cast<std::size_t>(size));
  if (job == "read") read(argv[2]);
}
