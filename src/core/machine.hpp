// How much of the machine this process may use.
#pragma once

#include <cstdint>

namespace qipan {

unsigned usable_cores();
/// In bytes: the least of the physical memory, the container's limit, `ulimit -v` and `ulimit -d`,
/// and less where other programs leave under two thirds of that free.
std::uint64_t usable_memory();
/// The memory that a process holds, apart from files; 0 where that is not known.
std::uint64_t memory_held_by(int process);
/// Hands freed memory back to the system. The allocator would keep it for blocks of the same sizes.
void release_freed_memory();

}  // namespace qipan
