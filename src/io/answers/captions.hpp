// The lines of a game's analysis or tally that start with a caption, as "Winner: first player"
// does.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "board/answers.hpp"

namespace qipan::io {

/// Rejects what names no player.
Player player_in(std::string_view text, std::uint64_t line);

class CaptionReader {
 public:
  explicit CaptionReader(GameClaims& claims);

  /// False if the line has no caption.
  bool read(const Statement& said);
  /// Returns whether the move is a winning move, and not one of a game played.
  bool note_move();
  /// Rejects an answer that is cut short: qipan's analysis ends with the winning moves that it
  /// announces, and its tally has four lines.
  void finish(std::uint64_t lines, std::uint64_t last_line);

 private:
  enum Caption { Rules, Winner, Value, Why, Winning, Found, Games, FirstWins, SecondWins, Moves };
  static constexpr std::size_t kCaptionCount = Moves + 1;

  static Message name_of(Caption caption);
  Number number_in(const Statement& value, const char* claim);
  void read_heading(Statement value, bool is_count);

  GameClaims& claims_;
  std::vector<std::string> names_;  // two for each caption
  std::array<bool, kCaptionCount> seen_{};
  GameFigures figures_;
  bool is_qipans_ = false;           // it gives the rules in qipan's words
  bool ends_in_rules_ = false;       // with no line end
  std::optional<Number> announced_;  // how many winning moves must follow
  Number listed_ = 0;
};

}  // namespace qipan::io
