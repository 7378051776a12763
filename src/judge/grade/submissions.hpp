// What each student handed in.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/grade/sources.hpp"
#include "qipan/grade.hpp"

namespace qipan::judge {

struct Submission {
  enum class Kind { C, Cpp, Python, Program, Outputs, Unusable };

  std::string name;
  std::string feedback_file{};
  Kind kind = Kind::Unusable;
  bool has_unread_name = false;     ///< It is not UTF-8, and no encoding was named.
  Message problem{};                ///< Why it is unusable.
  std::filesystem::path outputs{};  ///< Their folder.
  /// The program's files, by the names that `project` and the sandbox know them by.
  std::map<std::filesystem::path, std::filesystem::path> files{};
  Project project{};

  bool is_run() const { return kind < Kind::Outputs; }
};

/// By name. Links are never followed, since one could lead to the answers.
std::vector<Submission> find_submissions(const std::filesystem::path& folder,
                                         const std::vector<JudgeTest>& tests,
                                         const std::string& encoding);

/// The student's output for a test, as `01.out`, `01.ans`, `01.txt`, `1.out` and so on.
std::optional<std::filesystem::path> output_file(const std::filesystem::path& folder,
                                                 const std::string& test);

/// Up to `most` bytes.
std::string read_start(const std::filesystem::path& path, std::size_t most);
/// C or C++ as its compiler can read it. Visual Studio may save UTF-16; other bytes stay as they
/// are.
std::string read_source(const std::filesystem::path& path);

}  // namespace qipan::judge
