// Text as a workbook stores it.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace qipan::io {

/// Valid XML, with the form `_x000D_` for what XML cannot hold.
std::string stored_text(std::string_view text);

/// With its escapes undone, and '\n' for each line break.
std::string plain_text(std::string_view stored);

/// Joins the runs of a string, less the reading aids that East Asian editions add.
class RichText {
 public:
  void open(std::string_view name) { is_aid_ = is_aid_ || name == "rPh"; }
  void close(std::string_view name, std::string_view text) {
    if (name == "t" && !is_aid_) stored_ += text;
    if (name == "rPh") is_aid_ = false;
  }
  std::string take() { return plain_text(std::exchange(stored_, {})); }

 private:
  std::string stored_;
  bool is_aid_ = false;
};

}  // namespace qipan::io
