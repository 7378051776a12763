#include "core/checkpoint.hpp"

#include <algorithm>
#include <vector>

#include "core/digest.hpp"
#include "core/utf8.hpp"
#include "messages/checkpoint.hpp"
#include "messages/common.hpp"

namespace qipan {
namespace {

constexpr std::string_view kMark = "qipan checkpoint ";
constexpr std::string_view kVersion = "1";

std::string checksum(std::string_view fingerprint, std::string_view stage, std::string_view state) {
  return Digest().add(fingerprint).add(stage).add(state).hex();
}

}  // namespace

CheckpointKeeper::CheckpointKeeper(const Checkpoint& checkpoint, std::string fingerprint)
    : checkpoint_(checkpoint), fingerprint_(std::move(fingerprint)) {
  if (!checkpoint.saved.empty()) open(checkpoint.saved);
  plan_next({});
}

void CheckpointKeeper::open(std::string_view saved) {
  const auto take_line = [&] {
    const std::size_t end = saved.find('\n');
    if (end == std::string_view::npos) refuse_as_damaged();
    const std::string_view line = saved.substr(0, end);
    saved.remove_prefix(end + 1);
    return line;
  };
  const auto refusal = [&](const Message& cause) {
    return Error(msg::about(checkpoint_.name, cause));
  };
  if (!saved.starts_with(kMark.substr(0, saved.size()))) throw refusal(msg::not_a_checkpoint());
  const std::string_view version = take_line().substr(kMark.size());
  if (!is_all_digits(version)) refuse_as_damaged();
  if (version != kVersion) throw refusal(msg::newer_checkpoint(excerpt(version), kVersion));
  const std::vector<std::string_view> fields = words(take_line(), " ");
  if (fields.size() != 3 || fields[2] != checksum(fields[0], fields[1], saved)) refuse_as_damaged();
  if (fields[0] != fingerprint_) throw refusal(msg::foreign_checkpoint());
  stage_ = fields[1];
  state_ = saved;
}

void CheckpointKeeper::refuse_as_damaged() const {
  throw Error(msg::about(checkpoint_.name, msg::damaged_checkpoint()));
}

bool CheckpointKeeper::is_due() {
  asked_ = Clock::now();
  return asked_ >= due_;
}

std::string CheckpointKeeper::blank_state(std::size_t bytes) {
  constexpr std::size_t kRoomForHeading = 256;
  std::string state;
  state.reserve(bytes + kRoomForHeading);
  state.resize(bytes);
  return state;
}

void CheckpointKeeper::save(std::string_view stage, std::string state) {
  if (!is_wanted()) return;
  std::string heading(kMark);
  heading.append(kVersion).append("\n").append(fingerprint_).append(" ").append(stage).append(" ");
  heading.append(checksum(fingerprint_, stage, state)).append("\n");
  checkpoint_.save(state.insert(0, heading));
  plan_next(Clock::now() - asked_);
}

void CheckpointKeeper::plan_next(Clock::duration last_cost) {
  // Early saves come sooner, so that a run that is killed young loses little too.
  constexpr double kFirstWait = 0.1;
  const std::chrono::duration<double> age = Clock::now() - start_;
  const auto least = std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(
      std::min(checkpoint_.seconds_between, std::max(kFirstWait, age.count()))));
  due_ = Clock::now() + std::max(least, 10 * last_cost);
}

}  // namespace qipan
