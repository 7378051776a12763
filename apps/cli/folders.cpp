#include "folders.hpp"

#include <deque>
#include <filesystem>
#include <set>

#include "environment.hpp"
#include "messages/cli.hpp"
#include "messages/common.hpp"

namespace qipan::cli {
namespace {

using Path = std::filesystem::path;

// `weakly_canonical` alone does not follow a link to a file that is still to be made.
Path true_path(Path path) {
  constexpr int kMostLinks = 40;
  std::error_code unknown;
  for (int depth = 0; depth < kMostLinks && is_symlink(path, unknown); ++depth) {
    path = path.parent_path() / read_symlink(path, unknown);
  }
  return weakly_canonical(absolute(path, unknown), unknown);
}

class InputPaths {
 public:
  explicit InputPaths(const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) paths_.insert(true_path(input));
  }

  void require_other(const std::string& output) const {
    std::error_code unknown;
    if (output == "-" || std::filesystem::is_other(output, unknown)) return;
    const Path path = true_path(output);
    if (!path.empty() && paths_.contains(path)) throw Error(msg::output_is_input(output));
  }

 private:
  std::set<Path> paths_;
};

// Those that are still empty go again at the end.
class NewFolders {
 public:
  NewFolders() = default;
  NewFolders(const NewFolders&) = delete;
  NewFolders& operator=(const NewFolders&) = delete;
  ~NewFolders() {
    std::error_code is_in_use;
    for (const Path& folder : made_) remove(folder, is_in_use);
  }

  void make(const Path& folder) {
    std::error_code told_by_the_file;
    if (!folder.has_relative_path() || exists(folder, told_by_the_file)) return;
    make(folder.parent_path());
    if (create_directory(folder, told_by_the_file)) made_.push_front(folder);
  }

 private:
  std::deque<Path> made_;
};

}  // namespace

void require_other_files(const std::string& output, const std::vector<std::string>& inputs) {
  InputPaths(inputs).require_other(output);
}

std::vector<std::string> files_in(const std::string& folder, int depth) {
  std::vector<std::string> files;
  std::error_code told_by_the_reader;
  for (std::filesystem::recursive_directory_iterator entry(
           folder, std::filesystem::directory_options::skip_permission_denied, told_by_the_reader),
       end;
       entry != end; entry.increment(told_by_the_reader)) {
    const bool is_hidden = entry->path().filename().string().starts_with('.');
    if (is_hidden || entry.depth() == depth) entry.disable_recursion_pending();
    // A student's link is never followed, and must not be able to block the marks.
    if (!is_hidden && (depth == 0 || !entry->is_symlink(told_by_the_reader))) {
      files.push_back(entry->path());
    }
  }
  return files;
}

void write_folder(const std::string& folder, const std::vector<PackageFile>& files,
                  const std::vector<std::string>& inputs) {
  constexpr std::size_t kMostDrafts = 200;  // each is an open file, of which macOS allows 256
  const InputPaths kept(inputs);
  for (const PackageFile& file : files) kept.require_other(Path(folder) / file.path);
  NewFolders folders;
  std::deque<FileOutput> drafts;
  for (const PackageFile& file : files) {
    const Path path = Path(folder) / file.path;
    folders.make(path.parent_path());
    drafts.emplace_back(path, stop_requested).write(file.text);
    if (stop_requested()) throw IoError(msg::interrupted(), std::errc::interrupted);
    if (drafts.size() < kMostDrafts && &file != &files.back()) continue;
    for (FileOutput& draft : drafts) draft.commit();
    drafts.clear();
  }
}

}  // namespace qipan::cli
