// A question in the words of the command line, whichever front end it comes from.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "qipan/stream.hpp"
#include "request/arguments.hpp"

namespace qipan::request {

/// The front end says where named inputs are, and where notes go.
class Request {
 public:
  /// Throws `Error` for an `--encoding` or `--hidden-rows` that is not known.
  explicit Request(Arguments arguments);
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  virtual ~Request() = default;

  const Arguments& arguments() const { return arguments_; }
  const Reading& reading() const { return reading_; }

  /// Whether there is surely no such input. By default the name is a path.
  virtual bool lacks_input(const std::string& name) const;
  /// If that is known without reading it.
  virtual std::optional<std::uint64_t> input_size(const std::string& name) const;
  virtual std::unique_ptr<Input> open_input(const std::string& name) = 0;
  /// What every reader of text or tables is given: the input, with `reading()` set.
  std::unique_ptr<Input> open_text(const std::string& name) { return as_text(open_input(name)); }
  std::unique_ptr<Input> as_text(std::unique_ptr<Input> input) const;

  virtual void note(const Message& remark) = 0;
  /// Told how many cells or pieces a drawing held.
  virtual void note_reading(const Message& /*remark*/) {}
  /// The line that says what was read from a room or roster. `omits` if something that may matter
  /// was not used.
  virtual void note_input(const Message& line, bool /*omits*/) { note(line); }
  std::function<void(const Message&)> on_note() {
    return [this](const Message& remark) { note(remark); };
  }

 private:
  Arguments arguments_;
  Reading reading_;
};

/// `--seed`, if given.
std::optional<std::uint64_t> given_seed(const Arguments& arguments);

}  // namespace qipan::request
