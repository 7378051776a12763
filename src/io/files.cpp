// Files, pipes and devices.
//
// A regular file is written as a draft beside it and renamed over it when whole. On Linux the draft
// has no name until then, so even a kill leaves nothing behind.

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <filesystem>

#include "messages/common.hpp"
#include "qipan/stream.hpp"

namespace qipan {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kNewFileMode = 0666;  // less the umask

Message cause_of(int error) {
  switch (error) {
    case ENOENT:
      return msg::no_such_file();
    case EACCES:
      return msg::no_permission();
    case EISDIR:
      return msg::is_folder();
    case ENOSPC:
      return msg::disk_full();
    case EINTR:
      return msg::interrupted();
    default:
      return msg::argument(std::generic_category().message(error));
  }
}

bool is_ready(int descriptor, short event, int milliseconds) {
  pollfd request{descriptor, event, 0};
  return ::poll(&request, 1, milliseconds) > 0;
}

// Writing through a link must change the file that it names, which may not exist yet.
fs::path behind_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code not_a_link;
  for (int depth = 0; depth < kMostLinks; ++depth) {
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

// Calls `create` with unused names beside `target` until one is free. Empty, with errno, on
// failure.
std::string claim_draft_name(const fs::path& target,
                             const std::function<bool(const char*)>& create) {
  static std::atomic<unsigned> serial{0};
  while (true) {
    const std::string name =
        ".qipan-" + std::to_string(::getpid()) + "-" + std::to_string(serial++);
    std::string draft = target.parent_path() / name;
    if (create(draft.c_str())) return draft;
    if (errno != EEXIST) return {};
  }
}

std::string path_of_descriptor(int descriptor) {
  return "/proc/self/fd/" + std::to_string(descriptor);
}

}  // namespace

FileInput::FileInput(std::string path, std::function<bool()> give_up)
    : path_(std::move(path)), give_up_(std::move(give_up)) {
  if (path_ == "-") return;
  descriptor_ = ::open(path_.c_str(), O_RDONLY | O_CLOEXEC);
  if (const int error = errno; descriptor_ < 0) {
    throw IoError(msg::cannot_read(path_, cause_of(error)), std::errc{error});
  }
}

FileInput::~FileInput() {
  if (path_ != "-") ::close(descriptor_);
}

std::string FileInput::name() const { return path_ == "-" ? "<stdin>" : path_; }

std::size_t FileInput::read(std::span<char> buffer) {
  while (true) {
    const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    int error = errno;
    if (error == EAGAIN) {
      if (is_ready(descriptor_, POLLIN, -1)) continue;
      error = EINTR;
    }
    if (error != EINTR || (give_up_ && give_up_())) {
      throw IoError(msg::cannot_read(name(), cause_of(error)), std::errc{error});
    }
  }
}

FileOutput::FileOutput(std::string path, std::function<bool()> give_up)
    : path_(std::move(path)), give_up_(std::move(give_up)) {
  // These may lead to a regular file that the shell opened, perhaps to append to.
  if (path_ == "-" || path_ == "/dev/stdout" || path_ == "/dev/stderr") {
    descriptor_ = path_ == "/dev/stderr" ? STDERR_FILENO : STDOUT_FILENO;
    owns_descriptor_ = false;
    return;
  }
  struct stat old {};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  if (!exists && (errno != ENOENT || path_.empty())) fail(errno);
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail(errno);
    return;
  }
  if (exists && ::access(path_.c_str(), W_OK) != 0) fail(errno);
  target_ = behind_links(path_);
  open_draft();
  if (!exists) return;
  // Only root may give a file away; others keep at least its group.
  if (::fchown(descriptor_, old.st_uid, old.st_gid) != 0) {
    [[maybe_unused]] const int refused = ::fchown(descriptor_, ::geteuid(), old.st_gid);
  }
  ::fchmod(descriptor_, old.st_mode & 0777);
}

void FileOutput::open_draft() {
#ifdef O_TMPFILE
  const fs::path folder = fs::path(target_).parent_path() / ".";
  descriptor_ = ::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode);
  if (descriptor_ >= 0) {
    if (::access(path_of_descriptor(descriptor_).c_str(), F_OK) == 0) return;
    ::close(descriptor_);  // without /proc it could never be given a name
  }
#endif
  draft_ = claim_draft_name(target_, [&](const char* name) {
    descriptor_ = ::open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode);
    return descriptor_ >= 0;
  });
  if (draft_.empty()) fail(errno);
}

FileOutput::~FileOutput() {
  if (owns_descriptor_) ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void FileOutput::fail(int error) const {
  throw IoError(msg::cannot_write(path_ == "-" ? "<stdout>" : path_, cause_of(error)),
                std::errc{error});
}

void FileOutput::write(std::string_view bytes) {
  // A reader that is still reading gets the rest, so that stopped JSON can be closed.
  constexpr int kPatienceMilliseconds = 250;
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      is_ready(descriptor_, POLLOUT, kPatienceMilliseconds);
    } else if (errno != EINTR) {
      fail(errno);
    }
    if (!bytes.empty() && give_up_ && give_up_() &&
        !is_ready(descriptor_, POLLOUT, kPatienceMilliseconds)) {
      fail(EINTR);
    }
  }
}

void FileOutput::commit() {
  if (target_.empty()) return;
  // Waiting for the disk is only worth it when a power cut could cost an older file.
  const bool replaces = ::access(target_.c_str(), F_OK) == 0;
  if (replaces && ::fdatasync(descriptor_) != 0 && errno != EINVAL) fail(errno);
  if (draft_.empty()) {
    const std::string unnamed = path_of_descriptor(descriptor_);
    draft_ = claim_draft_name(target_, [&](const char* name) {
      return ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
    if (draft_.empty()) fail(errno);
  }
  // Network file systems report a full disk as late as this.
  owns_descriptor_ = false;
  if (::close(std::exchange(descriptor_, -1)) != 0) fail(errno);
  if (::rename(draft_.c_str(), target_.c_str()) != 0) fail(errno);
  draft_.clear();
  target_.clear();
}

}  // namespace qipan
