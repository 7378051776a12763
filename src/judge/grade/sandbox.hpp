// Where students' programs are built and run: under bubblewrap, each sees the system's programs and
// libraries, its own folder, an empty /tmp, and no network.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace qipan::judge {

namespace fs = std::filesystem;

/// The user that programs run as when the caller is root, who is exempt from the cap on processes.
inline constexpr unsigned kNobody = 65534;

struct Caps {
  unsigned seconds = 1;  ///< Of processor time; twice as much and a second more may pass in all.
  std::uint64_t memory_bytes = 0;
  std::size_t output_bytes = 0;  ///< For each of standard output, standard error and any file.
};

struct Launch {
  std::vector<std::string> words;  ///< The first is a full path.
  std::string folder;
  bool as_nobody = false;
};

struct Run {
  enum class End { Exited, Signalled, OutOfTime, TooMuchOutput };

  End end = End::Exited;
  int code = 0;  ///< Or the signal.
  std::string output{};
  std::string errors{};  ///< Only their start.
};

/// May be called from many threads. Once `cancelled`, the program is out of time. Throws `IoError`
/// if the machine cannot start a process.
Run run_capped(Launch launch, std::string_view input, const Caps& caps,
               const std::atomic<bool>& cancelled);

class Sandbox {
 public:
  /// Throws `Error` if it is `wanted` and does not work here. `secrets` are hidden even if they lie
  /// among the system's files. Once `cancelled`, every run ends at once.
  Sandbox(bool wanted, const std::vector<fs::path>& secrets, const std::atomic<bool>& cancelled);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// A compiler or interpreter that the sandbox can see. Throws `Error` if there is none.
  static std::string tool(const std::string& name);

  /// Adds a file to a student's folder, which is removed with the sandbox, and returns the folder.
  fs::path put_file(std::size_t student, const fs::path& name, std::string_view bytes) const;

  /// Runs in `folder`, which only a compiler may change.
  Run compile(const fs::path& folder, const std::vector<std::string>& words) const;
  Run run(const fs::path& folder, std::vector<std::string> words, std::string_view input,
          const Caps& caps) const;

 private:
  void prepare(const std::vector<fs::path>& secrets);
  Launch launch(const fs::path& folder, const char* binding,
                const std::vector<std::string>& words) const;

  const std::atomic<bool>& cancelled_;
  fs::path scratch_;
  std::vector<std::string> walls_;  // bubblewrap and its flags; empty without a sandbox
  bool as_nobody_ = false;
};

}  // namespace qipan::judge
