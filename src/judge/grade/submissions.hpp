// What each student handed in.
#pragma once

#include <filesystem>
#include <map>

#include "qipan/grade.hpp"

namespace qipan::judge {

namespace fs = std::filesystem;

enum class SourceKind { C, Cpp, Python, Header, Other };

SourceKind source_kind(const fs::path& file);

struct SourceFile {
  fs::path path;  ///< Within the student's folder.
  std::string text;
};

/// The words and signs of C or C++ without its comments, each between single spaces.
std::string spaced_code(std::string_view source);

struct Project {
  fs::path entry{};               ///< Where the program starts. Empty if there is no source.
  std::vector<fs::path> units{};  ///< The other files to compile with it.
};

/// `files` are in order of depth. The program is the one nearest the top; copies count once.
/// Throws `Error` if two are as near.
Project project_of(const std::vector<SourceFile>& files);

inline std::ptrdiff_t depth_of(const fs::path& path) {
  return std::distance(path.begin(), path.end());
}

struct Submission {
  enum class Kind { C, Cpp, Python, Program, Outputs, Unusable };

  std::string name;
  std::string feedback_file{};
  Kind kind = Kind::Unusable;
  bool has_unread_name = false;  ///< It is not UTF-8, and no encoding was named.
  Message problem{};             ///< Why it is unusable.
  fs::path outputs{};            ///< Their folder.
  /// The program's files, by the names that `project` and the sandbox know them by.
  std::map<fs::path, fs::path> files{};
  Project project{};

  bool is_run() const { return kind < Kind::Outputs; }
};

/// By name. Links are never followed, since one could lead to the answers.
std::vector<Submission> find_submissions(const fs::path& folder,
                                         const std::vector<JudgeTest>& tests,
                                         const std::string& encoding);

/// The student's output for a test, as `01.out`, `01.ans`, `01.txt`, `1.out` and so on.
std::optional<fs::path> output_file(const fs::path& folder, const std::string& test);

/// Up to `most` bytes.
std::string read_start(const fs::path& path, std::size_t most);
/// C or C++ as its compiler can read it. Visual Studio may save UTF-16; other bytes stay as they
/// are.
std::string read_source(const fs::path& path);

}  // namespace qipan::judge
