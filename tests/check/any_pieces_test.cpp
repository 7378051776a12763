#include <algorithm>
#include <map>
#include <set>

#include "check/answers.hpp"

namespace qipan::test {
namespace {

std::string json_of(const Puzzle& puzzle, const Tiling& tiling, Random& random) {
  const std::vector<int> numbers = numbers_of(puzzle, tiling);
  std::vector<std::string> names;
  for (const Placement& placement : tiling) {
    names.push_back('"' + std::to_string(names.size() + 1) + R"(":")" +
                    puzzle.kinds[placement.kind].name + '"');
  }
  std::vector<std::string> bare;
  for (Square at; at.row < puzzle.rows; ++at.row) {
    for (at.col = 0; at.col < puzzle.cols; ++at.col) {
      if (puzzle.has(at) && numbers[puzzle.reading_index(at)] == 0) bare.push_back(json_cell(at));
    }
  }
  std::vector<std::string> fields{
      R"("rows":)" + std::to_string(puzzle.rows),
      R"("cols":)" + std::to_string(puzzle.cols),
      R"("piece_count":)" + std::to_string(tiling.size()),
      R"("covered":)" + std::to_string(puzzle.cell_count() - bare.size()),
      R"("pieces":)" + joined(names, "{}"),
      R"("bare":)" + joined(bare),
      R"("grid":)" + json_rows(numbers, puzzle.cols),
      R"("status":"solved")"};
  for (std::string& field : fields) std::swap(field, fields[random.below(fields.size())]);
  return joined(fields, "{}") + '\n';
}

std::string list_of(const Puzzle& puzzle, const Tiling& tiling) {
  std::string text;
  for (const Placement& placement : tiling) {
    text += puzzle.kinds[placement.kind].name + ':';
    puzzle.for_each_square(placement, [&](Square at) {
      text += ' ' + std::to_string(at.row) + ',' + std::to_string(at.col);
    });
    text += '\n';
  }
  return text;
}

std::vector<int> renumbered(std::vector<int> numbers) {
  std::map<int, int> fresh{{0, 0}};
  for (int& number : numbers) {
    number = fresh.emplace(number, static_cast<int>(fresh.size())).first->second;
  }
  return numbers;
}

// Calls `body` with random problems that have a few tilings.
void for_each_solved(std::uint64_t seed, int rounds,
                     const std::function<void(TileProblem&, const Puzzle&,
                                              const std::vector<Tiling>&, Random&)>& body) {
  Random random(seed);
  while (rounds > 0 && !testing::Test::HasFailure()) {
    TileProblem problem = pick_problem(random);
    const Puzzle puzzle = puzzle_for(problem);
    const bool has_monomino = problem.pieces.front().cells.size() == 1;
    if (puzzle.cell_count() > (puzzle.gaps ? 12 : has_monomino ? 16 : 20)) continue;
    const std::vector<Tiling> tilings = all_tilings(puzzle);
    if (tilings.empty() || tilings.size() > 300) continue;
    body(problem, puzzle, tilings, random);
    --rounds;
  }
}

TEST(CheckPieces, AcceptsEveryTilingOnceInEveryForm) {
  for_each_solved(1, 200, [](auto& problem, const auto& puzzle, const auto& tilings, auto& random) {
    std::string text;
    std::string json;
    for (const Tiling& tiling : tilings) {
      text += grid_text(puzzle, numbers_of(puzzle, tiling)) + '\n';
      json += json_of(puzzle, tiling, random);
    }
    EXPECT_EQ(ruling(text, problem), "valid") << text;
    EXPECT_EQ(ruling(json, problem), "valid") << json;
    const Verdict cut_short = verdict_on(json + R"({"status": "stopped"})", problem);
    EXPECT_TRUE(cut_short.finding.english.starts_with(std::to_string(tilings.size()) + " tiling"));

    Tiling again = tilings[random.below(tilings.size())];
    std::reverse(again.begin(), again.end());
    EXPECT_EQ(ruling(text + grid_text(puzzle, numbers_of(puzzle, again, 7)), problem),
              "tiling_repeated");
    EXPECT_EQ(ruling(json + json_of(puzzle, again, random), problem), "tiling_repeated");
    EXPECT_EQ(ruling(list_of(puzzle, again), problem), again.empty() ? "unreadable" : "valid");
  });
}

TEST(CheckPieces, AcceptsADamagedGridOnlyIfItIsAnotherTiling) {
  int rejected = 0;
  for_each_solved(2, 300,
                  [&](auto& problem, const auto& puzzle, const auto& tilings, auto& random) {
                    std::set<std::vector<int>> right;
                    for (const Tiling& tiling : tilings)
                      right.insert(renumbered(numbers_of(puzzle, tiling)));
                    // The tilings of looser rules are near misses.
                    TileProblem looser = problem;
                    looser.turns = Turns::Free;
                    for (Piece& piece : looser.pieces)
                      piece = {piece.name, piece.cells, 0,
                               piece.most == kAnyNumber ? kAnyNumber : piece.most + 1};
                    const Puzzle loose = puzzle_for(looser);
                    const std::vector<Tiling> near = all_tilings(loose);
                    for (int round = 0; round < 30; ++round) {
                      std::vector<int> numbers = numbers_of(loose, near[random.below(near.size())]);
                      int& number = numbers[random.below(numbers.size())];
                      if (round % 3 == 0) std::swap(number, numbers[random.below(numbers.size())]);
                      if (round % 3 == 1) number = static_cast<int>(random.below(9));
                      const std::string text = grid_text(puzzle, numbers);
                      const bool valid = verdict_on(text, problem).valid();
                      ASSERT_EQ(valid, right.contains(renumbered(numbers))) << text;
                      rejected += valid ? 0 : 1;
                    }
                  });
  EXPECT_TRUE(rejected > 2000 && rejected < 7000) << rejected;
}

TEST(CheckPieces, DistinctAdmitsOneTilingOfEachClass) {
  for_each_solved(3, 200, [](auto& problem, const auto& puzzle, const auto& tilings, auto&) {
    if (tilings.size() > 40) return;
    problem.distinct = true;
    std::string text;
    std::size_t admitted = 0;
    for (const Tiling& tiling : tilings) {
      const std::string longer = text + grid_text(puzzle, numbers_of(puzzle, tiling)) + '\n';
      if (!verdict_on(longer, problem).valid()) continue;
      text = longer;
      ++admitted;
    }
    EXPECT_EQ(admitted, count_classes(puzzle, tilings)) << text;
  });
}

TEST(CheckPieces, AcceptsEveryWindowOfATiling) {
  for_each_solved(4, 400, [](auto& problem, const auto& puzzle, const auto& tilings, auto& random) {
    const std::vector<int> numbers = numbers_of(puzzle, tilings[random.below(tilings.size())]);
    for (int round = 0; round < 10; ++round) {
      Window view{pick(random, puzzle.rows), pick(random, puzzle.cols)};
      view.height = 1 + pick(random, puzzle.rows - view.top);
      view.width = 1 + pick(random, puzzle.cols - view.left);
      problem.window = view;
      const std::string text = grid_text(numbers, puzzle.cols, view);
      EXPECT_EQ(ruling(text, problem), "valid") << text;
    }
  });
}

TEST(CheckPieces, APieceMayEnterAWindowTwice) {
  TileProblem problem = problem_of(Board(9, 9), "U5", Turns::Free, true);
  problem.window = Window{4, 2, 1, 4};
  EXPECT_EQ(ruling("1 0 1 0", problem), "valid");
  EXPECT_EQ(ruling("U.U.", problem), "valid");
  EXPECT_EQ(ruling("1 0 0 1", problem), "number_reused");
  EXPECT_EQ(ruling("1 1 1 1", problem), "wrong_shape");
  problem.window = Window{0, 0, 3, 3};
  EXPECT_EQ(ruling("1 0 0\n0 0 0\n0 0 0", problem), "wrong_shape");
}

TEST(CheckPieces, ReadsWhatAPersonWrites) {
  const std::string picture = "UUXIIIIINNNFTWYYYYZV\nUXXXPPLNNFFFTWWYZZZV\nUUXPPPLLLLFTTTWWZVVV\n";
  EXPECT_EQ(ruling(picture, problem_of(Board(3, 20), "pentominoes")), "valid");
  EXPECT_EQ(ruling(picture, problem_of(Board(3, 20), "F5,I5,U5", Turns::Free)), "wrong_shape");
  EXPECT_EQ(ruling(picture, problem_of(Board(3, 20), "pentominoes,O4:1")), "too_few_copies");

  const TileProblem gappy = problem_of(Board(1, 5), "domino,monomino:0-1", Turns::Free, true);
  for (const char* text : {"aa.aa", "1,1,.,2,2", "11022", "0,0 0,1\n0,4\n", "(0, 3)",
                           R"({"pieces": [[[0,0],[0,1]], {"cells": [[0,4]]}]})"}) {
    EXPECT_EQ(ruling(text, gappy), "valid") << text;
  }
  EXPECT_EQ(ruling("a.b..", gappy), "too_many_copies");
  EXPECT_EQ(ruling("aaaa.", gappy), "wrong_shape");
  EXPECT_EQ(ruling("0,0 0,0", gappy), "wrong_shape");
  EXPECT_EQ(ruling("1,1\n2,2\n", problem_of(Board(2, 2), "domino")), "valid");
  EXPECT_EQ(ruling("[[1,1],[2,2]]", problem_of(Board(2, 2), "domino")), "valid");
  EXPECT_EQ(ruling("One:\n11\n22\n\nTwo:\n12\n12\n", problem_of(Board(2, 2), "domino")), "valid");
}

TEST(CheckPieces, AlikePiecesAddUp) {
  const std::string grid = "1 1 0 2 2\n0 1 1 0 0\n";
  EXPECT_EQ(
      ruling("1 1 0 2 2 0\n0 1 1 0 2 2\n", problem_of(Board(2, 6), "S4:1,Z4:1", Turns::Free, true)),
      "valid");
  EXPECT_EQ(ruling("1 1 0 2 2 0\n0 1 1 0 2 2\n",
                   problem_of(Board(2, 6), "S4:1,Z4:1", Turns::OneSided, true)),
            "too_many_copies");
  TileProblem pack = problem_of(Board(2, 5), "S4:3,domino:1-2");
  pack.pack = true;
  const Verdict verdict = verdict_on(grid, pack);
  EXPECT_EQ(verdict.finding.english, "2 pieces cover 6 of 10 cells");
  EXPECT_EQ(verdict.unverified.at(0).claim, "bound");
  EXPECT_EQ(ruling("1 1 0 0 0\n0 1 1 0 0\n", pack), "too_few_copies");
}

TEST(CheckPieces, HoldsTheFiguresAgainstTheGrid) {
  TileProblem problem = problem_of(Board(2, 3), "L3:1,domino:1");
  problem.pack = true;
  for (const auto& [fields, kind] : std::vector<std::pair<std::string, std::string>>{
           {R"("covered": 5, "bound": 6, "status": "stopped")", "valid"},
           {R"("covered": 6)", "wrong_figure"},
           {R"("bound": 4)", "wrong_figure"},
           {R"("piece_count": 3)", "wrong_figure"},
           {R"("rows": 3)", "wrong_size"},
           {R"("window": {"top": 0, "left": 0, "height": 1, "width": 3})", "wrong_size"},
           {R"("bare": [])", "wrong_bare"},
           {R"("bare": [[1, 1], [1, 1]])", "wrong_bare"},
           {R"("bare": [[0, 0], [1, 1]])", "wrong_bare"},
           {R"("bare": 1)", "unreadable"},
           {R"("pieces": {"1": "domino", "2": "L3"})", "wrong_name"},
           {R"("pieces": {"1": "L3", "3": "domino"})", "wrong_name"},
           {R"("pieces": {"1": {"name": "L3"}})", "unreadable"},
           {R"("status": "impossible")", "wrong_status"},
       }) {
    EXPECT_EQ(ruling(R"({"grid": [[1,1,2],[1,0,2]], )" + fields + '}', problem), kind) << fields;
  }
}

TEST(CheckPieces, StreamsTallGridsAndLongNameLists) {
  constexpr int kRows = 300'000;
  const TileProblem problem = problem_of(Board(kRows, 2), "domino,O4");
  std::string text;
  std::string json = R"({"pieces": {)";
  std::string rows;
  for (int row = 1; row <= kRows; ++row) {
    const std::string number = std::to_string(row);
    text.append(number).append(" ").append(number).append("\n");
    json.append(row > 1 ? ",\"" : "\"").append(number).append(R"(":"domino")");
    rows.append(row > 1 ? "," : "").append(joined({number, number}));
  }
  EXPECT_TRUE(verdict_on(text, problem, {.memory_bytes = 100'000}).valid());
  EXPECT_EQ(ruling(json + R"(}, "grid": [)" + rows + "]}", problem), "valid");
  EXPECT_EQ(kind_of(verdict_on(text, problem, stop_at_poll(3))), "stopped");
}

}  // namespace
}  // namespace qipan::test
