// The figures of a seating answer. Each is confirmed, refuted, or named in the verdict.
#pragma once

#include "board/answers.hpp"
#include "board/lists.hpp"
#include "board/seat_answer.hpp"
#include "core/budget.hpp"
#include "core/utf8.hpp"
#include "messages/seat_check.hpp"

namespace qipan::check {

namespace say = msg::seating;

class SeatClaims {
 public:
  using Judge = std::function<void(const StatedFigure&)>;

  SeatClaims(const SeatAnswer& answer, Verdict& verdict)
      : answer_(answer), verdict_(verdict), is_judged_(answer.figures.size()) {}

  const SeatAnswer& answer() const { return answer_; }
  bool has(std::string_view key) const { return answer_.has(key); }

  /// Hands over each figure under `key` that is about no single room.
  void judge(std::string_view key, const Judge& judge);
  void judge_rooms(const Judge& judge);
  /// Figures under `key` must be `truth`.
  void expect(std::string_view key, Number truth);

  /// Names a claim as unverified, once for each key.
  void doubt(std::string key, Message message);
  /// Names the figures that nothing has judged.
  void doubt_the_rest();

 private:
  const SeatAnswer& answer_;
  Verdict& verdict_;
  std::vector<bool> is_judged_;
};

/// Whatever the locale.
std::optional<double> decimal_in(const std::string& text);

/// These reject what is no such figure.
Number count_in(const StatedFigure& figure);
std::optional<double> distance_in(const StatedFigure& figure);

void require_count(const StatedFigure& figure, Number truth);
/// To the ten digits that text has.
void require_distance(const StatedFigure& figure, std::optional<double> truth);
[[noreturn]] void reject_figure(const StatedFigure& figure, const Message& truth);

struct RoomFacts {
  std::string name;
  Number seats = 0;
  Number used = 0;
  Number spare = 0;
  std::optional<double> closest{};
  std::optional<double> closest_with_spares{};
};

/// What the referee has found for itself, of the problem and of a valid layout if there is one.
struct SeatFacts {
  const ExamProblem& problem;
  std::vector<RoomFacts> rooms{};
  std::optional<RoomGrid> grid{};              ///< Of a single room.
  std::vector<SeatIndex> layout{};             ///< With the spare seats.
  std::function<std::vector<Cell>()> cells{};  ///< Those used of `grid`, in reading order.
  bool is_classic = false;                     ///< A whole rectangle under the king rule alone.
  /// The keys in which the problem that the plan stores is not this one.
  std::vector<std::string> differences{};

  bool differs_in(std::string_view key) const { return std::ranges::count(differences, key) > 0; }
  Message difference() const;
  /// Why the answer's claims to be the best are not about this problem; empty if they are.
  Message other_problem(const SeatAnswer& answer) const;

  Number seats() const { return sum(&RoomFacts::seats); }
  Number used() const { return sum(&RoomFacts::used); }
  Number spare() const { return sum(&RoomFacts::spare); }
  Number sum(Number RoomFacts::*figure) const {
    Number total = 0;
    for (const RoomFacts& room : rooms) total += room.*figure;
    return total;
  }
  std::optional<double> least(std::optional<double> RoomFacts::*figure) const {
    std::optional<double> least;
    for (const RoomFacts& room : rooms) {
      if (room.*figure && (!least || room.*figure < least)) least = room.*figure;
    }
    return least;
  }
  /// How many are to be seated; nothing if the most seats are asked for.
  std::optional<std::size_t> people() const {
    return problem.roster ? problem.roster->people.size() : problem.people;
  }
  /// The seats of a bare board are not listed, so no search can be made among them.
  bool is_bare() const { return problem.rooms.front().board.has_value(); }
};

/// What the answer says of the rooms themselves. A plan for other rooms should hear of that first.
void judge_rooms(const SeatFacts& facts, SeatClaims& claims);

/// The figures of a layout, or those that stand without one. Throws `Stopped` if there is no layout
/// and its claim is out of reach.
void judge_figures(SeatFacts facts, SeatClaims& claims, Verdict& verdict, Budget& budget);

}  // namespace qipan::check
