// The memory of a layer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace qipan::tiling::frontier {

using Word = std::uint64_t;

/// Unlike a vector it is never cleared, and a large one grows by remapping instead of copying.
class Buffer {
 public:
  Word* data() const { return words_.get(); }
  std::size_t capacity() const { return words_ ? words_.get_deleter().bytes / sizeof(Word) : 0; }
  std::uint64_t bytes() const { return std::uint64_t{capacity()} * sizeof(Word); }
  void grow_to(std::size_t words);

 private:
  struct Free {
    std::size_t bytes;
    void operator()(Word* words) const;
  };

  std::unique_ptr<Word, Free> words_{nullptr, Free{0}};
};

}  // namespace qipan::tiling::frontier
