// Times calls and whole processes.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace qipan::bench {

struct Cost {
  double seconds = 0;
  double megabytes = 0;  ///< The peak resident size of a process; 0 for a call.
};

using Work = std::function<Cost()>;

/// From start to exit, with standard output sent to the file `output`. Throws unless it exits with
/// `code`; where that is not 0, its complaint is not shown.
Work process(std::vector<std::string> words, std::string output = "/dev/null", int code = 0);
Work call(std::function<void()> body);

/// The median time and the largest size over several runs: more of them where they are short.
Cost measure(const Work& work);

}  // namespace qipan::bench
