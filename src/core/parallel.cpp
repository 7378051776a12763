#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace qipan {
namespace {

// Runs `work(0)` here and `work(1)` .. on new threads. The first exception calls `cancel`, and is
// rethrown once all have ended. Threads that the system refuses are done without.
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

// Threads that each hold a few numbered jobs, in slots of their own. They choose what to do under
// one lock, and do it outside the lock.
class Crew {
 public:
  struct Slot {
    std::optional<std::uint64_t> job;
    bool is_ready = false;
  };

  Crew(std::uint64_t jobs, unsigned threads, std::size_t slots_each)
      : slots(threads * slots_each), jobs_(jobs), threads_(threads), slots_each_(slots_each) {}

  /// A member whose `step` finds nothing to do waits for `wake`.
  template <class IsDone, class Step>
  void run(IsDone is_done, Step step) {
    const auto work = [&](unsigned member) {
      std::unique_lock lock(mutex_);
      while (!cancelled_ && !is_done(member)) {
        if (!step(member)) changed_.wait(lock);
      }
    };
    run_team(threads_, work, [&] {
      const std::lock_guard lock(mutex_);
      cancelled_ = true;
      wake();
    });
  }

  void wake() { changed_.notify_all(); }

  template <class Work>
  auto unlocked(Work work) {
    const auto relock = [](std::mutex* mutex) { mutex->lock(); };
    const std::unique_ptr<std::mutex, decltype(relock)> at_exit(&mutex_, relock);
    mutex_.unlock();
    return work();
  }

  template <class Test>
  std::optional<std::size_t> slot_of(unsigned member, Test test) const {
    for (std::size_t slot = member * slots_each_; slot < (member + 1) * slots_each_; ++slot) {
      if (test(slots[slot])) return slot;
    }
    return std::nullopt;
  }

  bool has_started_all() const { return started_ == jobs_; }

  /// Gives `produce` the next job and a free slot, if there are both.
  template <class Produce>
  bool try_start(unsigned member, Produce produce) {
    const auto slot = slot_of(member, [](const Slot& own) { return !own.job; });
    if (!slot || has_started_all()) return false;
    produce(slots[*slot].job.emplace(started_++), *slot);
    slots[*slot].is_ready = true;
    wake();
    return true;
  }

  std::vector<Slot> slots;

 private:
  std::uint64_t jobs_;
  unsigned threads_;
  std::size_t slots_each_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::uint64_t started_ = 0;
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
  Crew crew(pipeline.jobs, pipeline.threads, Pipeline::kSlotsPerThread);
  std::uint64_t consumed = 0;
  const auto try_consume = [&] {
    const auto turn = [&](const Crew::Slot& s) { return s.is_ready ? *s.job : pipeline.jobs; };
    const auto slot = std::min_element(crew.slots.begin(), crew.slots.end(),
                                       [&](auto& a, auto& b) { return turn(a) < turn(b); });
    const std::uint64_t job = turn(*slot);
    if (!slot->is_ready || (pipeline.order == Pipeline::Order::Strict && job != consumed)) {
      return false;
    }
    crew.unlocked([&] {
      budget.poll({consumed, pipeline.jobs});
      pipeline.consume(job, static_cast<std::size_t>(slot - crew.slots.begin()));
    });
    *slot = {};
    ++consumed;
    crew.wake();
    return true;
  };
  const auto produce = [&](std::uint64_t job, std::size_t slot) {
    crew.unlocked([&] { pipeline.produce(job, slot); });
  };
  crew.run(
      [&](unsigned member) {
        return member == 0 ? consumed == pipeline.jobs : crew.has_started_all();
      },
      [&](unsigned member) {
        return (member == 0 && try_consume()) || crew.try_start(member, produce);
      });
}

std::size_t run_relay(const Relay& relay, const Budget& budget) {
  Crew crew(relay.jobs, relay.threads, Relay::kSlotsPerThread);
  std::vector<std::optional<std::size_t>> sizes(relay.jobs);
  std::vector<std::size_t> offsets{0};  // of the jobs whose forerunners all have their sizes
  std::size_t room = 0;
  std::size_t delivering = 0;
  std::size_t delivered = 0;
  const auto try_deliver = [&](unsigned member) {
    const auto slot = crew.slot_of(
        member, [&](const Crew::Slot& own) { return own.job && *own.job + 1 < offsets.size(); });
    if (!slot || offsets.back() > room) return false;
    const std::size_t offset = offsets[*std::exchange(crew.slots[*slot], {}).job];
    ++delivering;
    crew.unlocked([&] { relay.deliver(*slot, offset); });
    --delivering;
    if (++delivered == relay.jobs || offsets.back() > room) crew.wake();
    return true;
  };
  const auto step = [&](unsigned member) {
    if (member == 0 && offsets.back() > room && delivering == 0) {
      room = relay.make_room(offsets.back());
      crew.wake();
    }
    return try_deliver(member) || crew.try_start(member, [&](std::size_t job, std::size_t slot) {
      sizes[job] = crew.unlocked([&] {
        if (member == 0) budget.poll();
        return relay.produce(job, slot);
      });
      for (std::size_t next = offsets.size() - 1; next < relay.jobs && sizes[next]; ++next) {
        offsets.push_back(offsets.back() + *sizes[next]);
      }
    });
  };
  crew.run([&](unsigned) { return delivered == relay.jobs; }, step);
  return offsets.back();
}

}  // namespace qipan
