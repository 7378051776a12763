#include "io/answers/captions.hpp"

#include "core/utf8.hpp"
#include "io/games/move_text.hpp"
#include "io/text/numbers.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"
#include "messages/placement.hpp"

namespace qipan::io {

Player player_in(std::string_view text, std::uint64_t line) {
  const std::optional<Player> player = read_player(text);
  if (!player) reject("unreadable", msg::not_a_player(excerpt(text)), line);
  return *player;
}

Number number_in(std::string_view text, std::uint64_t line) {
  const std::optional<Number> number = read_digits(trim(text.substr(0, text.find('('))));
  if (!number) reject("unreadable", msg::unexpected_text(excerpt(text)), line);
  return *number;
}

bool CaptionReader::read(std::string_view text, std::uint64_t line) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return false;
  const std::string caption = lower_case(trim(text.substr(0, colon)));
  const std::string_view value = trim(text.substr(colon + 1));
  const auto is = [&](const msg::Phrase<>& phrase) {
    return caption == lower_case(phrase.pattern(Language::English)) ||
           caption == lower_case(phrase.pattern(Language::Chinese));
  };
  if (is(msg::winner_caption)) {
    claims_.winner(player_in(value, line), line);
  } else if (is(msg::nimber_caption)) {
    claims_.nimber(number_in(value, line), line);
  } else if (is(msg::moves_caption) || is(msg::placement::found_caption)) {
    if (is(msg::moves_caption) && !value.empty()) {
      claims_.winning_move_count(number_in(value, line), line);
    }
    lists_winning_moves_ = true;
  } else if (is(msg::rules_caption)) {
    has_rules_ = true;
  } else {
    return is(msg::why_caption);
  }
  return true;
}

}  // namespace qipan::io
