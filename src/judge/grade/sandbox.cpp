#include "judge/grade/sandbox.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "core/utf8.hpp"
#include "messages/grade.hpp"
#include "qipan/stream.hpp"

namespace qipan::judge {
namespace {

constexpr Caps kCompilerCaps{30, std::uint64_t{2} << 30, std::size_t{64} << 20};

std::string find_program(const std::string& name, std::string_view folders) {
  for (const std::string_view folder : words(folders, ":")) {
    std::string path = fs::absolute(fs::path(folder) / name);
    if (::access(path.c_str(), X_OK) == 0) return path;
  }
  return {};
}

}  // namespace

Sandbox::Sandbox(bool wanted, const std::vector<fs::path>& secrets,
                 const std::atomic<bool>& cancelled)
    : cancelled_(cancelled), as_nobody_(wanted && ::geteuid() == 0) {
  std::string pattern = fs::absolute(fs::temp_directory_path() / "qipan-grade-XXXXXX");
  if (::mkdtemp(pattern.data()) == nullptr)
    throw Error(msg::cannot_start(std::generic_category().message(errno)));
  scratch_ = pattern;
  try {
    if (as_nobody_) fs::permissions(scratch_, fs::perms::others_exec, fs::perm_options::add);
    if (wanted) prepare(secrets);
  } catch (...) {
    fs::remove_all(scratch_);
    throw;
  }
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(scratch_, ignored);
}

void Sandbox::prepare(const std::vector<fs::path>& secrets) {
  const char* const folders = std::getenv("PATH");
  const std::string program = find_program("bwrap", folders != nullptr ? folders : "");
  if (program.empty()) throw Error(msg::no_sandbox());
  walls_ = {program, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"};
  const auto add = [&](std::initializer_list<std::string> flags) {
    walls_.insert(walls_.end(), flags);
  };
  for (const char* const path :
       {"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
    if (fs::is_symlink(path)) {
      add({"--symlink", fs::read_symlink(path), path});
    } else {
      add({"--ro-bind-try", path, path});
    }
  }
  for (const fs::path& secret : secrets) {
    std::error_code absent;
    const std::string path = fs::canonical(secret, absent);
    if (!path.starts_with("/usr/")) continue;
    if (fs::is_directory(path)) {
      add({"--tmpfs", path, "--remount-ro", path});
    } else {
      add({"--ro-bind", "/dev/null", path});
    }
  }
  add({"--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--size",
       std::to_string(kCompilerCaps.output_bytes), "--tmpfs", "/tmp"});
  const Run trial = run(put_file(SIZE_MAX, "trial", ""), {tool("true")}, "", kCompilerCaps);
  if (trial.end != Run::End::Exited || trial.code != 0)
    throw Error(msg::sandbox_fails(trim(trial.errors)));
}

std::string Sandbox::tool(const std::string& name) {
  std::string path = find_program(name, "/usr/bin:/bin:/usr/local/bin");
  if (path.empty()) throw Error(msg::no_tool(name));
  return path;
}

fs::path Sandbox::put_file(std::size_t student, const fs::path& name,
                           std::string_view bytes) const {
  fs::path folder = scratch_ / std::to_string(student);
  fs::create_directories((folder / name).parent_path());
  FileOutput file(folder / name);
  file.write(bytes);
  file.commit();
  for (fs::path path = folder / name; path != scratch_; path = path.parent_path()) {
    fs::permissions(path, fs::perms::owner_all);
    if (as_nobody_ && ::chown(path.c_str(), kNobody, kNobody) != 0)
      throw Error(msg::cannot_start(std::generic_category().message(errno)));
  }
  return folder;
}

Launch Sandbox::launch(const fs::path& folder, const char* binding,
                       const std::vector<std::string>& words) const {
  Launch launch{walls_, folder, as_nobody_};
  if (!walls_.empty()) {
    launch.words.insert(launch.words.end(), {binding, folder, "/submission", "--remount-ro", "/",
                                             "--chdir", "/submission", "--"});
  }
  launch.words.insert(launch.words.end(), words.begin(), words.end());
  return launch;
}

Run Sandbox::compile(const fs::path& folder, const std::vector<std::string>& words) const {
  return run_capped(launch(folder, "--bind", words), "", kCompilerCaps, cancelled_);
}

Run Sandbox::run(const fs::path& folder, std::vector<std::string> words, std::string_view input,
                 const Caps& caps) const {
  // Set inside, the cap counts the sandbox's own processes, and not all of the user's.
  if (!walls_.empty()) words.insert(words.begin(), {tool("prlimit"), "--nproc=8", "--"});
  return run_capped(launch(folder, "--ro-bind", words), input, caps, cancelled_);
}

}  // namespace qipan::judge
