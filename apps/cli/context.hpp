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

/// When an output file is kept, beyond a solved result and a refusal in JSON.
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
  void set_default_time_limit(double seconds);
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

  /// Where a result goes: after Ctrl-C, not over an old file but into a new one beside it.
  std::string result_path() const;
  /// Completes the file that was opened at that path.
  void commit(FileOutput& file, const std::string& path) const;

  /// Runs `write` on the output, keeps a file only if it is whole, and tells what went wrong.
  /// `expected` is the status if the reader leaves early.
  Status deliver(const std::function<Outcome(Output&)>& write, Status expected = Status::Solved,
                 Keep keep = Keep::IfAnswered);

  template <class Judged>
  Status deliver_verdict(const Judged& verdict) {
    const auto write_verdict = [&](Output& output) -> Outcome {
      write(verdict, output, options_);
      return {verdict.status, verdict.reason, verdict.hint};
    };
    return deliver(write_verdict, verdict.status, Keep::Verdict);
  }

 private:
  double seconds_spent() const;

  std::string output_path_;
  WriteOptions options_;
  Limits limits_;
  std::optional<std::uint64_t> seed_;
  bool quiet_;
  bool reads_standard_input_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ProgressLine progress_;
};

}  // namespace qipan::cli
