// An exception must not pass through another's library, so a callback's waits until that returns.
#pragma once

#include <exception>
#include <utility>

namespace qipan {

class HeldException {
 public:
  /// Runs `work` unless an exception is held already. False if one is held afterwards.
  template <class Work>
  bool attempt(Work work) noexcept {
    try {
      if (!held_) work();
    } catch (...) {
      held_ = std::current_exception();
    }
    return !held_;
  }

  void rethrow() {
    if (held_) std::rethrow_exception(std::exchange(held_, nullptr));
  }

 private:
  std::exception_ptr held_;
};

}  // namespace qipan
