#include "core/relay.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "core/parallel.hpp"

namespace qipan {
namespace {

class RelayRun {
 public:
  RelayRun(const Relay& relay, const Budget& budget)
      : relay_(relay),
        budget_(budget),
        jobs_(relay.threads * Relay::kSlotsPerThread),
        sizes_(relay.jobs),
        offsets_(relay.jobs + 1) {}

  void work(unsigned member) {
    std::unique_lock lock(mutex_);
    while (!cancelled_ && delivered_ < relay_.jobs) {
      if (member == 0) grow_if_wanted();
      if (!try_deliver(member, lock) && !try_produce(member, lock)) changed_.wait(lock);
    }
  }

  void cancel() {
    const std::lock_guard lock(mutex_);
    cancelled_ = true;
    changed_.notify_all();
  }

  std::size_t total() const { return offsets_.back(); }

 private:
  bool lacks_room() const { return offsets_[placed_] > room_; }

  void grow_if_wanted() {
    if (!lacks_room() || delivering_ > 0) return;
    room_ = relay_.make_room(offsets_[placed_]);
    changed_.notify_all();
  }

  template <class Test>
  std::optional<std::size_t> slot_of(unsigned member, Test test) const {
    const std::size_t first = member * Relay::kSlotsPerThread;
    for (std::size_t slot = first; slot < first + Relay::kSlotsPerThread; ++slot) {
      if (test(jobs_[slot])) return slot;
    }
    return {};
  }

  bool try_deliver(unsigned member, std::unique_lock<std::mutex>& lock) {
    const auto slot = slot_of(member, [&](const auto& job) { return job && *job < placed_; });
    if (!slot || lacks_room()) return false;
    const std::size_t offset = offsets_[*std::exchange(jobs_[*slot], std::nullopt)];
    ++delivering_;
    lock.unlock();
    relay_.deliver(*slot, offset);
    lock.lock();
    --delivering_;
    if (++delivered_ == relay_.jobs || lacks_room()) changed_.notify_all();
    return true;
  }

  bool try_produce(unsigned member, std::unique_lock<std::mutex>& lock) {
    const auto slot = slot_of(member, [](const auto& job) { return !job; });
    if (!slot || started_ == relay_.jobs) return false;
    const std::size_t job = started_++;
    jobs_[*slot] = job;
    lock.unlock();
    if (member == 0) budget_.poll();
    const std::size_t size = relay_.produce(job, *slot);
    lock.lock();
    sizes_[job] = size;
    for (; placed_ < relay_.jobs && sizes_[placed_]; ++placed_) {
      offsets_[placed_ + 1] = offsets_[placed_] + *sizes_[placed_];
    }
    changed_.notify_all();
    return true;
  }

  const Relay& relay_;
  const Budget& budget_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::optional<std::size_t>> jobs_;   // by slot
  std::vector<std::optional<std::size_t>> sizes_;  // by job
  std::vector<std::size_t> offsets_;               // known up to `placed_`
  std::size_t started_ = 0;
  std::size_t placed_ = 0;
  std::size_t delivering_ = 0;
  std::size_t delivered_ = 0;
  std::size_t room_ = 0;
  bool cancelled_ = false;
};

}  // namespace

std::size_t run_relay(const Relay& relay, const Budget& budget) {
  RelayRun run(relay, budget);
  run_team(
      relay.threads, [&](unsigned member) { run.work(member); }, [&] { run.cancel(); });
  return run.total();
}

}  // namespace qipan
