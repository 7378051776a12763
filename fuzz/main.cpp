// libFuzzer's entry points. QIPAN_FUZZ names the target, and QIPAN_SEEDS a folder for its seeds.

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "harness.hpp"

namespace {

const qipan::fuzz::Target* chosen = nullptr;

void write_seeds(const std::string& folder) {
  int count = 0;
  for (std::size_t reader = 0; reader < chosen->readers.size(); ++reader) {
    for (const std::string& seed : chosen->seeds_of(reader)) {
      std::ofstream(folder + "/seed-" + std::to_string(++count), std::ios::binary) << seed;
    }
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* const name = std::getenv("QIPAN_FUZZ");
  for (const qipan::fuzz::Target& target : qipan::fuzz::targets()) {
    if (name == nullptr) std::puts(std::string(target.name).c_str());
    if (name != nullptr && target.name == name) chosen = &target;
  }
  if (chosen == nullptr) std::exit(name == nullptr ? 0 : 2);
  if (const char* const folder = std::getenv("QIPAN_SEEDS")) write_seeds(folder);
  // `ulimit -t` then ends a run in good order.
  std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

// NOLINTEND(readability-identifier-naming)
