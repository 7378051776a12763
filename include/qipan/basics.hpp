// What every part of qipan shares: messages, errors, outcomes and limits.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace qipan {

/// The release, as MAJOR.MINOR.PATCH.
std::string_view version();

/// Piece numbers and cell counts: the largest boards need 124 bits.
__extension__ using Number = unsigned __int128;

/// The decimal digits of `number`.
std::string to_string(Number number);

/// The languages of every `Message` and of written results.
enum class Language { English, Chinese };

/// An option that a message advises, with its value if one is known: `{"turns", "free"}`.
struct Remedy {
  std::string option;
  std::string value{};

  friend bool operator==(const Remedy&, const Remedy&) = default;
};

struct Wording;

/// A sentence for people, in both languages (UTF-8). It names options as the command line does.
struct Message {
  Message() noexcept;
  Message(std::string in_english, std::string in_chinese) noexcept;
  // Not inline, since thousands of places make and drop messages.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  const std::string& in(Language language) const {
    return language == Language::Chinese ? chinese : english;
  }
  bool empty() const { return english.empty(); }
  std::vector<Remedy> remedies() const;
  /// Whether both say the same words.
  bool operator==(const Message& other) const;

  std::string english;
  std::string chinese;
  /// Shared by the messages that differ only in their figures and names; 0 for plain text.
  std::uint64_t id = 0;
  std::shared_ptr<const Wording> wording;  ///< Opaque; null unless an option is named.
};

/// Bad input, or a size past its limit. `what()` is the English message.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message);
  const Message& message() const { return message_; }

 private:
  Message message_;
};

/// A file could not be read or written.
class IoError : public Error {
 public:
  IoError(Message message, std::errc cause) : Error(std::move(message)), cause_(cause) {}
  std::errc cause() const { return cause_; }

 private:
  std::errc cause_;
};

/// `Impossible` is always proved. `Stopped` means that a limit came first, and proves nothing.
enum class Status { Solved, Impossible, Stopped };

/// Why work was stopped. The first three are the call's `Limits`.
enum class StopCause {
  None,
  Time,
  Memory,
  Interrupt,
  Effort,  ///< A method used up the steps that it was given.
  Reach,   ///< No method can settle this, however long it runs.
};

/// How a piece of work ended. Every result starts with one.
struct Outcome {
  Status status = Status::Solved;
  Message reason{};  ///< Why it is impossible, or what stopped it.
  Message hint{};    ///< What to try instead, if anything.
  StopCause cause = StopCause::None;
};

/// How far a call has come, in steps of its own. Within a call, `done / total` never falls.
struct Progress {
  std::uint64_t done = 0;
  /// 0 unless the steps that are left are known, and cost about the same.
  std::uint64_t total = 0;
};

/// What one call may spend. The callbacks run on the calling thread only.
struct Limits {
  unsigned threads = 0;             ///< 0 means one for each core.
  std::optional<double> seconds{};  ///< From the start of the call.
  /// For the call's own tables and buffers; by default half of the machine's memory.
  std::optional<std::uint64_t> memory_bytes{};
  std::function<bool()> should_stop{};  ///< Polled often; true stops the call.
  std::function<void(const Progress&)> on_progress{};
  std::function<void(const Message&)> on_log{};  ///< Told which methods are chosen.
};

/// Lets a long run be taken up again. The bytes carry a version, a checksum and the problem's
/// fingerprint; those that do not belong to the call are refused with an `Error`.
struct Checkpoint {
  std::string saved{};  ///< What an earlier run saved last; empty for a fresh start.
  std::function<void(std::string_view)> save{};  ///< Called now and then, at a stop and at the end.
  double seconds_between = 2;       ///< At least; saving is also kept under a tenth of the time.
  std::string name = "checkpoint";  ///< What messages call it.
};

}  // namespace qipan
