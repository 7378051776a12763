#include "measure.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <stdexcept>

namespace qipan::bench {
namespace {

double seconds_of(const std::function<void()>& body) {
  const auto start = std::chrono::steady_clock::now();
  body();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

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
    if (!WIFEXITED(status) || WEXITSTATUS(status) != code) {
      throw std::runtime_error(words[0] + ' ' + words[1] + " failed");
    }
    return Cost{seconds, static_cast<double>(usage.ru_maxrss) / 1024};
  };
}

Work call(std::function<void()> body) {
  return [body = std::move(body)] { return Cost{seconds_of(body)}; };
}

Cost measure(const Work& work) {
  constexpr std::size_t kFewestRuns = 3;
  constexpr std::size_t kMostRuns = 201;
  constexpr double kEnoughSeconds = 1.5;
  std::vector<double> times;
  Cost total;
  constexpr double kLongEnoughAlone = 4;
  while ((times.size() < kFewestRuns && total.seconds < kLongEnoughAlone) ||
         (total.seconds < kEnoughSeconds && times.size() < kMostRuns)) {
    const Cost cost = work();
    times.push_back(cost.seconds);
    total = {total.seconds + cost.seconds, std::max(total.megabytes, cost.megabytes)};
  }
  std::sort(times.begin(), times.end());
  return {times[times.size() / 2], total.megabytes};
}

}  // namespace qipan::bench
