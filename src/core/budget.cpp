#include "core/budget.hpp"

#include "core/machine.hpp"
#include "core/progress.hpp"
#include "messages/common.hpp"

namespace qipan {
namespace {

// Rounded up, so that it would do as the limit.
std::string in_units(std::uint64_t bytes) {
  constexpr std::uint64_t kMostUnits = 9999;
  std::string_view prefixes = "KMGT";
  for (;; prefixes.remove_prefix(1)) {
    bytes = bytes / 1024 + (bytes % 1024 != 0 ? 1 : 0);
    if (bytes <= kMostUnits || prefixes.size() == 1) {
      return std::to_string(bytes) + ' ' + prefixes.front() + "iB";
    }
  }
}

}  // namespace

void pass_on_stop(const Outcome& outcome) {
  if (outcome.status == Status::Stopped) throw Stopped{outcome.reason, outcome.cause};
}

Budget::Budget(Limits limits) : limits_(std::move(limits)) {
  limits_.on_progress = never_back(std::move(limits_.on_progress));
}

unsigned Budget::threads() const { return limits_.threads != 0 ? limits_.threads : usable_cores(); }

double Budget::seconds_spent() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Limits Budget::remaining() const {
  Limits rest = limits_;
  if (rest.seconds) *rest.seconds -= seconds_spent();
  return rest;
}

void Budget::poll(Progress progress) const {
  if (limits_.on_progress) limits_.on_progress(progress);
  if (limits_.should_stop && limits_.should_stop())
    throw Stopped{msg::interrupted(), StopCause::Interrupt};
  if (limits_.seconds && seconds_spent() >= *limits_.seconds)
    throw Stopped{msg::out_of_time(), StopCause::Time};
}

bool Budget::allows_memory(std::uint64_t bytes) const {
  constexpr std::uint64_t kAlwaysThere = std::uint64_t{1} << 25;  // spares short runs the asking
  if (limits_.memory_bytes) return bytes <= *limits_.memory_bytes;
  return bytes <= kAlwaysThere || bytes <= usable_memory() / 2;
}

void Budget::require_memory(std::uint64_t bytes) const {
  if (!allows_memory(bytes)) throw Stopped{msg::out_of_memory(in_units(bytes)), StopCause::Memory};
}

}  // namespace qipan
