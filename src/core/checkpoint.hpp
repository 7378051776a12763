// The envelope around a long run's saved state, and when to save.
//
//     qipan checkpoint VERSION
//     FINGERPRINT STAGE CHECKSUM
//     the stage's own bytes, to the end
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "qipan/basics.hpp"

namespace qipan {

class CheckpointKeeper {
 public:
  /// Throws `Error` unless what was saved is whole, and is for the work with this fingerprint.
  CheckpointKeeper(const Checkpoint& checkpoint, std::string fingerprint);

  /// One word that tells whose `state()` it is; empty on a fresh start.
  std::string_view stage() const { return stage_; }
  std::string_view state() const { return state_; }

  bool is_wanted() const { return static_cast<bool>(checkpoint_.save); }
  bool is_due();
  void save(std::string_view stage, std::string state);
  /// Zeros to fill with a large state. `save` then needs no second copy of it.
  static std::string blank_state(std::size_t bytes);
  /// For a state that is whole but makes no sense.
  [[noreturn]] void refuse_as_damaged() const;

 private:
  using Clock = std::chrono::steady_clock;

  void open(std::string_view saved);
  void plan_next(Clock::duration last_cost);

  const Checkpoint& checkpoint_;
  std::string fingerprint_;
  std::string_view stage_;
  std::string_view state_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point asked_ = start_;
  Clock::time_point due_;
};

}  // namespace qipan
