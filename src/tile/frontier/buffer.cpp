#include "tile/frontier/buffer.hpp"

#include <cstdlib>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace qipan::tiling::frontier {
namespace {

#ifdef __linux__
// Once malloc has freed a large block it keeps such blocks in its heap, where each that grows
// leaves a hole that no memory limit counts.
constexpr std::size_t kLeastMapped = std::size_t{1} << 20;
#endif

// As realloc.
void* regrown(void* old, [[maybe_unused]] std::size_t old_bytes, std::size_t bytes) {
#ifdef __linux__
  if (bytes >= kLeastMapped) {
    const bool is_mapped = old_bytes >= kLeastMapped;
    void* const grown = is_mapped ? ::mremap(old, old_bytes, bytes, MREMAP_MAYMOVE)
                                  : ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                                           MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (grown == MAP_FAILED) return nullptr;  // NOLINT(performance-no-int-to-ptr): the system's own
    if (!is_mapped && old != nullptr) {
      std::memcpy(grown, old, old_bytes);
      std::free(old);
    }
    return grown;
  }
#endif
  return std::realloc(old, bytes);
}

}  // namespace

void Buffer::Free::operator()(Word* words) const {
#ifdef __linux__
  if (bytes >= kLeastMapped) {
    ::munmap(words, bytes);
    return;
  }
#endif
  std::free(words);
}

void Buffer::grow_to(std::size_t words) {
  if (words <= capacity()) return;
  const std::size_t old_bytes = capacity() * sizeof(Word);
  Word* const old = words_.release();
  auto* const grown = static_cast<Word*>(regrown(old, old_bytes, words * sizeof(Word)));
  words_.reset(grown != nullptr ? grown : old);
  if (grown == nullptr) throw std::bad_alloc();
  words_.get_deleter().bytes = words * sizeof(Word);
}

}  // namespace qipan::tiling::frontier
