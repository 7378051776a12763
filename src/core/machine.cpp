#include "core/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <chrono>
#include <fstream>
#include <optional>
#include <string>
#include <thread>

namespace qipan {
namespace {

// Containers and schedulers such as Slurm set their limit on a control group or one above it.
std::uint64_t within_control_groups(std::uint64_t bytes) {
  const auto lower_to = [&](const std::string& path) {
    std::ifstream file(path);
    if (std::uint64_t limit = 0; file >> limit) bytes = std::min(bytes, limit);
  };
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool is_unified = line.starts_with("0::");
    if (!is_unified && line.find(":memory:") == std::string::npos) continue;
    std::string group = line.substr(line.rfind(':') + 1) + '/';
    for (std::size_t end = 0; (end = group.rfind('/')) != std::string::npos;) {
      group.resize(end);
      lower_to(is_unified ? "/sys/fs/cgroup" + group + "/memory.max"
                          : "/sys/fs/cgroup/memory" + group + "/memory.limit_in_bytes");
    }
  }
  return bytes;
}

// From a line such as "MemAvailable:  1024 kB".
std::optional<std::uint64_t> bytes_listed(const std::string& path, std::string_view key) {
  std::ifstream file(path);
  for (std::string word; file >> word;) {
    if (std::uint64_t kilobytes = 0; word == key && file >> kilobytes) return kilobytes * 1024;
  }
  return std::nullopt;
}

std::uint64_t measure_memory() {
  std::uint64_t bytes = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
                        static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; ::getrlimit(resource, &limit) == 0) {
      bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
    }
  }
  if (const std::optional<std::uint64_t> free = bytes_listed("/proc/meminfo", "MemAvailable:")) {
    bytes = std::min(bytes, (*free + memory_held_by(::getpid())) / 2 * 3);
  }
  return within_control_groups(bytes);
}

}  // namespace

unsigned usable_cores() {
#ifdef __linux__
  // hardware_concurrency() may count cores that taskset or a scheduler has taken away.
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&cores));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

std::uint64_t usable_memory() {
  // Other programs come and go during a long run.
  thread_local std::uint64_t bytes = 0;
  thread_local std::chrono::steady_clock::time_point good_until;
  if (const auto now = std::chrono::steady_clock::now(); now >= good_until) {
    bytes = measure_memory();
    good_until = now + std::chrono::seconds(1);
  }
  return bytes;
}

std::uint64_t memory_held_by(int process) {
  return bytes_listed("/proc/" + std::to_string(process) + "/status", "RssAnon:").value_or(0);
}

void release_freed_memory() {
#ifdef __GLIBC__
  ::malloc_trim(0);
#endif
}

}  // namespace qipan
