// Counts, with their checkpoints.

#include "qipan/count.hpp"

#include "board/method_names.hpp"
#include "core/checkpoint.hpp"
#include "core/digest.hpp"
#include "core/utf8.hpp"
#include "messages/checkpoint.hpp"
#include "messages/common.hpp"
#include "messages/count.hpp"
#include "messages/methods.hpp"
#include "tile/bitboard/bitboard.hpp"
#include "tile/census.hpp"
#include "tile/frontier/frontier.hpp"
#include "tile/task.hpp"

namespace qipan {
namespace tiling {
namespace {

// The stage of a finished count, whose state is "METHOD COUNT". Other stages are methods' names.
constexpr std::string_view kFinished = "finished";

class Counter {
 public:
  Counter(const Task& task, const Limits& limits, const Checkpoint& checkpoint, CountResult& result)
      : task_(task),
        problem_(task.problem),
        budget_(limits),
        checkpoint_name_(checkpoint.name),
        keeper_(checkpoint, task.fingerprint() + '-' + std::to_string(problem_.shard.index)),
        result_(result) {}

  void run() {
    if (keeper_.stage() == kFinished) {
      recall();
      return;
    }
    const Census census(task_, budget_);
    if (census.refutation) {
      announce(Method::Auto, {}, budget_);
    } else {
      count(census);
    }
    if (result_.status == Status::Stopped) return;
    keeper_.save(kFinished, std::string(name_of(result_.method)) + ' ' + result_.count);
    if (result_.count == "0" && problem_.shard.count == 1) result_.hint = hint_for(task_, budget_);
  }

 private:
  Method saved_method(std::string_view name) const {
    for (const Method method : {Method::Auto, Method::Bitboard, Method::Frontier}) {
      if (name != name_of(method)) continue;
      if (problem_.method == Method::Auto || method == Method::Auto || method == problem_.method) {
        return announce(method, msg::as_saved(), budget_);
      }
      throw Error(msg::about(checkpoint_name_,
                             msg::checkpoint_of_other_method(name, name_of(problem_.method))));
    }
    keeper_.refuse_as_damaged();
  }

  void recall() {
    const std::vector<std::string_view> fields = words(keeper_.state(), " ");
    if (fields.size() != 2 || !is_all_digits(fields[1])) keeper_.refuse_as_damaged();
    result_.method = saved_method(fields[0]);
    result_.count = fields[1];
  }

  void count(const Census& census) {
    result_.method = keeper_.stage().empty() ? census.choose_method(task_, budget_)
                                             : saved_method(keeper_.stage());
    Counted counted = count_by(census.puzzle, keeper_.state());
    // Parts must all keep to one method, since each splits the tilings in its own way.
    if (counted.outcome.cause == StopCause::Memory && result_.method == Method::Frontier &&
        problem_.method == Method::Auto && problem_.shard.count == 1 && census.can_be_listed()) {
      result_.method = announce(Method::Bitboard, msg::frontiers_too_many(), budget_);
      counted = count_by(census.puzzle, {});
    }
    static_cast<Outcome&>(result_) = counted.outcome;
    result_.count = counted.count.str();
    result_.work = counted.work;
  }

  Counted count_by(const Puzzle& puzzle, std::string_view resume) {
    Checkpoints checkpoints{resume};
    if (keeper_.is_wanted()) {
      checkpoints.is_due = [&] { return keeper_.is_due(); };
      checkpoints.save = [&](std::string state) {
        keeper_.save(name_of(result_.method), std::move(state));
      };
    }
    if (result_.method == Method::Bitboard) {
      return count_by_bitboard(puzzle, problem_.distinct, problem_.shard, checkpoints, budget_);
    }
    return count_by_frontier(puzzle, problem_.distinct, problem_.shard, checkpoints, budget_)
        .value();
  }

  const Task& task_;
  const TileProblem& problem_;
  Budget budget_;
  const std::string& checkpoint_name_;
  CheckpointKeeper keeper_;
  CountResult& result_;
};

CountResult blank_count(const Task& task) {
  task.require_method({Method::Bitboard, Method::Frontier});
  const TileProblem& problem = task.problem;
  return {{}, "0", problem.board.rows(), problem.board.cols(), problem.shard};
}

std::string fingerprint_of(const Task& task, Method method) {
  return Digest().add(task.fingerprint()).add(name_of(method)).add(version()).hex();
}

}  // namespace
}  // namespace tiling

CountResult count(const TileProblem& problem, const Limits& limits, const Checkpoint& checkpoint) {
  const tiling::Task task(problem);
  CountResult result = tiling::blank_count(task);
  keep_stop(result, [&] { tiling::Counter(task, limits, checkpoint, result).run(); });
  result.fingerprint = tiling::fingerprint_of(task, result.method);
  return result;
}

CountResult plan_count(const TileProblem& problem, const Limits& limits) {
  const tiling::Task task(problem);
  CountResult result = tiling::blank_count(task);
  keep_stop(result, [&] {
    const Budget budget(limits);
    const tiling::Census census(task, budget);
    if (!census.refutation) result.method = census.choose_method(task, budget);
    result.fingerprint = tiling::fingerprint_of(task, result.method);
    throw Stopped{msg::count_only_planned()};
  });
  return result;
}

}  // namespace qipan
