// Which of a student's files make up the program.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace qipan::judge {

enum class SourceKind { C, Cpp, Python, Header, Other };

SourceKind source_kind(const std::filesystem::path& file);

struct SourceFile {
  std::filesystem::path path;  ///< Within the student's folder.
  std::string text;
};

/// The words and signs of C or C++ without its comments, each between single spaces.
std::string spaced_code(std::string_view source);

struct Project {
  std::filesystem::path entry{};  ///< Where the program starts. Empty if there is no source.
  std::vector<std::filesystem::path> units{};  ///< The other files to compile with it.
};

/// `files` are in order of depth. The program is the one nearest the top; copies count once.
/// Throws `Error` if two are as near.
Project project_of(const std::vector<SourceFile>& files);

inline std::ptrdiff_t depth_of(const std::filesystem::path& path) {
  return std::distance(path.begin(), path.end());
}

}  // namespace qipan::judge
