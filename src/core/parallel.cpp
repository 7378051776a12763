#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <limits>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <vector>

namespace qipan {

void run_team(unsigned size, const std::function<void(unsigned)>& work,
              const std::function<void()>& cancel) {
  std::once_flag first_failure;
  std::exception_ptr failure;
  const auto guarded = [&](unsigned member) {
    try {
      work(member);
    } catch (...) {
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
      cancel();
    }
  };
  std::vector<std::thread> helpers;
  helpers.reserve(size);
  for (unsigned member = 1; member < size; ++member) {
    try {
      helpers.emplace_back(guarded, member);
    } catch (const std::system_error&) {
      break;
    }
  }
  guarded(0);
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

namespace {

class PipelineRun {
 public:
  PipelineRun(const Pipeline& pipeline, const Budget& budget)
      : pipeline_(pipeline),
        budget_(budget),
        slots_(pipeline.threads * Pipeline::kSlotsPerThread) {}

  void work(unsigned member) {
    std::unique_lock lock(mutex_);
    const std::uint64_t& done = member == 0 ? consumed_ : started_;
    while (!cancelled_ && done < pipeline_.jobs) {
      if ((member == 0 && try_consume(lock)) || try_produce(member, lock)) continue;
      changed_.wait(lock);
    }
  }

  void cancel() {
    const std::lock_guard lock(mutex_);
    cancelled_ = true;
    changed_.notify_all();
  }

 private:
  struct Slot {
    std::optional<std::uint64_t> job;
    bool ready = false;
  };

  bool try_consume(std::unique_lock<std::mutex>& lock) {
    const auto turn = [&](const Slot& s) { return s.ready ? *s.job : pipeline_.jobs; };
    const auto slot = std::min_element(slots_.begin(), slots_.end(),
                                       [&](auto& a, auto& b) { return turn(a) < turn(b); });
    const std::uint64_t job = turn(*slot);
    if (!slot->ready || (pipeline_.order == Pipeline::Order::Strict && job != consumed_)) {
      return false;
    }
    lock.unlock();
    budget_.poll({consumed_, pipeline_.jobs});
    pipeline_.consume(job, static_cast<std::size_t>(slot - slots_.begin()));
    lock.lock();
    *slot = {};
    ++consumed_;
    changed_.notify_all();
    return true;
  }

  bool try_produce(unsigned member, std::unique_lock<std::mutex>& lock) {
    if (started_ == pipeline_.jobs) return false;
    std::size_t index = member * Pipeline::kSlotsPerThread;
    const std::size_t end = index + Pipeline::kSlotsPerThread;
    while (index < end && slots_[index].job) ++index;
    if (index == end) return false;
    const std::uint64_t job = started_++;
    slots_[index].job = job;
    lock.unlock();
    pipeline_.produce(job, index);
    lock.lock();
    slots_[index].ready = true;
    changed_.notify_all();
    return true;
  }

  const Pipeline& pipeline_;
  const Budget& budget_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Slot> slots_;
  std::uint64_t started_ = 0;
  std::uint64_t consumed_ = 0;
  bool cancelled_ = false;
};

}  // namespace

void run_jobs(std::uint64_t count, const Budget& budget,
              const std::function<void(std::uint64_t)>& job) {
  std::atomic<std::uint64_t> next{0};
  const auto work = [&](unsigned member) {
    for (std::uint64_t index = next++; index < count; index = next++) {
      if (member == 0) budget.poll();
      job(index);
    }
  };
  const auto size = static_cast<unsigned>(std::min<std::uint64_t>(budget.threads(), count));
  run_team(size, work, [&] { next = count; });
}

void run_pipeline(const Pipeline& pipeline, const Budget& budget) {
  PipelineRun run(pipeline, budget);
  run_team(
      pipeline.threads, [&](unsigned member) { run.work(member); }, [&] { run.cancel(); });
}

}  // namespace qipan
