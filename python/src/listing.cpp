#include "listing.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "messages/common.hpp"
#include "request/tile_request.hpp"

namespace qipan::python {
namespace {

// Called later, with the interpreter's lock.
using Item = std::function<py::object()>;
using Push = std::function<void(Item)>;
using Lister = std::function<Outcome(const Push&, const Limits&)>;

constexpr std::size_t kMostQueued = 256;

py::object plain_step(const Step& step) {
  const Window& block = step.block;
  return py::make_tuple(dump(step.number), step.depth,
                        py::make_tuple(block.top, block.left, block.height, block.width),
                        dump(step.gap), py::tuple(dump(step.cells)));
}

Lister lister_of(const Answer& answer) {
  if (const auto* cover = std::get_if<TileResult>(&answer.held)) {
    return [cover = *cover](const Push& push, const Limits& limits) {
      const auto visit = [&](const Step& step) { push([step] { return plain_step(step); }); };
      return for_each_step(cover, visit, limits);
    };
  }
  return [games = std::get<Simulated>(answer.held).simulation](const Push& push,
                                                               const Limits& limits) -> Outcome {
    const auto visit = [&](Player /*in turn*/, const Move& move) {
      push([move]() -> py::object { return py::make_tuple(move.first, move.count); });
    };
    const Tally tally = simulate(games, visit, limits);
    return {tally.status, tally.reason};
  };
}

}  // namespace

class Listing::Queue {
 public:
  Queue(Lister lister, Limits limits, std::size_t capacity)
      : lister_(std::move(lister)), limits_(std::move(limits)), capacity_(capacity) {
    limits_.should_stop = [this] { return is_closed_.load(); };
  }

  /// Empty if nothing came in time, or ever will.
  std::vector<Item> take(bool& has_ended) {
    constexpr std::chrono::milliseconds kBetweenSignals{50};
    std::unique_lock lock(mutex_);
    if (!thread_.joinable() && !is_closed_) thread_ = std::thread([this] { list(); });
    changed_.wait_for(lock, kBetweenSignals, [&] { return !items_.empty() || has_ended_; });
    changed_.notify_all();
    has_ended = items_.empty() && (has_ended_ || is_closed_);
    if (has_ended && failure_) std::rethrow_exception(failure_);
    if (has_ended && is_closed_) throw Unfinished(msg::stopped(msg::interrupted()));
    return std::exchange(items_, {});
  }

  void close() {
    std::unique_lock lock(mutex_);
    is_closed_ = true;
    std::thread thread = std::move(thread_);
    changed_.notify_all();
    lock.unlock();
    if (thread.joinable()) thread.join();
  }

 private:
  void push(Item item) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return items_.size() < capacity_ || is_closed_; });
    if (is_closed_) throw Unfinished(msg::stopped(msg::interrupted()));
    items_.push_back(std::move(item));
    changed_.notify_all();
  }

  void list() {
    std::exception_ptr failure;
    try {
      const Outcome outcome = lister_([this](Item item) { push(std::move(item)); }, limits_);
      if (outcome.status == Status::Stopped) throw Unfinished(msg::stopped(outcome.reason));
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    failure_ = failure;
    has_ended_ = true;
    changed_.notify_all();
  }

  Lister lister_;
  Limits limits_;
  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Item> items_;
  std::atomic<bool> is_closed_{false};
  bool has_ended_ = false;
  std::exception_ptr failure_;
  std::thread thread_;
};

Listing::Listing(Call& call) : language_(call.language()), owner_(::getpid()) {
  call.run([&] {
    constexpr Number kMostQueuedPlaces = 1 << 18;
    const TileProblem problem = tile_problem(call);
    const Number fitting = kMostQueuedPlaces / problem.board.bounds().area();
    const auto lister = [problem, language = language_](const Push& push, const Limits& limits) {
      const auto visit = [&](const TileResult& found) {
        push([answer = Answer{found, language}]() mutable { return py::cast(std::move(answer)); });
      };
      return for_each_tiling(problem, visit, limits);
    };
    queue_ = std::make_unique<Queue>(lister, call.given_limits(),
                                     std::clamp<Number>(fitting, 1, kMostQueued));
  });
}

Listing::Listing(const Answer& answer)
    : queue_(std::make_unique<Queue>(lister_of(answer), Limits{}, kMostQueued)),
      language_(answer.language),
      owner_(::getpid()) {}

Listing::~Listing() {
  close();
  // A forked child has no such thread, and its copy of the queue may be locked for ever.
  if (::getpid() != owner_) std::ignore = queue_.release();
}

py::list Listing::take() {
  if (::getpid() != owner_) throw std::runtime_error("a listing cannot go on in a forked process");
  std::vector<Item> items;
  for (bool has_ended = false; items.empty() && !has_ended;) {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    speaking(language_, [&] { unlocked([&] { items = queue_->take(has_ended); }); });
  }
  py::list list;
  for (const Item& item : items) list.append(item());
  return list;
}

void Listing::close() {
  if (::getpid() == owner_) queue_->close();
}

}  // namespace qipan::python
