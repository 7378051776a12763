// The progress of a long run, on standard error.
#pragma once

#include "pace.hpp"
#include "qipan/basics.hpp"

namespace qipan::cli {

/// A terminal gets one line that is redrawn; a log gets a new line ever less often.
class ProgressLine {
 public:
  ProgressLine(Language language, bool on_terminal)
      : language_(language), on_terminal_(on_terminal) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// `now` is in seconds since the run began.
  void show(const Progress& progress, double now);
  void clear();

 private:
  Message describe(double share, double now);

  Language language_;
  bool on_terminal_;
  bool is_shown_ = false;
  double next_ = 1;
  double shown_share_ = 0;
  Pace pace_;
};

}  // namespace qipan::cli
