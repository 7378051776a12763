#include "measure.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace qipan::bench {
namespace {

double seconds_of(const std::function<void()>& body) {
  const auto start = std::chrono::steady_clock::now();
  body();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

class Runs {
 public:
  explicit Runs(const Work& work) : work_(work) {}

  void add() {
    const Cost cost = work_();
    times_.push_back(cost.seconds);
    total_ = {total_.seconds + cost.seconds, std::max(total_.megabytes, cost.megabytes)};
  }

  bool suffice(double enough_seconds) const {
    constexpr std::size_t kFewestRuns = 3;
    constexpr std::size_t kMostRuns = 201;
    if (times_.size() < kFewestRuns) return total_.seconds >= 3 * std::max(enough_seconds, 1.5);
    return total_.seconds >= enough_seconds || times_.size() >= kMostRuns;
  }

  Cost median() {
    std::sort(times_.begin(), times_.end());
    return {(times_[(times_.size() - 1) / 2] + times_[times_.size() / 2]) / 2, total_.megabytes};
  }

 private:
  const Work& work_;
  std::vector<double> times_;
  Cost total_;
};

}  // namespace

Work process(std::vector<std::string> words, std::string output, int code) {
  return [words = std::move(words), output = std::move(output), code]() mutable {
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });
    if (std::filesystem::is_regular_file(output)) std::filesystem::remove(output);
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                       0644);
    if (code != 0) {
      ::posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    }
    int status = -1;
    rusage usage{};
    const double seconds = seconds_of([&] {
      pid_t child = 0;
      if (::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0) {
        ::wait4(child, &status, 0, &usage);
      }
    });
    ::posix_spawn_file_actions_destroy(&actions);
    const int ending = WIFEXITED(status) ? WEXITSTATUS(status) : 128;
    if (code == kSolvedOrStopped ? ending != 0 && ending != 3 : ending != code) {
      throw std::runtime_error(words[0] + ' ' + words[1] + " failed");
    }
    return Cost{seconds, static_cast<double>(usage.ru_maxrss) / 1024};
  };
}

Work call(std::function<void()> body) {
  return [body = std::move(body)] { return Cost{seconds_of(body)}; };
}

Cost measure(const Work& work, double enough_seconds) {
  Runs runs(work);
  while (!runs.suffice(enough_seconds)) runs.add();
  return runs.median();
}

std::pair<Cost, Cost> measure_in_turns(const Work& first, const Work& second) {
  constexpr double kEnoughSeconds = 3;
  Runs ours(first);
  Runs theirs(second);
  while (!ours.suffice(kEnoughSeconds) || !theirs.suffice(kEnoughSeconds)) {
    if (!ours.suffice(kEnoughSeconds)) ours.add();
    if (!theirs.suffice(kEnoughSeconds)) theirs.add();
  }
  return {ours.median(), theirs.median()};
}

std::string end_of_file(const std::string& path) {
  constexpr std::uintmax_t kBytes = 4096;
  const std::uintmax_t size = std::filesystem::file_size(path);
  std::ifstream file(path);
  file.seekg(static_cast<std::streamoff>(size - std::min(size, kBytes)));
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace qipan::bench
