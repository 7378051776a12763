// An answer's file as the readers take it: text as it comes, and a workbook as text with tabs.
#pragma once

#include <optional>

#include "io/text/sampled_input.hpp"

namespace qipan::io {

class AnswerFile {
 public:
  /// Any other binary file is a `Rejection`, but for an NPY array if it `may_be_array`.
  explicit AnswerFile(Input& input, bool may_be_array = false);

  Input& content() { return sheet_ ? static_cast<Input&>(*sheet_) : file_; }
  /// Says what was left out, if anything.
  const Message& remark() const { return remark_; }

 private:
  SampledInput file_;
  std::optional<StringInput> sheet_;
  Message remark_;
};

}  // namespace qipan::io
