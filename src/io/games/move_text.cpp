#include "io/games/move_text.hpp"

#include <fmt/format.h>

#include <initializer_list>

#include "board/game_rules.hpp"
#include "io/text/numbers.hpp"
#include "messages/game.hpp"

namespace qipan {
namespace {

class MoveScanner {
 public:
  explicit MoveScanner(std::string_view text) : rest_(io::without_line_number(trim(text))) {}

  std::optional<io::MoveLine> scan() {
    while (!rest_.empty()) {
      const char next = rest_.front();
      unread_ = rest_;
      if (next == ' ' || next == ',') {
        rest_.remove_prefix(1);
      } else if (!(is_digit(next) ? take_numbers() : take_word())) {
        return std::nullopt;
      }
    }
    unread_ = {};
    // A split names one stone, or the two beside it.
    if (line_.move.splits && (line_.move.stones.size() > 2 || line_.says_won)) return std::nullopt;
    const bool whole = line_.says_won ? line_.move.player && line_.move.stones.empty()
                                      : !line_.move.stones.empty();
    return whole ? std::optional(std::move(line_)) : std::nullopt;
  }

  // After a failed scan, the text from the fault on; empty if only the whole makes no sense.
  std::string_view unread() const { return unread_; }

 private:
  bool take(std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
      const bool same = rest_.size() >= word.size() &&
                        std::equal(word.begin(), word.end(), rest_.begin(), [](char a, char b) {
                          return a == b || (is_letter(b) && a == (b | 0x20));
                        });
      const std::string_view after = same ? rest_.substr(word.size()) : "";
      if (!same || (is_letter(word.front()) && !after.empty() && is_letter(after[0]))) continue;
      rest_ = after;
      return true;
    }
    return false;
  }

  std::optional<std::uint64_t> take_number() {
    rest_ = trim(rest_);
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of(io::kDigits));
    const std::optional<Number> number = io::read_digits(digits);
    if (!number || *number > UINT64_MAX) return std::nullopt;
    rest_ = trim(rest_.substr(digits.size()));
    return static_cast<std::uint64_t>(*number);
  }

  bool take_numbers() {
    constexpr std::uint64_t kLongestRange = 1000;
    const std::optional<std::uint64_t> number = take_number();
    if (!number) return false;
    if (take({":", "排", "行", "堆"})) return set_row(number);
    line_.move.stones.push_back(*number);
    unread_ = rest_;
    if (!take({"-", "~"})) return !rest_.starts_with('.') || rest_.size() == 1;
    if (!trim(rest_).empty()) unread_ = trim(rest_);
    const std::optional<std::uint64_t> last = take_number();
    if (!last || *last <= *number || *last - *number > kLongestRange) return false;
    for (std::uint64_t stone = *number; stone < *last;) line_.move.stones.push_back(++stone);
    return true;
  }

  bool take_word() {
    if (take({"甲", "a", "先手", "first", "alice", "player 1", "player1"})) {
      return set_player(Player::First);
    }
    if (take({"乙", "b", "后手", "second", "bob", "player 2", "player2"})) {
      return set_player(Player::Second);
    }
    if (take({"取走",    "号",     "石头", "takes", "stones", "stone", "take", "took",
              "removes", "remove", "and",  "of",    "from",   "in",    "the",  "player",
              "拿走",    "取",     "拿",   "石子",  "第",     "的",    "和",   "与",
              "了",      "\t",     ":",    ";",     ".",      "!",     "+",    "&",
              "#",       "(",      ")",    "[",     "]"})) {
      return true;
    }
    if (take({"|", "splits", "split", "分开"})) {
      line_.move.splits = true;
      return true;
    }
    if (take({"after", "在", "后"})) return true;
    if (take({"row"})) return set_row(take_number());
    line_.says_won = take({"wins", "won", "获胜", "胜利", "胜", "赢"});
    return line_.says_won;
  }

  bool set_row(std::optional<std::uint64_t> row) {
    return row && !std::exchange(line_.move.row, row);
  }
  bool set_player(Player player) { return !std::exchange(line_.move.player, player); }

  std::string_view rest_;
  std::string_view unread_;
  io::MoveLine line_;
};

// Like a phrase's own substitution, without its allocations: a game can have 10^9 lines.
void append_numbers(std::string& text, std::string_view pattern, std::uint64_t first,
                    std::uint64_t second) {
  for (std::size_t open = pattern.find('{'); open != io::kAbsent; open = pattern.find('{')) {
    const fmt::format_int digits(pattern[open + 1] == '0' ? first : second);
    text.append(pattern.substr(0, open)).append(digits.data(), digits.size());
    pattern.remove_prefix(open + 3);
  }
  text += pattern;
}

// For a split, the stone before it.
Message name_stones(const Move& move, const Position& position) {
  Message stones;
  if (move.count <= 1) {
    stones = msg::one_stone(move.first);
  } else if (move.count == 2) {
    stones = msg::two_stones(move.first, position.place(move, 1));
  } else if (position.place(move, move.count - 1) == move.last()) {
    stones = msg::stone_range(move.first, move.last());
  } else {
    std::string numbers = std::to_string(move.first);
    for (std::uint64_t i = 1; i < move.count; ++i) {
      numbers += ", " + std::to_string(position.place(move, i));
    }
    stones = msg::stone_list(numbers);
  }
  return position.row_lengths().size() > 1 ? msg::stones_of_row(move.row, stones) : stones;
}

// The first of `stones`, which must follow one another; in a ring they may pass its last place.
std::uint64_t first_of_neighbours(std::vector<std::uint64_t> stones, std::size_t row,
                                  const Position& position) {
  std::ranges::sort(stones);
  const auto apart = [](std::uint64_t a, std::uint64_t b) { return b - a != 1; };
  const auto gap = std::ranges::adjacent_find(stones, apart);
  if (gap == stones.end()) return stones.front();
  const bool wraps = position.is_ring() && row >= 1 && row <= position.row_lengths().size() &&
                     stones.front() == 1 && stones.back() == position.row_lengths()[row - 1] &&
                     gap[0] != gap[1] &&
                     std::adjacent_find(gap + 1, stones.end(), apart) == stones.end();
  if (!wraps) throw Error(msg::not_neighbours(gap[0], gap[1]));
  return gap[1];
}

}  // namespace

std::string_view io::without_line_number(std::string_view text) {
  const std::size_t end = text.find_first_not_of(io::kDigits);
  if (end == 0 || end == io::kAbsent || end + 1 == text.size()) return text;
  const bool is_numbered = (text[end] == '.' || text[end] == ')') && !is_digit(text[end + 1]);
  return is_numbered ? trim(text.substr(end + 1)) : text;
}

Message io::why_not_a_move(std::string_view text) {
  text = trim(text);
  MoveScanner scanner(text);
  if (scanner.scan() || scanner.unread().empty()) return msg::not_a_move(excerpt(text));
  const std::string_view read = text.substr(0, text.size() - scanner.unread().size());
  return msg::bad_move_character(excerpt(text), characters(read).size() + 1,
                                 first_character(scanner.unread()));
}

std::optional<io::MoveLine> io::read_move_line(std::string_view text) {
  return MoveScanner(text).scan();
}

std::optional<Player> io::read_player(std::string_view text) {
  const std::optional<MoveLine> line = read_move_line(std::string(text) + " wins");
  return line ? line->move.player : std::nullopt;
}

void io::append_move_line(std::string& text, Player player, const Move& move,
                          const Position& position, Language language) {
  const auto mover = static_cast<std::size_t>(player);
  if (move.count == 0) {
    text += msg::player_splits.at(mover)(name_stones(move, position)).in(language) + '\n';
    return;
  }
  text += msg::player_takes.at(mover).pattern(language);
  if (position.row_lengths().size() > 1 || position.is_ring() || move.count > 2) {
    text += describe(move, position).in(language);
  } else if (move.count == 1) {
    append_numbers(text, msg::one_stone.pattern(language), move.first, move.first);
  } else {
    append_numbers(text, msg::two_stones.pattern(language), move.first, move.last());
  }
  text += '\n';
}

Message describe(const Move& move, const Position& position) {
  const Message stones = name_stones(move, position);
  return move.count == 0 ? msg::split_after(stones) : stones;
}

Move parse_move(std::string_view text, const Position& position, const GameRules& rules) {
  const std::string folded = fold_width(text);
  const std::optional<io::MoveLine> line = io::read_move_line(folded);
  if (!line || line->says_won) throw Error(io::why_not_a_move(folded));
  const ClaimedMove& move = line->move;
  if (!move.row && position.row_lengths().size() > 1) throw Error(msg::row_needed());
  const std::size_t count = move.splits ? 0 : move.stones.size();
  if (count > rules.game.most_taken()) throw Error(count_refusal(rules.game, count));
  const auto row = static_cast<std::size_t>(move.row.value_or(1));
  return {row, first_of_neighbours(move.stones, row, position), count};
}

}  // namespace qipan
