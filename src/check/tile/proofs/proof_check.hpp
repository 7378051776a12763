// Judges claims about all the tilings of a board: that there are none, or how many.
#pragma once

#include <cstdint>
#include <string_view>

#include "board/answers.hpp"
#include "check/tile/tile_rules.hpp"

namespace qipan::check {

/// Each returns the finding, or throws the `Rejection`, or `Stopped` if the truth is out of reach.
Message check_impossible(const TileRules& rules, ClaimedProof proof, std::uint64_t line,
                         Claims& claims, Budget& budget);
Message check_count(const TileRules& rules, std::string_view digits, std::uint64_t line,
                    Claims& claims, Budget& budget);

}  // namespace qipan::check
