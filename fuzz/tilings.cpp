// Answers to tiling problems: grids, lists of pieces, listings, counts and proofs, as text, JSON
// and NPY.

#include "harness.hpp"

namespace qipan::fuzz {
namespace {

const std::vector<TileProblem>& tile_problems() {
  static const std::vector<TileProblem> kProblems{
      {.board = Board(4, 4, {{1, 1}})},
      {.board = Board(3, 2), .pieces = parse_pieces("domino")},
      {.board = Board(3, 4), .pieces = parse_pieces("T4:0-2,L3:1,domino:any"), .gaps = true},
      {.board = Board(kMaxSide, kMaxSide, {{5, 7}}), .window = Window{3, kMaxSide - 3, 2, 3}},
      {.board = Board(3, 3), .pieces = parse_pieces("domino,I3:1"), .distinct = true},
      {.board = Board(3, 3), .pieces = parse_pieces("S4"), .turns = Turns::Fixed, .pack = true},
      {.board = Board(4, 4, {{0, 0}, {3, 3}}), .pieces = parse_pieces("domino")},
      {.board = Board(3, 3)},
      {.board = Board(3, 4, {{0, 1}, {1, 0}}), .pieces = parse_pieces("domino")},
      {.board = Board(4, 6), .window = Window{1, 1, 2, 3}, .pieces = parse_pieces("L4,O4:0-1")},
      {.board = Board(2, 2)}};
  return kProblems;
}

bool check_tiling(const Sample& sample) {
  return check_both_ways(sample.bytes, [&](Input& answer) {
    return check_tile(sample.pick(tile_problems()), answer, tight_limits());
  });
}

std::vector<Sample> tiling_seeds() {
  std::vector<Sample> seeds{{0, "1,1,2,2\n1,0,3,2\n4,3,3,5\n4,4,5,5\n"},
                            {0, "Cover:\r\naabb\r\na#cb\r\nbcca\r\nbbaa"},
                            {0, "[[0,0,1,1],\n[0,-1,2,1],[3,2,2,4],[3,3,4,4]]"},
                            {1, "A: (0, 0), (0, 1)\n1,0 2,0\n1,1 2,1\n"},
                            {1, R"({"pieces": [[[0,0],[0,1]], [[1,0],[1,1]], [[2,0],[2,1]]]})"},
                            {1, "甲甲\n乙乙\n甲甲\n"},
                            {7, "无解\n"}};
  for (std::size_t variant = 0; variant < tile_problems().size(); ++variant) {
    const TileProblem& problem = tile_problems()[variant];
    TileProblem one = problem;
    one.distinct = false;
    const TileResult result = tile(one, {.threads = 1});
    add_written(seeds, variant, result);
    if (result.status != Status::Solved) continue;
    if (!problem.window) seeds.push_back({variant, text_of(result, {Format::Npy})});
    const bool is_listed = variant == 1 || problem.distinct;
    for (const Format format : {Format::Text, Format::Json}) {
      if (result.has_steps())
        seeds.push_back({variant, text_of(result, {format, {}, false, true})});
      if (!is_listed) continue;
      seeds.push_back({variant, text_of(count(problem, {.threads = 1}), {format})});
      StringOutput listing;
      write_all(problem, listing, {format}, {.threads = 1});
      seeds.push_back({variant, listing.text()});
    }
  }
  return seeds;
}

}  // namespace

Target tiling_target() { return {"tilings", {{"tiling", check_tiling, tiling_seeds}}}; }

}  // namespace qipan::fuzz
