#include "core/machine.hpp"

namespace qipan {

// A page opened from a file may not share memory between workers.
unsigned usable_cores() { return 1; }

// The engine's MAXIMUM_MEMORY.
std::uint64_t usable_memory() { return std::uint64_t{1} << 31; }

// WebAssembly's memory never shrinks.
void release_freed_memory() {}

}  // namespace qipan
