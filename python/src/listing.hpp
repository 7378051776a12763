// The library lists by calling back, and Python asks for the next item. A thread joins the two: it
// waits whenever its short queue is full, and never touches the interpreter.
#pragma once

#include <sys/types.h>

#include <memory>

#include "answer.hpp"

namespace qipan::python {

class Listing {
 public:
  /// Of the tilings of the call's problem.
  explicit Listing(Call& call);
  /// Of a cover's steps, or a simulation's moves.
  explicit Listing(const Answer& answer);
  Listing(const Listing&) = delete;
  Listing& operator=(const Listing&) = delete;
  ~Listing();

  /// Waits for at least one item, starting the thread if need be. Empty at the end; a stop raises
  /// `qipan.Stopped` instead.
  py::list take();
  /// Ends the thread.
  void close();

 private:
  class Queue;

  std::unique_ptr<Queue> queue_;
  Language language_;
  pid_t owner_;
};

}  // namespace qipan::python
