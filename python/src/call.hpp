// One call from Python: its words and files, its limits, and the way in and out of the interpreter.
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
  /// `words` maps flags to lists. `files` maps names to contents, and gains the files that are
  /// read. `progress` and `log` are None or functions.
  Call(const py::dict& words, py::dict files, py::object progress, py::object log);

  Language language() const { return language_; }
  /// Those of `--pieces` that came as cells rather than as words.
  const std::vector<Piece>& drawn_pieces() const { return drawn_pieces_; }
  py::list notes() const;

  /// Runs `work` unlocked. Ctrl-C, or what a callback raises, stops it and is raised afterwards.
  void run(const std::function<void()>& work);

  // These are for `work`.
  Limits limits(std::optional<double> default_seconds = {});
  std::function<bool()> give_up();
  /// Throws if the work was cut short by Python.
  void require_uninterrupted() const;
  /// Keeps no copy, so that an answer of any size is streamed.
  std::unique_ptr<Input> stream_input(const std::string& name);
  std::unique_ptr<Input> open_input(const std::string& name) override;
  bool lacks_input(const std::string& name) const override;
  std::optional<std::uint64_t> input_size(const std::string& name) const override;
  void note(const Message& remark) override { notes_.push_back(remark); }
  void note_input(const Message& line, bool omits) override;

 private:
  using Clock = std::chrono::steady_clock;

  bool should_stop();
  void log(const Message& remark);
  void enter_python(const std::function<void()>& work);

  py::dict words_;  // owns the names of the arguments
  py::dict files_;
  py::object progress_;
  py::object log_;
  Language language_;
  std::vector<Piece> drawn_pieces_;
  std::map<std::string, std::string_view> held_;  // within `files_`
  std::map<std::string, std::string> read_;
  std::vector<Message> notes_;
  Progress reached_;
  Clock::time_point last_look_ = Clock::now();
  std::exception_ptr raised_;
};

}  // namespace qipan::python
