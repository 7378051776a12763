// One run of a command: where its input, result and notes go.
#pragma once

#include <chrono>

#include "command.hpp"
#include "progress_line.hpp"
#include "request/answer.hpp"

namespace qipan::cli {

using request::Keep;

class Context final : public request::Request {
 public:
  /// Throws `Error` for an output whose ending names no format.
  Context(request::Arguments given, const Command& command);

  const WriteOptions& options() const { return options_; }
  const std::string& output_path() const { return output_path_; }
  bool writes_to_file() const { return output_path_ != "-"; }

  /// What is left of the limits, which hold for the whole run.
  Limits limits() override;
  /// A fresh one is reported.
  std::uint64_t drawn_seed() override;
  Checkpoint checkpoint() override;
  void prepare_output(const Trial& trial) override;
  void note(const Message& remark) override;
  void note_reading(const Message& remark) override;

  /// Where a result goes: after a stop, not over an old file but into a new one beside it.
  std::string result_path(Status found) const;
  /// Completes the file that was opened at that path.
  void commit(FileOutput& file, const std::string& path) const;

  /// Runs `write` on the output, keeps a file only if it is whole, and tells what went wrong.
  /// `found` is how the work before the writing ended.
  Status deliver(const std::function<Outcome(Output&)>& write, const Outcome& found = {},
                 Keep keep = Keep::IfAnswered);
  Status deliver(const request::Result& result);

 private:
  std::unique_ptr<Input> open_bytes(const std::string& path, Role role) override;
  /// A note for `--verbose` alone.
  void log(const Message& remark);
  double seconds_spent() const;
  Limits limits_for_writing(Status found);

  std::string output_path_;
  WriteOptions options_;
  bool reads_standard_input_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ProgressLine progress_;
};

}  // namespace qipan::cli
