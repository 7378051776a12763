// Turns a submission into something to run.
#pragma once

#include <filesystem>

#include "judge/grade/sandbox.hpp"
#include "judge/grade/submissions.hpp"
#include "judge/mistakes/theory.hpp"

namespace qipan::judge {

struct Build {
  fs::path folder{};
  std::vector<std::string> command{};  ///< Empty if the program does not compile.
  Message remark{};                    ///< Why not, or what was unusual about building it.
  std::string errors{};
  std::string warnings{};
  bool has_void_main = false;

  /// The program with its `habits` put right, if it has any and then builds. It earns no marks, and
  /// only shows whether the rest is right.
  std::vector<std::string> mended_command{};
  std::vector<Mistake> habits{};
};

/// `number` is the student's own, and `encoding` that of a Python source which is not UTF-8.
Build build(const Submission& submission, std::size_t number, const Sandbox& sandbox,
            const std::string& encoding);

/// With these, GCC and Clang of any age take the C that GCC 12 takes.
std::vector<std::string> c_flags();

}  // namespace qipan::judge
