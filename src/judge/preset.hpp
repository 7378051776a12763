// A preset is one judge's format around the shared solvers and referee: a file in presets/.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/kernel/contest/cases.hpp"
#include "core/budget.hpp"
#include "qipan/judge.hpp"

namespace qipan::judge {

using referee::Case;
using Layout = referee::Format;

struct Preset {
  Preset(std::string_view name, std::string_view description, referee::Description keys);

  std::string_view text;
  JudgePreset about;
  Layout layout;
  // What only writing needs.
  std::int64_t most_cases;
  bool is_one_line;
  bool is_quoted;
  bool has_tabs;
  // What only solving needs.
  std::string game;
  bool is_ring;
};

/// By name.
const std::vector<Preset>& presets();
const Preset& preset_called(std::string_view name);

/// Throws `Error` for a broken input.
std::vector<Case> read_cases(const Preset& preset, const std::string& input,
                             const std::string& name);
/// The file's name, the line and the fault.
Message describe(const referee::Ruling& ruling, const std::string& name);

}  // namespace qipan::judge
