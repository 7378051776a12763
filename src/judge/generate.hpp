// Inputs for a preset, beyond the public `judge_tests`.
#pragma once

#include <cstdint>
#include <string>

#include "judge/preset.hpp"

namespace qipan::judge {

/// One that is short enough to read, and large enough to show the usual mistakes.
std::string small_input(const Preset& preset, std::uint64_t seed);

}  // namespace qipan::judge
