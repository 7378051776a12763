#include "request/seat_check.hpp"

namespace qipan::request {

Verdict check_seating(const SeatRequest& problem, Input& answer, const Limits& limits) {
  return std::visit([&](const auto& asked) { return check_seat(asked, answer, limits); }, problem);
}

}  // namespace qipan::request
