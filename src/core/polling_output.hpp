// Lets a writer that knows nothing of limits be stopped between its writes.
#pragma once

#include <cstddef>

#include "core/budget.hpp"
#include "qipan/stream.hpp"

namespace qipan {

class PollingOutput final : public Output {
 public:
  PollingOutput(Output& output, const Budget& budget) : output_(output), budget_(budget) {}

  void write(std::string_view bytes) override {
    constexpr std::size_t kBytesPerPoll = std::size_t{1} << 14;
    unpolled_ += bytes.size();
    if (unpolled_ >= kBytesPerPoll) {
      unpolled_ = 0;
      budget_.poll();
    }
    output_.write(bytes);
  }

 private:
  Output& output_;
  const Budget& budget_;
  std::size_t unpolled_ = 0;
};

}  // namespace qipan
