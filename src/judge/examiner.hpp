// One test, ready to judge any number of outputs, on any threads.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/preset.hpp"

namespace qipan::judge {

class Examiner {
 public:
  /// Throws `Error` for a broken input.
  Examiner(const Preset& preset, const std::string& input, const std::string& name,
           const Budget& budget);

  /// Throws `Error` unless someone else's answer is empty or right.
  void require_right(const std::string& answer, const std::string& name,
                     const Budget& budget) const;

  /// Only under `explains` does it look for the mistake, and draw the fault.
  JudgeVerdict judge(const std::string& output, const std::string& name, bool explains,
                     const Budget& budget) const;

  /// The case with the fault, or else the first, as `overview_of` draws it. Nothing without cases.
  std::optional<JudgeFigure> overview(const std::string& output, const Budget& budget) const;

  /// Whether an output is only one winner, which says little about the mistake behind it.
  bool is_one_bit() const {
    return preset_.layout.answer == Layout::Answer::Winner && cases_.size() == 1;
  }

 private:
  const Preset& preset_;
  std::vector<Case> cases_;
  std::string answer_;  // empty where any cover does
};

}  // namespace qipan::judge
