// Turns answers, as qipan or a person writes them, into claims for the referee. What cannot be read
// is a `Rejection`; what is past a size limit is an `Error`.
#pragma once

#include "board/answers.hpp"
#include "core/budget.hpp"
#include "io/text/sampled_input.hpp"

namespace qipan::io {

void read_cover(Input& answer, LabelNames& names, CoverClaims& claims, const Budget& budget);

void read_game(Input& answer, GameClaims& claims, const Budget& budget);

/// An answer's file as the readers take it: text as it comes, and a workbook as text with tabs.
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
