// A question, whichever front end it comes from.
#pragma once

#include <memory>

#include "request/arguments.hpp"

namespace qipan::request {

/// The front end says where named inputs are, how work is stopped, and where notes go.
class Request : public Arguments {
 public:
  explicit Request(Arguments arguments) : Arguments(std::move(arguments)) {}
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  virtual ~Request() = default;

  Language language() const { return has(opt::lang) ? (*this)[opt::lang] : language_of_locale(); }
  /// From the options of writing. `on_terminal` if colour is welcome there.
  WriteOptions write_options(bool on_terminal = false);

  /// With no callbacks.
  Limits given_limits() const;
  virtual Limits limits() = 0;
  /// For the search alone, where no time limit is given.
  void set_default_time_limit(double seconds) { default_seconds_ = seconds; }
  /// The seed that was given, or else a fresh one.
  virtual std::uint64_t drawn_seed();
  /// Holds what its file holds now, and replaces that in one step at each save.
  virtual Checkpoint checkpoint();
  /// Called before long work, so that a wrong format or path need not wait until its end. `trial`,
  /// if there is one, writes a blank result.
  using Trial = std::function<void(Output&, const WriteOptions&)>;
  virtual void prepare_output(const Trial& /*trial*/) {}

  /// Whether there is surely no such input. By default the name is a path.
  virtual bool lacks_input(const std::string& name) const;
  /// If that is known without reading it.
  virtual std::optional<std::uint64_t> input_size(const std::string& name) const;
  /// Part of the problem; the plan that is kept; or something of any size, such as an answer.
  enum class Role { Problem, Kept, Stream };
  /// With the encoding that was given.
  std::unique_ptr<Input> open(const std::string& name, Role role = Role::Problem);

  virtual void note(const Message& remark) = 0;
  /// Told how many cells or pieces a drawing held.
  virtual void note_reading(const Message& /*remark*/) {}
  /// The line that says what was read from a room or roster. `omits` if something that may matter
  /// was not used.
  virtual void note_input(const Message& line, bool /*omits*/) { note(line); }
  std::function<void(const Message&)> on_note() {
    return [this](const Message& remark) { note(remark); };
  }

 protected:
  virtual std::unique_ptr<Input> open_bytes(const std::string& name, Role role) = 0;

 private:
  std::optional<double> default_seconds_;
};

/// The kept plan is the one input that an output may replace, and only as a whole plan.
bool may_replace_kept_plan(const WriteOptions& options);
/// Whether `output` is a regular file, and the same as `input`.
bool would_overwrite(const std::string& output, const std::string& input);
/// Whether writing to the path would replace something.
bool holds_data(const std::string& path);

}  // namespace qipan::request
