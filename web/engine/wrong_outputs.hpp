// Outputs with students' usual mistakes, to show what the judge makes of them.
#pragma once

#include <string>
#include <vector>

#include "judge/preset.hpp"

namespace qipan::web {

/// On some inputs, such as a symmetric one, a mistake does no harm and its output is right.
std::vector<std::string> mistaken_outputs(const judge::Preset& preset,
                                          const std::vector<judge::Case>& cases,
                                          const Budget& budget);

}  // namespace qipan::web
