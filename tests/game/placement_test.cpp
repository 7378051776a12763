// Placement games against a search that tries everything, and against their referee.

#include "qipan/placement.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "game/placement/mirror.hpp"
#include "game/placement/solver.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

using placement::Words;

PlacementGame game_of(const std::string& size, const std::string& pieces, bool misere = false,
                      Turns turns = Turns::Free) {
  return {parse_board(size), parse_pieces(pieces, turns), turns, misere, 1000};
}

PlacementGame pick_game(Random& random) {
  const std::vector<std::string> lists{
      "domino",   "domino",  "domino",        "domino",      "L3",        "I3",
      "S4",       "L4",      "trominoes:any", "domino,L3",   "O4,domino", "domino:3",
      "domino:4", "T4:2,L3", "tetrominoes",   "trominoes:2", "S4:1,Z4:1", "domino,monomino:1",
      "S4,Z4",    "T4,L3:1", "monomino:3,L3"};
  const std::int64_t rows = 1 + pick(random, 5);
  const std::int64_t cols = 1 + pick(random, 18 / rows);
  Board board(rows, cols);
  const bool symmetric = random.coin();
  for (std::int64_t holes = pick(random, 4); holes > 0; --holes) {
    const Cell hole{pick(random, rows), pick(random, cols)};
    board.remove(hole);
    if (symmetric) board.remove({rows - 1 - hole.row, cols - 1 - hole.col});
  }
  const auto turns = static_cast<Turns>(random.coin() ? 0 : random.below(3));
  return {board, parse_pieces(lists[random.below(lists.size())], turns), turns, random.coin(),
          1000};
}

// The mex of every option, where the end of a misère game is worth 1.
class EveryOption {
 public:
  explicit EveryOption(const PlacementGame& game) : misere_(game.misere) {
    const Puzzle puzzle = Puzzle::of(game.board, kinds_of(game.pieces, game.turns), true);
    for (const Kind& kind : puzzle.kinds) stock_.push_back(kind.most);
    puzzle.for_each_placement([&](const Placement& placement) {
      Move& move = moves_.emplace_back(Move{0, placement.kind, {}});
      puzzle.for_each_square(placement, [&](Square at) {
        move.mask |= std::uint64_t{1} << puzzle.reading_index(at);
        move.cells.push_back({at.row, at.col});
      });
    });
  }

  Nimber value() { return value(0, stock_); }

  std::vector<std::vector<Cell>> winning_moves() {
    std::vector<std::vector<Cell>> wins;
    for (const Move& move : moves_) {
      if (value(move.mask, less(stock_, move)) == 0) wins.push_back(move.cells);
    }
    return wins;
  }

 private:
  using Stock = std::vector<std::uint64_t>;
  struct Move {
    std::uint64_t mask;
    std::size_t kind;
    std::vector<Cell> cells;
  };

  static Stock less(Stock stock, const Move& move) {
    if (stock[move.kind] != kAnyNumber) --stock[move.kind];
    return stock;
  }

  Nimber value(std::uint64_t covered, const Stock& stock) {
    std::map<std::uint64_t, Nimber>& known = known_[stock];
    if (const auto entry = known.find(covered); entry != known.end()) return entry->second;
    std::uint64_t reached = 0;
    for (const Move& move : moves_) {
      if ((covered & move.mask) != 0 || stock[move.kind] == 0) continue;
      reached |= std::uint64_t{1} << value(covered | move.mask, less(stock, move));
    }
    const auto mex = static_cast<Nimber>(std::countr_one(reached));
    return known[covered] = misere_ && reached == 0 ? 1 : mex;
  }

  bool misere_;
  Stock stock_;
  std::vector<Move> moves_;
  std::map<Stock, std::map<std::uint64_t, Nimber>> known_;
};

Verdict judged(const PlacementGame& game, const std::string& answer) {
  StringInput input(answer);
  return check_placement(game, input);
}

TEST(PlacementGames, AgreeWithTryingEverything) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    SCOPED_TRACE(round);
    const PlacementGame game = pick_game(random);
    const PlacementAnalysis analysis = analyze_placement(game);
    EveryOption twin(game);
    ASSERT_EQ(analysis.status, Status::Solved);
    ASSERT_EQ(analysis.winner, twin.value() == 0 ? Player::Second : Player::First);
    ASSERT_EQ(analysis.nimber, game.misere ? std::nullopt : std::optional(twin.value()));
    std::vector<std::vector<Cell>> moves;
    moves.reserve(analysis.winning_moves.size());
    for (const PlacementMove& move : analysis.winning_moves) moves.push_back(move.cells);
    ASSERT_EQ(moves, twin.winning_moves());
    ASSERT_EQ(analysis.winning_move_count, moves.size());

    const WriteOptions options{random.coin() ? Format::Text : Format::Json,
                               random.coin() ? Language::English : Language::Chinese};
    const Verdict verdict = judged(game, written(analysis, options));
    ASSERT_TRUE(verdict.valid()) << verdict.reason.english;
    ASSERT_EQ(verdict.winner, analysis.winner);
  }
}

TEST(PlacementGames, EveryInstructionSetSearchesAlike) {
  const PlacementGame game = game_of("5x5", "domino");
  const PlacementAnalysis best = analyze_placement(game, {.threads = 1});
  for_each_simd_level([&] {
    const PlacementAnalysis analysis = analyze_placement(game, {.threads = 1});
    EXPECT_EQ(analysis.nimber, 0U);
    EXPECT_EQ(analysis.positions, best.positions);
  });
}

TEST(PlacementGames, WiderBitboardsAgree) {
  Random random(2);
  Budget budget({});
  for (int round = 0; round < 150; ++round) {
    const PlacementGame game = pick_game(random);
    const Puzzle position = placement::opening_position(game);
    if (!placement::first_move(position, budget)) continue;
    const Nimber value = EveryOption(game).value();
    for (const Words words : {Words::Two, Words::Many}) {
      const auto solver = placement::Solver::of(position, game.misere, budget, words);
      ASSERT_EQ(solver->is_worth({}, game.misere ? 0 : value), !game.misere || value == 0) << round;
    }
  }
}

TEST(PlacementGames, LongStripsAreOctalGames) {
  for (const std::size_t piece : {2U, 7U}) {
    std::vector<Nimber> values;
    for (std::size_t length = 0; length <= 129; ++length) {
      std::set<Nimber> reached;
      for (std::size_t left = 0; left + piece <= length; ++left) {
        reached.insert(values[left] ^ values[length - piece - left]);
      }
      for (values.push_back(0); reached.contains(values.back());) ++values.back();
    }
    for (const std::size_t length : {64U, 65U, 128U, 129U}) {
      const PlacementGame game =
          game_of("1x" + std::to_string(length), "1x" + std::to_string(piece));
      EXPECT_EQ(analyze_placement(game).nimber, values[length]) << piece << " on " << length;
    }
  }
}

TEST(PlacementGames, RoomsFarApartPlayAsIfSideBySide) {
  const auto rooms_on = [](std::int64_t side, bool misere) {
    Board board(side, side);
    for (Cell at; at.row < side; ++at.row) {
      for (at.col = 0; at.col < side; ++at.col) {
        const bool in_first = at.row < 3 && at.col < 4;
        const bool in_second =
            at.row >= side - 3 && at.col >= side - 3 && at != Cell{side - 1, side - 1};
        if (!in_first && !in_second) board.remove(at);
      }
    }
    return PlacementGame{board, parse_pieces("domino"), Turns::Free, misere, 1000};
  };
  for (const bool misere : {false, true}) {
    const std::size_t truth = EveryOption(rooms_on(7, misere)).winning_moves().size();
    for (const std::int64_t side : {8, 11, 32}) {
      EXPECT_EQ(analyze_placement(rooms_on(side, misere)).winning_move_count, truth) << side;
    }
  }
}

TEST(PlacementGames, MirrorsProveOnlyWhatTheyCan) {
  const PlacementAnalysis even = analyze_placement(game_of("100x200", "domino"));
  EXPECT_EQ(even.status, Status::Solved);
  EXPECT_EQ(even.nimber, 0U);
  EXPECT_EQ(even.winning_move_count, 0U);
  EXPECT_TRUE(has(even.why.english, "half turn"));

  const PlacementAnalysis odd = analyze_placement(game_of("100x101", "domino"));
  EXPECT_EQ(odd.status, Status::Stopped);
  EXPECT_EQ(odd.winner, Player::First);
  EXPECT_FALSE(odd.nimber || odd.winning_move_count);
  ASSERT_EQ(odd.winning_moves.size(), 1U);
  EXPECT_EQ(odd.winning_moves[0].cells, (std::vector<Cell>{{49, 50}, {50, 50}}));

  for (const PlacementGame& game : {game_of("40", "domino", true), game_of("40", "L3"),
                                    game_of("41", "domino"), game_of("40", "domino:7")}) {
    EXPECT_TRUE(has(error_of([&] { analyze_placement(game); }), "only within 1024 places"));
  }
  EXPECT_TRUE(has(error_of([] { analyze_placement(game_of("2^40", "domino")); }), "too large"));
  EXPECT_TRUE(has(error_of([] { analyze_placement(game_of("7", "heptominoes")); }), "stock"));
}

TEST(PlacementGames, AStopClaimsOnlyWhatIsTrue) {
  for (const bool misere : {false, true}) {
    const PlacementGame game = game_of("3x8", "domino", misere);
    const PlacementAnalysis whole = analyze_placement(game);
    int polls = 0;
    for (;; polls += 1 + polls / 4) {
      const PlacementAnalysis part = analyze_placement(game, stop_at_poll(polls));
      if (part.status == Status::Solved) break;
      EXPECT_TRUE(!part.winner || part.winner == whole.winner);
      EXPECT_TRUE(!part.nimber || part.nimber == whole.nimber);
      EXPECT_FALSE(part.winning_move_count);
      for (const PlacementMove& move : part.winning_moves) {
        EXPECT_EQ(std::count(whole.winning_moves.begin(), whole.winning_moves.end(), move), 1);
      }
    }
    EXPECT_GT(polls, 0);
  }
}

TEST(PlacementGames, ASmallTableOnlyCostsTime) {
  PlacementGame game = game_of("3x9", "domino");
  game.max_moves = 0;
  Limits limits;
  limits.memory_bytes = 1 << 16;
  const PlacementAnalysis cramped = analyze_placement(game, limits);
  EXPECT_EQ(cramped.nimber, 1U);
  EXPECT_GT(cramped.positions, analyze_placement(game).positions);
  limits.memory_bytes = 100;
  EXPECT_EQ(analyze_placement(game, limits).status, Status::Stopped);
}

TEST(PlacementMatches, AdviceWinsWhatCanBeWon) {
  Random random(3);
  for (int round = 0; round < 120; ++round) {
    SCOPED_TRACE(round);
    const PlacementGame game = pick_game(random);
    const Player favourite = EveryOption(game).value() == 0 ? Player::Second : Player::First;
    PlacementMatch match(game, random.next());
    while (!match.winner()) {
      const bool tries = match.to_move() == favourite || random.coin();
      const PlacementAdvice advice = match.advise(tries ? Limits{} : stop_at_poll(0));
      if (tries) {
        ASSERT_EQ(advice.wins, match.to_move() == favourite);
      }
      match.play(advice.move.cells);
    }
    ASSERT_EQ(match.winner(), favourite);
    if (match.history().empty()) continue;
    const WriteOptions options{random.coin() ? Format::Text : Format::Json,
                               random.coin() ? Language::English : Language::Chinese};
    ASSERT_EQ(judged(game, written(match, options)).winner, favourite);
    match.undo();
    ASSERT_EQ(kind_of(judged(game, written(match, options))), "unfinished");
  }
}

TEST(PlacementMatches, TheMirrorPlaysPerfectlyBeyondTheSearch) {
  PlacementMatch match(game_of("40", "domino"));
  match.play(parse_placement("0,0 0,1"));
  const PlacementAdvice advice = match.advise();
  EXPECT_EQ(advice.wins, true);
  EXPECT_EQ(advice.move.cells, (std::vector<Cell>{{39, 38}, {39, 39}}));
  EXPECT_FALSE(PlacementMatch(game_of("41", "domino")).advise().wins.has_value());
}

TEST(PlacementMatches, RefuseBadMovesAndSayWhy) {
  PlacementGame game = game_of("3x4", "domino,I3:1");
  game.board.remove({2, 3});
  PlacementMatch match(game);
  const auto refusal = [&](const char* text) {
    return error_of([&] { match.play(parse_placement(text)); });
  };
  EXPECT_EQ(refusal("（0，0）-（0，2）"), "no error");
  EXPECT_TRUE(has(refusal("1,0 1,x"), "character 7 is 'x'"));
  EXPECT_TRUE(has(refusal("1,0 1,x"), "\n  1,0 1,x\n        ^"));
  EXPECT_TRUE(has(refusal("1,0 1,"), "missing at character 7"));
  EXPECT_TRUE(has(refusal("0,0-99999999999,99999999999"), "over 64 cells"));
  EXPECT_TRUE(has(refusal("0,0 1,0"), "already covered"));
  EXPECT_TRUE(has(refusal("2,2 2,3"), "not a cell"));
  EXPECT_TRUE(has(refusal("1,0 1,0"), "twice"));
  EXPECT_TRUE(has(refusal("1,0 2,1"), "no allowed piece"));
  EXPECT_TRUE(has(refusal("1,0-1,2"), "no I3 is left"));
  EXPECT_EQ(refusal("2,0 1,0"), "no error");
  EXPECT_EQ(to_text(match, Language::English),
            "  0 1 2 3\n0 A A A .\n1 a . . .\n2 a . . #\nLeft: domino\n");
}

TEST(PlacementReferee, NamesTheFirstFault) {
  const PlacementGame game = game_of("2x3", "domino");
  const std::vector<std::pair<std::string, std::string>> answers{
      {"1. A places 0,0 1,0\n2. B: (0,1) (1,1)\n0,2-1,2\nA wins", "valid"},
      {"0,0 1,0\n0,1 1,1\n0,2 1,2\nB wins", "wrong_winner"},
      {"0,0 1,0\n0,1 1,1", "unfinished"},
      {"", "unfinished"},
      {"B places 0,0 1,0", "out_of_turn"},
      {"0,0 1,0\n0,0 0,1", "cell_taken"},
      {"0,2 0,3", "no_such_cell"},
      {"0,0 1,1", "wrong_shape"},
      {"0,0 0,0", "illegal_move"},
      {"0,0 zero", "unreadable"},
      {"Winner: second", "wrong_winner"},
      {"Nim-value: 2", "wrong_nimber"},
      {"Winning moves: 2", "wrong_count"},
      {"Winning moves:\n0,0 0,1", "not_winning"},
      {"Winning moves:\n0,1 1,1\n1,1 0,1", "move_repeated"},
      {R"({"winning_moves": [{"cells": [[0, 1], [1, 1]]}], "nimber": 1})", "valid"},
      {R"({"moves": [{"cells": [[0, -1], [0, 0]]}]})", "unreadable"},
      {R"({"moves": [{"cells": []}]})", "unreadable"},
      {"{}", "unreadable"}};
  for (const auto& [answer, kind] : answers)
    EXPECT_EQ(kind_of(judged(game, answer)), kind) << answer;
  EXPECT_EQ(kind_of(judged(game_of("2x3", "domino:1"), "0,0 1,0\n0,1 1,1")), "piece_used_up");
  EXPECT_EQ(kind_of(judged(game_of("50", "domino"), "Winner: first")), "wrong_winner");
  EXPECT_EQ(judged(game_of("51", "domino"), "Winner: first").status, Status::Stopped);
}

}  // namespace
}  // namespace qipan::test
