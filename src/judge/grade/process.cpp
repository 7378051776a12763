// Runs one stranger's program under caps, and gathers what it writes.

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <utility>

#include "judge/grade/sandbox.hpp"
#include "messages/grade.hpp"

namespace qipan::judge {
namespace {

constexpr std::size_t kErrorBytesKept = std::size_t{1} << 16;
constexpr int kCannotStart = 127;

int checked(int result) {
  const int error = errno;
  if (result < 0)
    throw IoError(msg::cannot_start(std::generic_category().message(error)), std::errc{error});
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  void reset(int number = -1) {
    if (number_ >= 0) ::close(number_);
    number_ = number;
  }

 private:
  int number_;
};

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    checked(::pipe2(ends.data(), O_CLOEXEC));
    reading.reset(ends[0]);
    writing.reset(ends[1]);
  }
  Descriptor reading;
  Descriptor writing;
};

// Between fork and exec: only calls that are safe while other threads hold locks.
[[noreturn]] void become(const Launch& launch, char* const* words,
                         const std::array<int, 3>& streams, const Caps& caps) {
  constexpr rlim_t kStackBytes = rlim_t{64} << 20;
  constexpr rlim_t kOpenFiles = 64;
  const auto cap = [](auto resource, rlim_t soft, rlim_t extra = 0) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit = {std::min(soft, limit.rlim_max), std::min(soft + extra, limit.rlim_max)};
    ::setrlimit(resource, &limit);
  };
  ::setsid();
  for (int stream = 0; stream < 3; ++stream)
    ::dup2(streams[static_cast<std::size_t>(stream)], stream);
  ::closefrom(3);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  cap(RLIMIT_CPU, caps.seconds, 1);
  cap(RLIMIT_AS, caps.memory_bytes);
  cap(RLIMIT_FSIZE, caps.output_bytes);
  cap(RLIMIT_STACK, kStackBytes);
  cap(RLIMIT_NOFILE, kOpenFiles);
  cap(RLIMIT_CORE, 0);
  const bool is_ready = ::chdir(launch.folder.c_str()) == 0 &&
                        (!launch.as_nobody || (::setgroups(0, nullptr) == 0 &&
                                               ::setgid(kNobody) == 0 && ::setuid(kNobody) == 0));
  const std::array<const char*, 4> environment{"PATH=/usr/bin:/bin:/usr/local/bin", "LANG=C.UTF-8",
                                               "HOME=/tmp", nullptr};
  if (is_ready) ::execve(words[0], words, const_cast<char* const*>(environment.data()));
  ::_exit(kCannotStart);
}

bool has_ended(pid_t child) {
  siginfo_t news{};
  return ::waitid(P_PID, static_cast<id_t>(child), &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         news.si_pid != 0;
}

// Returns once the child has ended and its pipes are drained, or it has broken a cap.
Run::End gather(pid_t child, std::array<pollfd, 2> pipes, const Caps& caps,
                const std::atomic<bool>& cancelled, Run& run) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(2 * caps.seconds + 1);
  std::array<std::size_t, 2> totals{};
  std::array<char, std::size_t{1} << 16> buffer{};
  for (bool was_over = false; !cancelled && Clock::now() < deadline;
       was_over = was_over || has_ended(child)) {
    const bool is_open = pipes[0].fd >= 0 || pipes[1].fd >= 0;
    const int ready = ::poll(pipes.data(), pipes.size(), was_over ? 0 : is_open ? 20 : 1);
    if (ready == 0 && was_over) return Run::End::Exited;
    for (std::size_t i = 0; i < pipes.size() && ready > 0; ++i) {
      if (pipes[i].revents == 0) continue;
      const ssize_t count = ::read(pipes[i].fd, buffer.data(), buffer.size());
      if (count == 0) pipes[i].fd = -1;
      if (count <= 0) continue;
      if ((totals[i] += static_cast<std::size_t>(count)) > caps.output_bytes)
        return Run::End::TooMuchOutput;
      if (i == 0 || run.errors.size() < kErrorBytesKept)
        (i == 0 ? run.output : run.errors).append(buffer.data(), static_cast<std::size_t>(count));
    }
  }
  return Run::End::OutOfTime;
}

}  // namespace

Run run_capped(Launch launch, std::string_view input, const Caps& caps,
               const std::atomic<bool>& cancelled) {
  // Each run has its own copy of the input, which is no file that it could spoil for others.
  const Descriptor source(checked(::memfd_create("input", MFD_CLOEXEC)));
  for (std::string_view rest = input; !rest.empty();) {
    rest.remove_prefix(static_cast<std::size_t>(
        checked(static_cast<int>(::write(source.get(), rest.data(), rest.size())))));
  }
  ::lseek(source.get(), 0, SEEK_SET);
  Pipe output;
  Pipe errors;
  if (launch.as_nobody) {
    // So that it may open /dev/stdout, as some programs do.
    for (const int end : {output.writing.get(), errors.writing.get()})
      checked(::fchown(end, kNobody, kNobody));
  }
  std::vector<char*> words(launch.words.size() + 1);
  std::ranges::transform(launch.words, words.begin(),
                         [](std::string& word) { return word.data(); });

  const pid_t child = checked(::fork());
  if (child == 0)
    become(launch, words.data(), {source.get(), output.writing.get(), errors.writing.get()}, caps);
  output.writing.reset();
  errors.writing.reset();
  Run run;
  run.end = gather(child, {{{output.reading.get(), POLLIN, 0}, {errors.reading.get(), POLLIN, 0}}},
                   caps, cancelled, run);
  ::kill(-child, SIGKILL);
  ::kill(child, SIGKILL);
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  run.errors.resize(std::min(run.errors.size(), kErrorBytesKept));
  if (run.end != Run::End::Exited) return run;

  // Bubblewrap passes a signal on as 128 plus its number.
  constexpr int kSignalBase = 128;
  run.code = WIFSIGNALED(status) ? kSignalBase + WTERMSIG(status) : WEXITSTATUS(status);
  if (run.code > kSignalBase && run.code <= kSignalBase + SIGSYS) {
    run.code -= kSignalBase;
    run.end = run.code == SIGXCPU   ? Run::End::OutOfTime
              : run.code == SIGXFSZ ? Run::End::TooMuchOutput
                                    : Run::End::Signalled;
  }
  return run;
}

}  // namespace qipan::judge
