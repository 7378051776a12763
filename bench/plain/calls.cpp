// The baseline of bench/python/calls.py: the same calls made from C++, problem and all.
// Usage: plain_calls tile|grid|count|seat|analyze REPEATS   (prints processor seconds for each
// call)

#include <ctime>
#include <functional>
#include <iostream>
#include <map>
#include <string>

#include "qipan/qipan.hpp"

int main(int argc, char** argv) {
  using namespace qipan;
  if (argc != 3) return 2;
  const std::map<std::string, std::function<bool()>> calls{
      {"tile",
       [] {
         return tile({Board(8, 8, {{3, 3}})}).piece_count == 21;
       }},
      {"grid",
       [] {
         std::vector<std::uint32_t> numbers(64);
         fill(tile({Board(8, 8, {{3, 3}})}), numbers);
         return numbers[0] == 3;
       }},
      {"count", [] { return count({Board(2, 3)}, {.threads = 1}).count == "2"; }},
      {"seat", [] { return seat({Board(3, 3)}).removed == 5; }},
      {"analyze",
       [] {
         return analyze({Position({3, 5, 8}), 100, {{}, true}}).winner == Player::First;
       }},
  };
  const std::function<bool()>& call = calls.at(argv[1]);
  const int repeats = std::stoi(argv[2]);
  if (!call()) return 1;
  const std::clock_t start = std::clock();
  for (int made = 0; made < repeats; ++made) call();
  std::cout << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / repeats << '\n';
  return 0;
}
