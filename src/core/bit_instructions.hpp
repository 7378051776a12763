// Compiles plain code a second time, for processors that count, find and shift bits in one step.
#pragma once

#include "core/simd.hpp"

namespace qipan::simd {

#if defined(__x86_64__) && !defined(HWY_COMPILE_ONLY_SCALAR)

template <class Body>
[[gnu::target("popcnt,lzcnt,bmi,bmi2"), gnu::flatten]] auto run_with_bit_instructions(Body body) {
  return body();
}

/// Calls `body`, in which all that is not marked `noinline` has those instructions if `allowed`
/// does. Every processor with AVX2 has them.
template <class Body>
[[gnu::always_inline]] inline auto run_at(Level allowed, Body body) {
  return allowed >= Level::Avx2 ? run_with_bit_instructions(body) : body();
}

#else

template <class Body>
auto run_at(Level /*allowed*/, Body body) {
  return body();
}

#endif

}  // namespace qipan::simd
