#include "tile/frontier/layer.hpp"

#include <algorithm>

namespace qipan::tiling::frontier {

std::size_t Layer::lower_bound(const Word* key, std::size_t from, std::size_t to) const {
  if (from == to) return to;
  const auto is_below = [&](std::size_t index) {
    const Word* const other = record(index);
    return key_words == 1
               ? *other < *key
               : std::lexicographical_compare(other, other + key_words, key, key + key_words);
  };
  for (std::size_t count = to - from; count > 1; count -= count / 2) {
    __builtin_prefetch(record(from + count / 4));
    __builtin_prefetch(record(from + count / 2 + count / 4));
    from += is_below(from + count / 2 - 1) ? count / 2 : 0;
  }
  return is_below(from) ? from + 1 : from;
}

const Word* Layer::value_of(const Word* key) const {
  const std::size_t index = lower_bound(key, 0, size);
  if (index == size || !std::equal(key, key + key_words, record(index))) return nullptr;
  return record(index) + key_words;
}

std::array<const Word*, Layer::kSearchesAtOnce> Layer::values_of(const Word* keys) const {
  std::array<const Word*, kSearchesAtOnce> found{};
  if (key_words > 1 || size == 0) {
    for (std::size_t i = 0; i < found.size(); ++i) found[i] = value_of(keys + i * key_words);
    return found;
  }
  found.fill(record(0));
  for (std::size_t count = size; count > 1; count -= count / 2) {
    const std::size_t half = count / 2 * stride();
    for (std::size_t i = 0; i < found.size(); ++i) {
      found[i] += half * static_cast<std::size_t>(found[i][half] <= keys[i]);
    }
  }
  for (std::size_t i = 0; i < found.size(); ++i) {
    found[i] = *found[i] == keys[i] ? found[i] + 1 : nullptr;
  }
  return found;
}

std::size_t Layer::open_count() const {
  std::size_t from = 0;
  for (std::size_t to = size; from < to;) {
    const std::size_t middle = from + (to - from) / 2;
    if (is_covered(record(middle), 0)) {
      to = middle;
    } else {
      from = middle + 1;
    }
  }
  return from;
}

Layer Layer::copy() const {
  Layer twin{key_words, limbs, size, {}, seen};
  twin.buffer.grow_to(size * stride());
  std::copy_n(record(0), size * stride(), twin.record(0));
  return twin;
}

void Layer::clear_like(const Layer& other) {
  key_words = other.key_words;
  limbs = other.limbs;
  size = 0;
  seen.assign(stride(), 0);
}

void Layer::widen() {
  const std::size_t old = stride();
  buffer.grow_to(size * (old + 1));
  ++limbs;
  for (std::size_t index = size; index-- > 0;) {
    const Word* const from = buffer.data() + index * old;
    if (index > 0) std::copy_backward(from, from + old, record(index) + old);
    record(index)[old] = 0;
  }
  seen.push_back(0);
}

void Layer::survey() {
  seen.assign(stride(), 0);
  for (std::size_t index = 0; index < size; ++index) {
    for (std::size_t word = 0; word < seen.size(); ++word) seen[word] |= record(index)[word];
  }
}

}  // namespace qipan::tiling::frontier
