// A short list of the user's own words, for a message.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "core/utf8.hpp"

namespace qipan::io {

/// Each is named once, and a long list ends in `...`.
class Mentions {
 public:
  void add(std::string_view words) {
    constexpr std::size_t kMostBytes = 200;
    if (is_full_ || !seen_.emplace(words).second) return;
    is_full_ = text_.size() > kMostBytes;
    text_ += (text_.empty() ? "" : ", ") + (is_full_ ? "..." : excerpt(words));
  }
  const std::string& text() const { return text_; }

 private:
  std::set<std::string> seen_;
  std::string text_;
  bool is_full_ = false;
};

}  // namespace qipan::io
