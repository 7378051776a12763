#include "game/placement/bits.hpp"

#include <functional>

namespace qipan::placement {
namespace {

constexpr std::size_t kWords = Wide::kWords;

template <class Operation>
Wide combined(const Wide& a, const Wide& b, Operation operation) {
  Wide result;
  for (std::size_t i = 0; i < kWords; ++i) result.words[i] = operation(a.words[i], b.words[i]);
  return result;
}

}  // namespace

Wide Wide::operator&(const Wide& other) const { return combined(*this, other, std::bit_and{}); }
Wide Wide::operator|(const Wide& other) const { return combined(*this, other, std::bit_or{}); }
Wide Wide::operator^(const Wide& other) const { return combined(*this, other, std::bit_xor{}); }
Wide Wide::operator~() const {
  return combined(*this, *this, [](Word word, Word) { return ~word; });
}

[[gnu::noinline]] Wide Wide::operator<<(int shift) const {
  const auto whole = static_cast<std::size_t>(shift / 64);
  const int part = shift % 64;
  Wide result;
  if (whole < kWords) result.words[whole] = words[0] << part;
  for (std::size_t i = whole + 1; i < kWords; ++i) {
    result.words[i] = words[i - whole] << part | words[i - whole - 1] >> 1 >> (63 - part);
  }
  return result;
}

[[gnu::noinline]] Wide Wide::operator>>(int shift) const {
  const auto whole = static_cast<std::size_t>(shift / 64);
  const int part = shift % 64;
  Wide result;
  for (std::size_t i = whole; i + 1 < kWords; ++i) {
    result.words[i - whole] = words[i] >> part | words[i + 1] << 1 << (63 - part);
  }
  if (whole < kWords) result.words[kWords - 1 - whole] = words.back() >> part;
  return result;
}

bool Wide::operator==(const Wide& other) const { return words == other.words; }
bool Wide::operator<(const Wide& other) const { return words < other.words; }

int lowest(const Wide& bits) {
  std::size_t i = 0;
  while (bits.words[i] == 0) ++i;
  return 64 * static_cast<int>(i) + lowest(bits.words[i]);
}

int highest(const Wide& bits) {
  std::size_t i = kWords - 1;
  while (bits.words[i] == 0) --i;
  return 64 * static_cast<int>(i) + highest(bits.words[i]);
}

[[gnu::noinline]] int count(const Wide& bits) {
  int sum = 0;
  for (const Word word : bits.words) sum += count(word);
  return sum;
}

[[gnu::noinline]] Wide reversed(const Wide& bits) {
  Wide result;
  for (std::size_t i = 0; i < kWords; ++i) result.words[kWords - 1 - i] = reversed(bits.words[i]);
  return result;
}

[[gnu::noinline]] Word hash(const Wide& bits) {
  Word mixed = 0;
  for (const Word word : bits.words) mixed = hash(mixed ^ word);
  return mixed;
}

Wide without_lowest(Wide bits) {
  Word& word = bits.words[static_cast<std::size_t>(lowest(bits) / 64)];
  word = without_lowest(word);
  return bits;
}

}  // namespace qipan::placement
