// One call from Python: its options and files, its limits, and the way in and out of the
// interpreter.
#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "plain.hpp"
#include "request/request.hpp"

namespace qipan::python {

/// Becomes `MemoryError`.
struct NoRoom : Error {
  using Error::Error;
};

/// Becomes `qipan.Stopped`.
struct Unfinished : Error {
  using Error::Error;
};

/// Runs `work`, and turns the library's errors into Python's.
void speaking(Language language, const std::function<void()>& work);

/// Runs `work` without the interpreter's lock.
void unlocked(const std::function<void()>& work);

/// Once, on import.
void find_main_thread();

class Call final : public request::Request {
 public:
  /// `files` maps names to contents, and gains the files that are read. `progress` and `log` are
  /// None or functions.
  Call(std::string_view verb, const py::dict& options, py::dict files, py::object progress,
       py::object log);

  py::list notes() const;

  /// Runs `work` unlocked. Ctrl-C, or what a callback raises, stops it and is raised afterwards.
  void run(const std::function<void()>& work);

  // These are for `work`.
  Limits limits() override;
  std::function<bool()> give_up();
  /// Throws if the work was cut short by Python.
  void require_uninterrupted() const;
  bool lacks_input(const std::string& name) const override;
  std::optional<std::uint64_t> input_size(const std::string& name) const override;
  void note(const Message& remark) override { notes_.push_back(remark); }
  void note_input(const Message& line, bool omits) override;

 private:
  using Clock = std::chrono::steady_clock;

  std::unique_ptr<Input> open_bytes(const std::string& name, Role role) override;
  bool should_stop();
  void log(const Message& remark);
  void enter_python(const std::function<void()>& work);

  py::dict files_;
  py::object progress_;
  py::object log_;
  std::map<std::string, std::string_view> held_;  // within `files_`
  std::map<std::string, std::string> read_;
  std::vector<Message> notes_;
  Progress reached_;
  Clock::time_point last_look_ = Clock::now();
  std::exception_ptr raised_;
};

}  // namespace qipan::python
