// The lines of a game's analysis that start with a caption, such as "Winner: first player".
#pragma once

#include <cstdint>
#include <string_view>

#include "board/answers.hpp"

namespace qipan::io {

/// These two reject what they cannot read.
Player player_in(std::string_view text, std::uint64_t line);
/// A remark in brackets may follow the number.
Number number_in(std::string_view text, std::uint64_t line);

class CaptionReader {
 public:
  explicit CaptionReader(AnalysisClaims& claims) : claims_(claims) {}

  /// False if the line has no caption.
  bool read(std::string_view text, std::uint64_t line);

  bool has_rules() const { return has_rules_; }
  /// Whether the moves from here on are winning moves, and not a game played.
  bool lists_winning_moves() const { return lists_winning_moves_; }

 private:
  AnalysisClaims& claims_;
  bool has_rules_ = false;
  bool lists_winning_moves_ = false;
};

}  // namespace qipan::io
