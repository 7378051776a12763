#include "io/text/text_reader.hpp"

namespace qipan::io {

bool TextReader::fill() {
  constexpr char kDosEndOfFile = 0x1A;
  // Text that has had its line ends converted twice has CR CR LF.
  constexpr std::size_t kMostReturns = 2;
  text_.erase(0, std::exchange(next_, 0));
  const std::size_t before = text_.size();
  std::string folded;
  while (text_.size() == before) {
    if (budget_ != nullptr) budget_->poll();
    std::string_view chunk = decoder_.next();
    if (chunk.empty()) {
      text_.append(std::exchange(returns_, 0), '\n');
      return text_.size() > before;
    }
    if (folds_width_ && !decoder_.gave_ascii()) chunk = folded = fold_width(chunk);
    if (chunk.ends_with(kDosEndOfFile)) {
      chunk = folded = std::string(chunk);
      if (decoder_.is_at_end()) chunk.remove_suffix(1);
    }
    while (!chunk.empty()) {
      const std::size_t end = std::min(chunk.find('\r'), chunk.size());
      if (end == 0 && returns_ == kMostReturns) {
        text_ += '\n';
      } else if (end == 0) {
        ++returns_;
      } else {
        text_.append(chunk.front() == '\n' ? 0 : returns_, '\n') += chunk.substr(0, end);
        returns_ = 0;
      }
      chunk.remove_prefix(std::max<std::size_t>(end, 1));
    }
  }
  return true;
}

int TextReader::skip_blanks() {
  while (peek() == ' ' || peek() == '\t' || peek() == '\n') get();
  return peek();
}

std::string_view TextReader::peek_line(std::size_t enough) {
  for (std::size_t searched = 0;;) {
    const std::size_t end = buffered().find('\n', searched);
    searched = buffered().size();
    if (end != kAbsent || searched >= enough || !fill()) return buffered().substr(0, end);
  }
}

std::string_view TextReader::peek_text(std::size_t bytes) {
  while (buffered().size() < bytes && fill()) {
  }
  return buffered().substr(0, bytes);
}

std::optional<std::string_view> TextReader::read_line() {
  if (peek() == kEnd) return std::nullopt;
  const std::string_view text = peek_line(kMaxLineBytes + 1);
  if (text.size() > kMaxLineBytes) fail(name_, line_, msg::line_too_long(kMaxLineBytes));
  next_ = std::min(text_.size(), next_ + text.size() + 1);
  ++line_;
  return text;
}

std::string TextReader::read_word(std::string_view separators) {
  constexpr std::size_t kMostBytes = 256;
  std::string word;
  while (word.size() < kMostBytes && peek() != kEnd &&
         !contains(separators, static_cast<char>(peek()))) {
    word += static_cast<char>(get());
  }
  return word;
}

}  // namespace qipan::io
