// Inputs for a preset, beyond the public `judge_tests`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/preset.hpp"

namespace qipan::judge {

std::string input_of(const Preset& preset, const std::vector<Case>& cases);
/// Those of each of `judge_tests`.
std::vector<std::vector<Case>> test_cases(const Preset& preset, std::uint64_t seed);

/// An input that is short enough to read, and large enough to show the usual mistakes.
std::string small_input(const Preset& preset, std::uint64_t seed);

}  // namespace qipan::judge
