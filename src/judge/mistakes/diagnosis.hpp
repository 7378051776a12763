// Finds the mistake behind one program's outputs, by striking out each theory that any of their
// cases refutes.
#pragma once

#include <optional>
#include <vector>

#include "judge/mistakes/theory.hpp"

namespace qipan::judge {

class Diagnosis {
 public:
  explicit Diagnosis(const Preset& preset);

  /// Whether any theory still stands, so that more evidence matters.
  bool is_open() const { return !suspects_.empty(); }
  void weigh(const Clues& clues);

  /// What a wrong case has shown and none has refuted. If several fit, the explanation gives each.
  std::optional<Mistake> mistake() const;

 private:
  struct Suspect {
    Theory theory;
    Mistake shown{};  // by the first wrong case that speaks for it
  };

  std::vector<Suspect> suspects_;
  std::size_t cases_ = 0;
};

}  // namespace qipan::judge
