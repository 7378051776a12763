#include "context.hpp"

#include <algorithm>
#include <filesystem>
#include <random>

#include "environment.hpp"
#include "messages/cli.hpp"
#include "messages/cli_files.hpp"
#include "request/common_flags.hpp"

namespace qipan::cli {
namespace {

bool wants_color(std::string_view when, bool on_terminal) {
  if (when == "auto") return on_terminal && color_is_welcome();
  if (when != "always" && when != "never") {
    throw Error(msg::about("--color", msg::not_a_choice(when, "auto, always, never")));
  }
  return when == "always";
}

}  // namespace

Context::Context(Arguments given, Language language)
    : Request(std::move(given)),
      output_path_(arguments().text("--output", "-")),
      seed_(given_seed(arguments())),
      quiet_(arguments().has("--quiet")),
      progress_(language, errors_go_to_terminal()) {
  const std::optional<Format> format = arguments().get("--format", parse_format);
  options_.format = format ? *format : format_for_path(output_path_);
  options_.language = arguments().get("--lang", request::parse_language).value_or(language);
  options_.summary = arguments().has("--summary");
  options_.steps = arguments().has("--steps");
  if (!writes_to_file()) options_.terminal_columns = terminal_columns();
  options_.color =
      wants_color(arguments().text("--color", "auto"), options_.terminal_columns.has_value());
  options_.on_note = on_note();

  limits_ = request::limits_from(arguments());
  limits_.should_stop = stop_requested;
  limits_.on_log = [this](const Message& remark) { log(remark); };
  if (!quiet_) {
    limits_.on_progress = [this](const Progress& progress) {
      progress_.show(progress, seconds_spent());
    };
  }
}

double Context::seconds_spent() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Limits Context::limits() {
  Limits rest = limits_;
  if (!rest.seconds) rest.seconds = default_seconds_;
  if (rest.seconds) *rest.seconds -= seconds_spent();
  return rest;
}

// What stopped a search must not also keep its best so far from being written, so that gets a
// grace: a second, or a tenth of the run if that is longer.
Limits Context::limits_for_writing(Status found) const {
  constexpr double kLeastGrace = 1;
  const double begun = seconds_spent();
  const double grace = std::max(kLeastGrace, begun / 10);
  Limits rest = limits_;
  if (rest.seconds) {
    *rest.seconds -= begun;
    if (found == Status::Stopped || *rest.seconds <= 0) {
      rest.seconds = std::max(*rest.seconds, grace);
    }
  }
  if (stop_requested()) {
    // Another Ctrl-C ends a long grace. One stop can come as two signals, as from `timeout`.
    rest.should_stop = [this, begun, grace, stops = stops_requested()] {
      return seconds_spent() - begun >= (stops_requested() == stops ? grace : kLeastGrace);
    };
  }
  return rest;
}

std::uint64_t Context::seed() {
  if (!seed_) note(msg::seed_drawn(seed_.emplace(std::random_device()())));
  return *seed_;
}

void Context::note(const Message& remark) {
  progress_.clear();
  if (!quiet_) print_error(remark.in(options_.language) + '\n');
}

void Context::note_reading(const Message& remark) {
  if (options_.format == Format::Text) note(remark);
}

void Context::log(const Message& remark) {
  if (arguments().has("--verbose")) note(remark);
}

std::unique_ptr<Input> Context::open_input(const std::string& path) {
  if (path == "-" && std::exchange(reads_standard_input_, true))
    throw Error(msg::two_standard_inputs());
  const std::filesystem::path source = path == "-" ? "/dev/stdin" : path;
  std::error_code absent;
  if (writes_to_file() && std::filesystem::is_regular_file(output_path_, absent) &&
      std::filesystem::equivalent(source, output_path_, absent)) {
    throw Error(msg::output_is_input(output_path_));
  }
  return std::make_unique<FileInput>(path, stop_requested);
}

void Context::require_writable_output() const {
  // Opening a pipe twice would end its reader's input.
  std::error_code unknown;
  if (!std::filesystem::is_other(output_path_, unknown)) const FileOutput trial(output_path_);
}

bool Context::output_holds_data() const {
  std::error_code unknown;
  return std::filesystem::is_regular_file(output_path_, unknown) &&
         !std::filesystem::is_empty(output_path_, unknown) &&
         FileOutput(output_path_).is_replacing();
}

std::string Context::result_path(Status found) const {
  if ((found != Status::Stopped && !stop_requested()) || !output_holds_data()) return output_path_;
  std::error_code unknown;
  std::filesystem::path path = output_path_;
  const std::string stem = path.stem().string() + ".stopped";
  const std::filesystem::path extension = path.extension();
  path.replace_filename(stem) += extension;
  for (int copy = 2; exists(symlink_status(path, unknown)); ++copy) {
    path.replace_filename(stem + '-' + std::to_string(copy)) += extension;
  }
  return path;
}

void Context::commit(FileOutput& file, const std::string& path) const {
  file.commit();
  if (path == output_path_) return;
  print_error(msg::written_beside(output_path_, path).in(options_.language) + '\n');
}

Status Context::deliver(const Writer& write, const Outcome& found, Keep keep) {
  // Wipes the progress line before the result lands on the same terminal.
  struct TidyOutput final : Output {
    TidyOutput(Context& owner, Output& target) : context(owner), output(target) {}
    void write(std::string_view bytes) override {
      if (context.options_.terminal_columns) context.progress_.clear();
      output.write(bytes);
    }
    Context& context;
    Output& output;
  };

  const std::string path = result_path(found.status);
  FileOutput file(path, stop_requested);
  TidyOutput output(*this, file);
  Outcome outcome;
  try {
    outcome = write(output);
  } catch (const IoError& error) {
    if (error.cause() != std::errc::broken_pipe) throw;
    return found.status;
  }
  progress_.clear();

  // A search that Ctrl-C cut short may call itself solved, but what was asked for is not written.
  const bool is_cut_short = outcome.status == Status::Solved && path != output_path_;
  if (is_cut_short) outcome = {Status::Stopped, msg::interrupted(), {}, StopCause::Interrupt};
  const bool is_no = outcome.status == Status::Impossible;
  const bool spares_file = is_no && keep != Keep::Verdict && output_holds_data();
  const bool says_no = keep == Keep::Verdict || options_.format == Format::Json ||
                       (options_.format == Format::Text && !writes_to_file());
  const bool is_told = outcome.status == Status::Solved || (is_no && says_no && !spares_file);
  // A writer that ran to its end hands back the result's own reason.
  const bool is_best_effort = keep == Keep::BestEffort && !spares_file &&
                              outcome.status == found.status &&
                              outcome.reason.id == found.reason.id;
  const bool is_kept = is_told || is_cut_short || is_best_effort;

  const auto say = [&](const Message& text) { print_error(text.in(options_.language) + '\n'); };
  if (!is_told) say(is_no ? msg::impossible(outcome.reason) : msg::stopped(outcome.reason));
  if (!outcome.hint.empty()) note(outcome.hint);
  if (is_kept) {
    commit(file, path);
  } else if (output_holds_data()) {
    say(msg::file_spared(output_path_));
  } else if (file.is_replacing()) {
    note(msg::file_untouched(output_path_));
  }
  return outcome.status;
}

}  // namespace qipan::cli
