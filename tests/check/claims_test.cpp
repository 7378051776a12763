// Each kind of answer about tilings and games, changed and cut in every small way.

#include "check/answers.hpp"
#include "check/mutation.hpp"

namespace qipan::test {
namespace {

constexpr std::array<WriteOptions (*)(bool), 3> kAnswerForms{
    [](bool summary) { return WriteOptions{.summary = summary}; },
    [](bool summary) { return WriteOptions{.language = Language::Chinese, .summary = summary}; },
    [](bool summary) { return WriteOptions{.format = Format::Json, .summary = summary}; }};

Referee referee_of(const TileProblem& problem) {
  return [problem](Input& answer) { return check_tile(problem, answer); };
}
Referee referee_of(const GameProblem& problem) {
  return [problem](Input& answer) { return check_game(problem, answer); };
}
Referee referee_of(const PlacementGame& game) {
  return [game](Input& answer) { return check_placement(game, answer); };
}

/// The kind of the fault, or "valid" and each claim that was not verified.
template <class Problem>
std::string claims_of(const std::string& text, const Problem& problem) {
  const Verdict verdict = verdict_from(referee_of(problem), text);
  std::string kind = kind_of(verdict);
  for (const Unverified& doubt : verdict.unverified) kind += ' ' + doubt.claim;
  return kind;
}

TileProblem packing_of(Board board, const std::string& pieces) {
  TileProblem problem = problem_of(std::move(board), pieces);
  problem.pack = true;
  return problem;
}

bool is_cut(const Mutant& mutant, const std::string& whole) {
  return whole.starts_with(mutant.text);
}

// A cell with no piece may show either.
bool has_minus_one_for_zero(const Mutant& mutant) {
  return mutant.key == "grid" && mutant.text.find("-1") != std::string::npos;
}

TEST(TileMutants, OfTilingsStepsAndSummaries) {
  const TileResult cover = cover_of(4, {0, 1});
  const TileResult mixed = sample(problem_of(Board(2, 3), "O4:1,domino:1"));
  for (const TileResult& result : {cover, mixed}) {
    const Referee referee = referee_of(result.problem);
    for (const bool summary : {false, true}) {
      for (const auto form : kAnswerForms) {
        const std::string answer = written(result, form(summary));
        EXPECT_EQ(claims_of(answer, result.problem), "valid") << answer;
        expect_mutants_caught(referee, answer, [](const Mutant& mutant) {
          // A lone 2 is the true count of the 2x3 board.
          return mutant.text == "2" || has_minus_one_for_zero(mutant);
        });
      }
    }
    expect_mutants_caught(referee, written(result, {Format::Csv}));
    for (const Mutant& cut : cuts_of(written(result, {Format::Npy}))) {
      ASSERT_FALSE(verdict_from(referee, cut.text).valid());
    }
  }
  for (const auto form : kAnswerForms) {
    WriteOptions options = form(false);
    options.steps = true;
    expect_mutants_caught(referee_of(cover.problem), written(cover, options),
                          [](const Mutant& mutant) {
                            // Under the comments, a lone 1 is this board's true count.
                            return mutant.place.starts_with('#') || mutant.text.ends_with("\n1") ||
                                   has_minus_one_for_zero(mutant);
                          });
  }
}

TEST(TileMutants, OfAWindow) {
  const TileResult result = cover_of(8, {0, 1}, Window{0, 0, 4, 4});
  // The cells on the window's inner edge may belong to other pieces that it cuts.
  expect_mutants_caught(referee_of(result.problem), written(result, {Format::Json}),
                        [](const Mutant& mutant) {
                          return mutant.place == "/grid/3/3" || mutant.place == "/grid/2/3" ||
                                 mutant.place == "/grid/3/2" || has_minus_one_for_zero(mutant);
                        });
}

TEST(TileMutants, OfPackings) {
  const TileResult result = tile(packing_of(Board(3, 3), "T4"));
  const std::string json = written(result, {Format::Json});
  EXPECT_EQ(claims_of(json, result.problem), "valid");
  expect_mutants_caught(referee_of(result.problem), json, has_minus_one_for_zero);
  for (const auto form : {kAnswerForms[0], kAnswerForms[1]}) {
    expect_mutants_caught(referee_of(result.problem), written(result, form(true)));
  }
}

TEST(TileMutants, OfCountsAndListings) {
  for (TileProblem problem :
       {problem_of(Board(4, 4), "domino"), packing_of(Board(3, 3), "domino")}) {
    for (const bool distinct : {false, true}) {
      problem.distinct = distinct;
      for (const Format format : {Format::Text, Format::Json}) {
        expect_mutants_caught(referee_of(problem), written(count(problem), {format}),
                              changes_an_account);
      }
    }
  }
  TileProblem strip = problem_of(Board(2, 3), "domino");
  for (const Format format : {Format::Text, Format::Json}) {
    StringOutput listing;
    write_all(strip, listing, {format});
    EXPECT_EQ(claims_of(listing.text(), strip), "valid count");
    expect_mutants_caught([&](Input& answer) { return check_listing(strip, answer); },
                          listing.text());
  }
  TileProblem part = strip;
  part.shard = {1, 2};
  EXPECT_EQ(claims_of(written(count(part), {Format::Json}), strip), "stopped count");
}

TEST(TileMutants, OfEachProof) {
  for (const TileProblem& problem :
       {TileProblem{Board(5, 5)}, TileProblem{Board(5, 5, {{1, 1}})}, TileProblem{Board(3, 5)},
        problem_of(Board(2, 4, {{0, 1}, {1, 0}}), "domino"),
        problem_of(Board(4, 4, {{0, 0}, {3, 3}}), "domino"), problem_of(Board(2, 4), "S4"),
        problem_of(Board(2, 4), "T4:1,O4:1")}) {
    const TileResult result = tile(problem);
    for (const auto form : kAnswerForms) {
      const std::string answer = written(result, form(false));
      const std::string summary = written(result, form(true));
      EXPECT_EQ(claims_of(answer, problem), "valid") << answer;
      EXPECT_TRUE(claims_of(summary, problem).starts_with("valid")) << summary;
      expect_mutants_caught(referee_of(problem), answer, [&](const Mutant& mutant) {
        if (is_cut(mutant, answer)) {
          // The bare word and the summary are whole answers.
          const std::string_view rest = trim(mutant.text);
          return rest.size() <= std::string("Impossible:").size() || rest == trim(summary);
        }
        for (const char* const also_true :
             {"cover cell 1,0 leaves", "cover cell 0,1 leaves", "格子 0,1，", "格子 1,0，",
              "at most -1,", "至多是 -1\n"}) {
          if (mutant.text.find(also_true) != std::string::npos) return true;
        }
        // Other cells may be removed to leave a cover, and a gap's weight counts for nothing.
        return mutant.key == "hint" || mutant.place == "/proof/weights/0/0" ||
               mutant.place == "/proof/weights/3/3";
      });
    }
  }
}

TEST(TileClaims, WhateverQipanSaysOfRandomProblemsIsAccepted) {
  Random random(5);
  for (int round = 0; round < 150; ++round) {
    TileProblem problem = pick_problem(random);
    problem.pack = round % 3 == 0;
    const TileResult result = tile(problem);
    const std::string answer = written(result, kAnswerForms.at(random.below(3))(random.coin()));
    const Verdict verdict = verdict_on(answer, problem);
    ASSERT_TRUE(verdict.valid()) << round << answer << verdict.reason.english;
  }
}

TEST(TileClaims, ABoundIsVerifiedRefutedOrNamed) {
  const TileProblem strip = packing_of(Board(1, 4), "domino");
  EXPECT_EQ(claims_of(R"({"grid": [[0,1,1,0]], "bound": 2})", strip), "wrong_bound");
  EXPECT_EQ(claims_of(R"({"grid": [[1,1,0,0]], "status": "solved"})", strip), "wrong_bound");
  EXPECT_EQ(claims_of(R"({"grid": [[0,1,1,0]], "bound": 4})", strip), "valid");
  EXPECT_EQ(claims_of("0 1 1 0\n", strip), "valid bound");
  TileProblem vast = packing_of(Board(8192, 8192), "T4");
  vast.window = Window{0, 0, 1, 1};
  EXPECT_EQ(claims_of(R"({"grid": [[0]], "bound": 400})", vast), "valid bound");
}

TEST(TileClaims, WhatIsNotUnderstoodIsRejectedOrNamed) {
  const TileProblem block{Board(2, 3)};
  for (const auto& [text, claims] : std::vector<std::array<std::string, 2>>{
           {"Case 1:\n1 1 2\n1 2 2\n", "valid"},
           {"This is the only cover\n1 1 2\n1 2 2\n", "valid title"},
           {R"({"grid": [[1,1,2],[1,2,2]], "unique": true, "work": 5})", "valid unique"},
           {R"({"grid": [[1,1,2],[1,2,2]], "status": "banana"})", "unreadable"},
           {R"({"grid": [[1,1,2],[1,2,2]], "status": "stopped"})", "wrong_status"},
           {"0,0 0,1 1,0\n0,2 1,1 1,2\n1 2 2\n1 1 2\n", "wrong_step"},
           {"(0,0) (0,1) (1,0\n0,2 1,1 1,2\n", "unreadable"},
           {"[1 1 2\n1 2 2\n", "unreadable"},
           {"1 1 2]\n1 2 2\n", "unreadable"},
           {"1 1 2\n[]\n1 2 2\n", "unreadable"},
           {"Segmentation fault\n", "unreadable"}}) {
    EXPECT_EQ(claims_of(text, block), claims) << text;
  }
}

TEST(TileClaims, AnArrayMayHaveAnyOrderAndWidth) {
  for (const bool by_column : {false, true}) {
    for (const std::string type : {"|u1", "<i2", ">i2", ">u4", "<u8", ">i8"}) {
      const std::string header = "{'descr': '" + type +
                                 "', 'fortran_order': " + (by_column ? "True" : "False") +
                                 ", 'shape': (2, 3), }\n";
      std::string npy =
          std::string("\x93NUMPY\1") + '\0' + static_cast<char>(header.size()) + '\0' + header;
      for (const char label : std::string(by_column ? "\1\1\1\2\2\2" : "\1\1\2\1\2\2")) {
        const std::string zeros(static_cast<std::size_t>(type[2] - '1'), '\0');
        npy += type[0] == '>' ? zeros + label : label + zeros;
      }
      EXPECT_EQ(ruling(npy, {Board(2, 3)}), "valid") << header;
      EXPECT_TRUE(has(verdict_on(npy, {Board(2, 3, {{1, 2}})}).reason.english, "piece 2 is on it"));
    }
  }
}

template <class Problem, class Analysis>
void expect_analyses_caught(const Problem& problem, const Analysis& analysis) {
  for (const bool summary : {false, true}) {
    for (const auto form : kAnswerForms) {
      const std::string answer = written(analysis, form(summary));
      expect_mutants_caught(referee_of(problem), answer, [&](const Mutant& mutant) {
        // In Chinese a move ends with a noun, without which it is the same move.
        return changes_an_account(mutant) ||
               (is_cut(mutant, answer) && mutant.place.starts_with("  ") &&
                trim(answer.substr(mutant.text.size())).find_first_of("0123456789\n") ==
                    std::string::npos);
      });
    }
  }
}

TEST(GameMutants, OfAnalysesOfStones) {
  for (const auto& [position, code, misere, ring] : {std::tuple{"3,5,8", "0.77", false, false},
                                                     {"3,3", "0.77", false, false},
                                                     {"4,1", "0.77", true, false},
                                                     {"5", "0.07", true, false},
                                                     {"7", "0.137", false, false},
                                                     {"5,1", "0.77", false, true}}) {
    GameProblem problem{parse_position(position), 100, {parse_octal(code), misere}};
    if (ring) problem.position.bend_into_rings();
    expect_analyses_caught(problem, analyze(problem));
  }
}

TEST(GameMutants, OfPlacementGames) {
  for (const Board& board : {Board(2, 2), Board(1, 4), Board(1, 5)}) {
    const PlacementGame game{board};
    expect_analyses_caught(game, analyze_placement(game));
    PlacementMatch match(game);
    while (!match.winner()) match.play(match.advise().move.cells);
    for (const auto form : kAnswerForms)
      expect_mutants_caught(referee_of(game), written(match, form(false)));
  }
}

TEST(GameMutants, OfSimulations) {
  const GameProblem problem{Position({7})};
  for (const std::uint64_t games : {1U, 12U}) {
    for (const auto form : kAnswerForms) {
      const std::string answer = written(Simulation{7, 1, games}, form(false));
      EXPECT_EQ(claims_of(answer, problem), games == 1 ? "valid" : "valid move_count");
      expect_mutants_caught(referee_of(problem), answer, [&](const Mutant& mutant) {
        if (games > 1 && !is_cut(mutant, answer) && mutant.place == lines_of(answer).back())
          return true;
        return changes_an_account(mutant) ||
               (is_cut(mutant, answer) &&
                std::string_view("号石头\n").ends_with(answer.substr(mutant.text.size())));
      });
    }
  }
}

TEST(GameClaims, WhatIsNotUnderstoodIsRejectedOrNamed) {
  for (const auto& [text, claims] : std::vector<std::array<std::string, 2>>{
           {"first", "valid"},
           {"后手", "wrong_winner"},
           {"Why: G(3) = 9", "wrong_nimber"},
           {"Winner: first\nWhy: G(3) = 3", "valid"},
           {"Winner: first\nWhy: by symmetry\nWinning moves: 1\n", "valid why"},
           {"Why: by symmetry", "stopped why"},
           {"Final exam\n2\n1\n3\n", "valid title"},
           {"[2\n1\n3\n", "unreadable"},
           {"2 ()\n1\n3\n", "unreadable"},
           {R"({"moves": [2, 1, 3], "first_wins": 0, "second_wins": 1})", "wrong_figure"},
           {R"({"moves": [], "winner": "first"})", "unfinished"},
           {R"({"winner": "first", "status": "banana"})", "unreadable"},
           {R"({"winner": "first", "status": "impossible"})", "wrong_status"}}) {
    EXPECT_EQ(claims_of(text, GameProblem{Position({3})}), claims) << text;
  }
  EXPECT_EQ(claims_of("Segmentation fault\n", GameProblem{Position({0})}), "unreadable");
}

TEST(GameClaims, APeriodIsVerified) {
  const GameProblem problem{Position({1885})};
  const std::string answer = written(analyze(problem));
  EXPECT_EQ(claims_of(answer, problem), "valid");
  for (const auto& [from, to] :
       {std::pair{"period 12", "period 13"}, {"from 71", "from 70"}, {"to 167", "to 166"}}) {
    std::string changed = answer;
    changed.replace(changed.find(from), std::string_view(from).size(), to);
    EXPECT_EQ(claims_of(changed, problem), "wrong_reason") << to;
  }
}

}  // namespace
}  // namespace qipan::test
