// The one way in for text. Whatever the file's encoding and line ends, readers see UTF-8 with '\n',
// and full-width digits and punctuation as ASCII.
#pragma once

#include "core/budget.hpp"
#include "io/text/decoder.hpp"

namespace qipan::io {

inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 24;

class TextReader {
 public:
  static constexpr int kEnd = -1;

  /// `budget`, if any, is polled for each chunk.
  explicit TextReader(Input& input, const Budget* budget = nullptr)
      : decoder_(input), name_(input.name()), budget_(budget) {}

  /// For text that holds people's names, which must come through as they are.
  void keep_full_width() { folds_width_ = false; }

  const std::string& name() const { return name_; }
  /// The line of the next character, from 1.
  std::uint64_t line() const { return line_; }

  int peek() {
    return next_ < text_.size() || fill() ? static_cast<unsigned char>(text_[next_]) : kEnd;
  }
  int get() {
    const int c = peek();
    if (c != kEnd) ++next_;
    if (c == '\n') ++line_;
    return c;
  }
  /// Skips spaces and line ends, and peeks at what follows.
  int skip_blanks();

  /// What can be read without waiting. A zero byte follows it, for scanners to stop at.
  std::string_view buffered() const { return std::string_view(text_).substr(next_); }
  /// Skips buffered bytes that hold no line end.
  void skip(std::size_t bytes) { next_ += bytes; }

  /// The rest of this line, or at least `enough` bytes of it. Views last until the next call.
  std::string_view peek_line(std::size_t enough);
  /// So many bytes, or all that are left.
  std::string_view peek_text(std::size_t bytes);
  /// The rest of this line, without its end; nothing once the text has ended.
  std::optional<std::string_view> read_line();
  /// The characters up to the next one of `separators`. Only the start of a huge word is kept.
  std::string read_word(std::string_view separators);

 private:
  bool fill();

  Decoder decoder_;
  std::string name_;
  const Budget* budget_;
  std::string text_;
  std::size_t next_ = 0;
  std::uint64_t line_ = 1;
  std::size_t returns_ = 0;  // just read, and not yet in `text_`
  bool folds_width_ = true;
};

}  // namespace qipan::io
