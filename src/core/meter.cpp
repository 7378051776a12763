#include "core/meter.hpp"

namespace qipan {

void Meter::poll() {
  next_poll_ = spent_ + steps_per_poll_;
  budget_->poll(progress);
  if (reason_at_cap_ && spent_ >= cap_) throw Stopped{*reason_at_cap_, StopCause::Effort};
}

}  // namespace qipan
