// The adapter for CBC. Its C interface cannot be interrupted, keeps global state, and may print or
// abort. So each solve runs in a forked copy of the process, which sends back its answer and is
// killed at a stop.

#include <Cbc_C_Interface.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstring>
#include <functional>
#include <numeric>
#include <string>
#include <utility>

#include "core/machine.hpp"
#include "core/shared_library.hpp"
#include "engines/integer_program.hpp"

#define CBC(function) QIPAN_LOADED(Cbc, function)

namespace qipan {
namespace {

constexpr int kMillisecondsBetweenPolls = 20;  // too short for a person to notice at Ctrl-C
constexpr double kShareOfTime = 0.9;           // leaves CBC time to notice its limit

/// What comes before the variables' values, which are a byte each.
struct Report {
  double bound = 0;
  bool optimal = false;
  bool infeasible = false;
  bool has_values = false;
};

[[noreturn]] void serve(int pipe, const std::function<std::string()>& work) {
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const int out = ::fcntl(pipe, F_DUPFD, STDERR_FILENO + 1);
  const int null = ::open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    null < 0 ? ::close(stream) : ::dup2(null, stream);
  }
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_DFL);
  try {
    const std::string bytes = work();
    for (std::size_t sent = 0; sent < bytes.size();) {
      const auto count = ::write(out, bytes.data() + sent, bytes.size() - sent);
      if (count < 0 && errno != EINTR) break;
      if (count > 0) sent += static_cast<std::size_t>(count);
    }
  } catch (...) {
    ::_exit(1);
  }
  ::_exit(0);
}

/// A child process, ended and collected when this goes.
class Child {
 public:
  explicit Child(const std::function<std::string()>& work) {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) return;
    pipe_ = ends[0];
    id_ = ::fork();
    if (id_ == 0) serve(ends[1], work);
    ::close(ends[1]);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (pipe_ >= 0) ::close(pipe_);
    if (id_ <= 0 || ::waitpid(id_, nullptr, WNOHANG) != 0) return;
    ::kill(id_, SIGKILL);
    while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  /// Exactly `size` bytes, or nothing if the child failed.
  std::optional<std::string> receive(std::size_t size, const Budget& budget) const {
    if (id_ < 0) return std::nullopt;
    std::string bytes(size, 0);
    for (std::size_t got = 0; got < size;) {
      pollfd waiting{pipe_, POLLIN, 0};
      if (::poll(&waiting, 1, kMillisecondsBetweenPolls) <= 0) {
        budget.poll();
        budget.require_memory(std::max(memory_held_by(id_), inherited_) - inherited_);
        continue;
      }
      const auto count = ::read(pipe_, bytes.data() + got, size - got);
      if (count == 0 || (count < 0 && errno != EINTR)) return std::nullopt;
      if (count > 0) got += static_cast<std::size_t>(count);
    }
    return bytes;
  }

 private:
  std::uint64_t inherited_ = memory_held_by(::getpid());
  int pipe_ = -1;
  pid_t id_ = -1;
};

}  // namespace

bool IntegerProgram::is_available() { return true; }

// The model is never freed: its process ends.
std::string IntegerProgram::run_cbc(const Options& options) const {
  const std::size_t width = gains_.size();
  std::vector<CoinBigIndex> starts(width + 1);
  for (const int variable : variables_) ++starts[static_cast<std::size_t>(variable)];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<int> rows(variables_.size());
  std::vector<double> weights(variables_.size());
  for (std::size_t row = least_.size(); row-- > 0;) {
    for (std::size_t i = starts_[row]; i < starts_[row + 1]; ++i) {
      const auto at = static_cast<std::size_t>(--starts[static_cast<std::size_t>(variables_[i])]);
      rows[at] = static_cast<int>(row);
      weights[at] = weights_[i];
    }
  }
  std::vector<double> costs(width);
  std::ranges::transform(gains_, costs.begin(), std::negate());
  const std::vector<double> ones(width, 1);
  std::vector<int> columns(width);
  std::iota(columns.begin(), columns.end(), 0);

  Cbc_Model* const model = CBC(Cbc_newModel)();
  CBC(Cbc_loadProblem)
  (model, static_cast<int>(width), static_cast<int>(least_.size()), starts.data(), rows.data(),
   weights.data(), nullptr, ones.data(), costs.data(), least_.data(), most_.data());
  for (const int column : columns) CBC(Cbc_setInteger)(model, column);
  const auto set = CBC(Cbc_setParameter);
  set(model, "log", "0");
  set(model, "timeMode", "elapsed");
  // Preprocessing that is cut short by the time limit can be reported as infeasibility.
  set(model, "preprocess", "off");
  if (options.seconds) CBC(Cbc_setMaximumSeconds)(model, *options.seconds);
  if (options.nodes) {
    const auto nodes = std::min<std::uint64_t>(*options.nodes, std::numeric_limits<int>::max());
    set(model, "maxNodes", std::to_string(nodes).c_str());
  }
  if (!options.start.empty()) {
    const std::vector<double> values(options.start.begin(), options.start.end());
    CBC(Cbc_setMIPStartI)(model, static_cast<int>(width), columns.data(), values.data());
  }
  CBC(Cbc_solve)(model);

  const double* const best = CBC(Cbc_bestSolution)(model);
  const Report report{-CBC(Cbc_getBestPossibleObjValue)(model),
                      CBC(Cbc_isProvenOptimal)(model) != 0, CBC(Cbc_isProvenInfeasible)(model) != 0,
                      best != nullptr};
  std::string bytes(sizeof report + width, 0);
  std::memcpy(bytes.data(), &report, sizeof report);
  for (std::size_t i = 0; best != nullptr && i < width; ++i) {
    bytes[sizeof report + i] = best[i] > 0.5 ? 1 : 0;
  }
  return bytes;
}

IntegerProgram::Answer IntegerProgram::solve(const Options& options, const Budget& budget) const {
  Answer answer;
  if (variables_.empty()) {
    std::vector<bool> values;
    values.reserve(gains_.size());
    for (const double gain : gains_) values.push_back(gain > 0);
    if (!allows(values)) return {std::nullopt, true, -kUnbounded};
    return {values, true, gain_of(values)};
  }
  Options given = options;
  if (allows(options.start)) {
    answer.values = options.start;
  } else {
    given.start.clear();
  }
  if (const auto left = budget.remaining().seconds) {
    given.seconds = std::min(*left * kShareOfTime, options.seconds.value_or(*left));
  }
  if (given.seconds.value_or(1) <= 0) return answer;
  load_library(Library::Cbc);  // before the fork, whose errors nobody sees

  std::optional<std::string> bytes;
  within([&] {
    budget.poll();
    budget.require_memory(4096 * least_.size() + 400 * gains_.size() + 200 * variables_.size());
    bytes = Child([&] { return run_cbc(given); }).receive(sizeof(Report) + gains_.size(), budget);
  });
  if (!bytes) return answer;
  Report report;
  std::memcpy(&report, bytes->data(), sizeof report);
  if (report.infeasible) return answer.values ? answer : Answer{std::nullopt, true, -kUnbounded};
  std::vector<bool> values(bytes->begin() + sizeof report, bytes->end());
  if (report.has_values && allows(values) &&
      (!answer.values || gain_of(values) >= gain_of(*answer.values))) {
    answer.values = std::move(values);
    answer.proved = report.optimal;
  }
  const double gain = answer.values ? gain_of(*answer.values) : -kUnbounded;
  if (answer.proved) {
    answer.bound = gain;
  } else if (std::abs(report.bound) < 1e20 && report.bound > gain + 1e-6) {
    answer.bound = report.bound;
  }
  return answer;
}

}  // namespace qipan
