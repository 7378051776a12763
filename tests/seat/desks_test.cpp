#include <algorithm>
#include <boost/multiprecision/cpp_bin_float.hpp>
#include <cmath>

#include "support/support.hpp"

namespace qipan::test {
namespace {

double distance(Cell a, Cell b) { return std::hypot(a.row - b.row, a.col - b.col); }

double farthest_sum_of(const std::vector<Cell>& desks) {
  double sum = 0;
  for (const Cell desk : desks) {
    double farthest = 0;
    for (const Cell partner : desks) farthest = std::max(farthest, distance(desk, partner));
    sum += farthest;
  }
  return sum;
}

// The most desks, and then the largest sum, over every layout.
class ExhaustiveSearch {
 public:
  ExhaustiveSearch(std::int64_t rows, std::int64_t cols) : rows_(rows), cols_(cols) { extend(0); }
  std::pair<std::size_t, double> best{0, 0};

 private:
  void extend(std::int64_t from) {
    if (desks_.size() >= best.first)
      best = std::max(best, {desks_.size(), farthest_sum_of(desks_)});
    for (std::int64_t place = from; place < rows_ * cols_; ++place) {
      const Cell cell{place / cols_, place % cols_};
      const auto touches = [&](Cell desk) {
        return std::abs(desk.row - cell.row) < 2 && std::abs(desk.col - cell.col) < 2;
      };
      if (std::any_of(desks_.begin(), desks_.end(), touches)) continue;
      desks_.push_back(cell);
      extend(place + 1);
      desks_.pop_back();
    }
  }

  std::int64_t rows_;
  std::int64_t cols_;
  std::vector<Cell> desks_;
};

// The slow twin of the Gauss rule: every term, with 34 digits.
std::string term_by_term(std::int64_t n, std::int64_t m) {
  boost::multiprecision::cpp_bin_float_quad sum = 0;
  for (std::int64_t i = 1; i <= (n + 1) / 2; i += 2) {
    for (std::int64_t j = 1; j <= (m + 1) / 2; j += 2) {
      const decltype(sum) square = (n - i) * (n - i) + (m - j) * (m - j);
      sum += (i == (n + 1) / 2 ? 1 : 2) * (j == (m + 1) / 2 ? 1 : 2) * sqrt(square);
    }
  }
  return sum.str(9, std::ios_base::fixed);
}

std::vector<Cell> desks_of(const SeatResult& result) {
  std::vector<Cell> desks;
  for_each_seat(result,
                [&](const Room&, const RoomSeat& used, auto) { desks.push_back(used.cell); });
  return desks;
}

TEST(Desks, HaveTheKnownFiguresEitherWayRound) {
  for (const char* table : {"desks.tsv", "desks-huge.tsv"}) {
    for (const std::vector<std::string>& row : data_rows(table)) {
      for (const std::string& size : {row[0] + 'x' + row[1], row[1] + 'x' + row[0]}) {
        const SeatResult result = seat({parse_board(size)});
        EXPECT_EQ(to_string(result.removed), row[2]) << size;
        EXPECT_EQ(result.farthest_sum, row[3]) << size;
      }
    }
  }
}

TEST(Desks, AgreeWithExhaustiveSearch) {
  for (std::int64_t rows = 1; rows <= 6; ++rows) {
    for (std::int64_t cols = rows; cols <= 18 && rows * cols <= 36; ++cols) {
      const auto [most, sum] = ExhaustiveSearch(rows, cols).best;
      const SeatResult result = seat({Board(rows, cols)});
      EXPECT_TRUE(result.used == most && result.bound == most) << rows << 'x' << cols;
      EXPECT_NEAR(std::stod(result.farthest_sum), sum, 1e-9) << rows << 'x' << cols;
    }
  }
}

TEST(Desks, LayoutsReachTheirFiguresAndPassTheReferee) {
  for (std::int64_t rows = 1; rows <= 19; ++rows) {
    for (std::int64_t cols = 1; cols <= 19; ++cols) {
      SCOPED_TRACE(std::to_string(rows) + 'x' + std::to_string(cols));
      const SeatResult result = seat({Board(rows, cols)});
      const std::vector<Cell> desks = desks_of(result);
      ASSERT_TRUE(result.used == desks.size());
      ASSERT_NEAR(std::stod(result.farthest_sum), farthest_sum_of(desks), 1e-9);
      double closest = 1000;
      for (std::size_t i = 0; i < desks.size(); ++i) {
        ASSERT_TRUE(result.is_used(desks[i]));
        for (std::size_t j = 0; j < i; ++j)
          closest = std::min(closest, distance(desks[i], desks[j]));
      }
      ASSERT_DOUBLE_EQ(result.min_distance.value_or(1000), closest);
      for (const WriteOptions& options :
           {WriteOptions{}, {Format::Json}, {.language = Language::Chinese}}) {
        StringInput answer(written(result, options));
        const Verdict verdict = check_seat(result.problem, answer);
        ASSERT_EQ(kind_of(verdict), "valid") << verdict.reason.english;
        ASSERT_TRUE(verdict.used == result.used);
      }
    }
  }
}

TEST(Desks, TheGaussRuleAgreesWithAddingEveryTerm) {
  Random random(1);
  const auto compare = [](std::int64_t rows, std::int64_t cols) {
    EXPECT_EQ(seat({Board(rows, cols)}).farthest_sum, term_by_term(rows, cols))
        << rows << 'x' << cols;
  };
  // The rule takes over from plain adding near a side of 150.
  for (std::int64_t side = 120; side < 200; ++side) compare(side, 1 + pick(random, 30));
  for (int round = 0; round < 4; ++round) compare(150 + pick(random, 300), 150 + pick(random, 300));
  for (int round = 0; round < 4; ++round) compare(1 + pick(random, 6), 1 + pick(random, 20'000));
}

TEST(Desks, OneLongLineHasAWholeSum) {
  // 2k lines in all: the distances n - 1, n - 3, ... come twice each.
  const Number k = Number{1} << 60;
  const SeatResult result = seat({Board(1, kMaxSide)});
  EXPECT_EQ(result.farthest_sum, to_string(2 * k * (4 * k - 1) - 2 * k * (k - 1)) + ".000000000");
}

TEST(Desks, OtherRoomsAndRulesAreSearched) {
  for (const ExamProblem& problem :
       {ExamProblem{Board(3, 3, {{0, 0}})}, ExamProblem{Board(1, 7), Rule::Rook},
        ExamProblem{Board(1, 10), Rule::King, 3}}) {
    const SeatResult result = seat(problem);
    EXPECT_EQ(result.used, board_of(problem.rooms[0]).rows() == 3 ? 3U : 4U);
    const std::vector<Cell> desks = desks_of(result);
    for (std::int64_t place = 0; place < 40; ++place) {
      const Cell cell{place / 10, place % 10};
      EXPECT_EQ(result.is_used(cell), std::count(desks.begin(), desks.end(), cell) == 1);
    }
    for (const Format format : {Format::Text, Format::Json}) {
      StringInput answer(written(result, {format}));
      EXPECT_EQ(check_seat(problem, answer).used, result.used);
    }
  }
  EXPECT_TRUE(has(error_of([] { seat({Board(kMaxSide, 3), Rule::Rook}); }), "over the limit"));
}

TEST(Desks, ListingCanStop) {
  const Outcome listing = for_each_seat(
      seat({Board(kMaxSide, kMaxSide)}), [](const auto&...) {}, stop_at_poll(3));
  EXPECT_EQ(listing.status, Status::Stopped);
}

}  // namespace
}  // namespace qipan::test
