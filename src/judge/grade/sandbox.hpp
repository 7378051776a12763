// Where students' programs are built and run: under bubblewrap, each sees the system's programs and
// libraries, its own folder, an empty /tmp, and no network.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/grade/process.hpp"

namespace qipan::judge {

class Sandbox {
 public:
  /// Throws `Error` if it is `wanted` and does not work here. `secrets` are hidden even if they lie
  /// among the system's files. Once `cancelled`, every run ends at once.
  Sandbox(bool wanted, const std::vector<std::filesystem::path>& secrets,
          const std::atomic<bool>& cancelled);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// A compiler or interpreter that the sandbox can see. Throws `Error` if there is none.
  static std::string tool(const std::string& name);

  /// Adds a file to a student's folder, which is removed with the sandbox, and returns the folder.
  std::filesystem::path put_file(std::size_t student, const std::filesystem::path& name,
                                 std::string_view bytes) const;

  /// Runs in `folder`, which only a compiler may change.
  Run compile(const std::filesystem::path& folder, const std::vector<std::string>& words) const;
  Run run(const std::filesystem::path& folder, const std::vector<std::string>& words,
          std::string_view input, const Caps& caps) const;

 private:
  void prepare(const std::vector<std::filesystem::path>& secrets);
  Launch launch(const std::filesystem::path& folder, const char* binding,
                const std::vector<std::string>& words) const;

  const std::atomic<bool>& cancelled_;
  std::filesystem::path scratch_;
  std::vector<std::string> walls_;  // bubblewrap and its flags; empty without a sandbox
  bool as_nobody_ = false;
};

}  // namespace qipan::judge
