// Times calls and whole processes.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace qipan::bench {

struct Cost {
  double seconds = 0;
  double megabytes = 0;  ///< The peak resident size of a process; 0 for a call.
};

using Work = std::function<Cost()>;

/// In place of an exit code: 0 or 3.
inline constexpr int kSolvedOrStopped = -1;

/// From start to exit, with standard output sent to the file `output`. Throws unless it exits with
/// `code`; where that is not 0, its complaint is not shown.
Work process(std::vector<std::string> words, std::string output = "/dev/null", int code = 0);
Work call(std::function<void()> body);

/// The median time and the largest size over several runs: more of them where they are short.
Cost measure(const Work& work, double enough_seconds = 1.5);
/// The same for two, which take turns so that a slow spell of the machine falls on both.
std::pair<Cost, Cost> measure_in_turns(const Work& first, const Work& second);

/// The last few kilobytes of what a process wrote.
std::string end_of_file(const std::string& path);

}  // namespace qipan::bench
