// One run of a command: the common flags, and where its input, result and notes go.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "command.hpp"
#include "progress_line.hpp"
#include "qipan/stream.hpp"
#include "request/request.hpp"

namespace qipan::cli {

/// What else is worth a file, beyond a solved result and a refusal in JSON. Only a solved result
/// or a verdict replaces one.
enum class Keep {
  IfAnswered,
  BestEffort,  ///< It holds the best so far, or a proof's picture; the outcome is told as well.
  Verdict,     ///< It tells the outcome itself.
};

class Context final : public request::Request {
 public:
  /// Throws `Error` for a bad common flag.
  Context(Arguments given, Language language);

  const WriteOptions& options() const { return options_; }
  const std::string& output_path() const { return output_path_; }
  bool writes_to_file() const { return output_path_ != "-"; }

  /// What is left of the limits, which hold for the whole run.
  Limits limits();
  /// For the search alone, where no `--time-limit` is given.
  void set_default_time_limit(double seconds) { default_seconds_ = seconds; }
  /// `--seed`, or a fresh one that is reported.
  std::uint64_t seed();
  std::uint64_t seed_or_zero() const { return seed_.value_or(0); }
  void note(const Message& remark) override;
  void note_reading(const Message& remark) override;
  /// A note for `--verbose` alone.
  void log(const Message& remark);

  std::unique_ptr<Input> open_input(const std::string& path) override;
  /// Throws now what would otherwise come up only after the work.
  void require_writable_output() const;

  /// Where a result goes: after a stop, not over an old file but into a new one beside it.
  std::string result_path(Status found) const;
  /// Completes the file that was opened at that path.
  void commit(FileOutput& file, const std::string& path) const;

  using Writer = std::function<Outcome(Output&)>;
  /// Runs `write` on the output, keeps a file only if it is whole, and tells what went wrong.
  /// `found` is how the work before the writing ended.
  Status deliver(const Writer& write, const Outcome& found, Keep keep);
  Status deliver(const Writer& write, Status found = Status::Solved) {
    return deliver(write, {found}, Keep::IfAnswered);
  }

  /// For a result that can take long to write, and so is held to the limits that were given.
  template <class Result>
  Status deliver_result(const Result& result, Keep keep = Keep::IfAnswered) {
    const auto write_result = [&](Output& output) {
      return write(result, output, options_, limits_for_writing(result.status));
    };
    return deliver(write_result, result, keep);
  }

  template <class Judged>
  Status deliver_verdict(const Judged& verdict) {
    const auto write_verdict = [&](Output& output) -> Outcome {
      write(verdict, output, options_);
      return {verdict.status, verdict.reason, verdict.hint};
    };
    return deliver(write_verdict, {verdict.status}, Keep::Verdict);
  }

 private:
  double seconds_spent() const;
  Limits limits_for_writing(Status found) const;
  bool output_holds_data() const;

  std::string output_path_;
  WriteOptions options_;
  Limits limits_;
  std::optional<double> default_seconds_;
  std::optional<std::uint64_t> seed_;
  bool quiet_;
  bool reads_standard_input_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ProgressLine progress_;
};

}  // namespace qipan::cli
