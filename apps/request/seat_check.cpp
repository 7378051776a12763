#include "request/seat_check.hpp"

namespace qipan::request {
namespace {

// Lets an answer be read a second time.
class Rewindable final : public Input {
 public:
  explicit Rewindable(Input& input) : input_(input) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count =
        at_ < seen_.size() ? seen_.copy(buffer.data(), buffer.size(), at_) : input_.read(buffer);
    if (at_ == seen_.size() && can_rewind()) seen_.append(buffer.data(), count);
    at_ += count;
    return count;
  }
  std::string name() const override { return input_.name(); }
  bool can_rewind() const { return at_ < kMostBytes; }
  void rewind() { at_ = 0; }

 private:
  static constexpr std::size_t kMostBytes = std::size_t{63} << 20;  // about the largest plan

  Input& input_;
  std::string seen_;
  std::size_t at_ = 0;
};

// An answer for a bare grid that is no layout of it may still be a plan with a list of seats.
Verdict check_board(const SeatProblem& problem, Input& answer, const Limits& limits) {
  const Board& board = problem.room;
  if (board.bounds().area() > kMaxSeats) return check_seat(problem, answer, limits);
  Rewindable twice(answer);
  Verdict verdict = check_seat(problem, twice, limits);
  if (!verdict.fault || !twice.can_rewind() ||
      (verdict.fault->kind != "unreadable" && verdict.fault->kind != "wrong_size")) {
    return verdict;
  }
  twice.rewind();
  const Room room =
      room_of(board, problem.name.empty() ? size_of(board.rows(), board.cols()) : problem.name);
  return check_seat(ExamProblem{{room}, problem.rule, problem.min_distance}, twice, limits);
}

}  // namespace

Verdict check_seating(const SeatRequest& problem, Input& answer, const Limits& limits) {
  const SeatProblem* const board = std::get_if<SeatProblem>(&problem);
  return board != nullptr ? check_board(*board, answer, limits)
                          : check_seat(std::get<ExamProblem>(problem), answer, limits);
}

}  // namespace qipan::request
