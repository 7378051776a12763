// Octal games as people type and read them.

#include <array>

#include "core/utf8.hpp"
#include "messages/common.hpp"
#include "messages/octal.hpp"
#include "qipan/octal_game.hpp"
#include "qipan/parse.hpp"

namespace qipan {
namespace {

struct NamedGame {
  std::string_view word;
  std::string_view code;
  std::uint64_t padding;
  msg::Phrase<> name;
};

constexpr std::array<NamedGame, 5> kNamedGames{{
    {"kayles", "0.77", 0, msg::kayles_name},
    {"dawsons-kayles", "0.07", 0, msg::dawsons_kayles_name},
    {"dawsons-chess", "0.137", 0, msg::dawsons_chess_name},
    {"officers", "0.6", 0, msg::officers_name},
    {"treblecross", "0.007", 2, msg::treblecross_name},
}};

// Dawson's chess, dawsons-chess and dawson_chess are one name.
std::string bare_name(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return c == 's' || !(is_letter(c) || is_digit(c)); });
  return letters;
}

OctalGame parse_code(std::string_view code) {
  const std::vector<std::string_view> marks = characters(code);
  const auto refusal = [&](std::size_t at, const msg::Phrase<>& rule) {
    return Error(msg::bad_code_character(excerpt(code), at + 1, marks[at], rule()));
  };
  const auto is_point = [&](std::size_t at) { return marks[at] == "." || marks[at] == "·"; };
  const std::size_t point = is_point(0) ? 0 : 1;
  if (point == 1 && marks[0] != "0" && marks[0] != "4") throw refusal(0, msg::code_starts);
  if (point < marks.size() && !is_point(point)) throw refusal(point, msg::code_starts);
  if (point + 1 >= marks.size()) throw Error(msg::code_without_digits(code));
  OctalGame game{.digits = {marks[0] == "4" ? std::uint8_t{4} : std::uint8_t{0}}};
  for (std::size_t at = point + 1; at < marks.size(); ++at) {
    const char digit = marks[at].front();
    if (digit < '0' || digit > '7') throw refusal(at, msg::code_digits);
    game.digits.push_back(static_cast<std::uint8_t>(digit - '0'));
  }
  while (game.digits.size() > 1 && game.digits.back() == 0) game.digits.pop_back();
  require_valid(game);
  return game;
}

// "1 stone", "1 or 2 neighbouring stones", "1 to 3, 5 or 7 neighbouring stones".
Message name_stones(const std::vector<std::size_t>& counts) {
  if (counts.back() == 1) return msg::single_stone();
  std::vector<Message> items;
  for (std::size_t first = 0; first < counts.size();) {
    std::size_t last = first;
    while (last + 1 < counts.size() && counts[last + 1] == counts[last] + 1) ++last;
    if (last < first + 2) last = first;
    items.push_back(last == first ? msg::argument(counts[first])
                                  : msg::count_to_count(counts[first], counts[last]));
    first = last + 1;
  }
  Message list = items.front();
  for (std::size_t i = 1; i < items.size(); ++i) {
    list = (i + 1 < items.size() ? msg::count_and_count : msg::count_or_count)(list, items[i]);
  }
  return msg::neighbouring_stones(list);
}

}  // namespace

OctalGame parse_octal(std::string_view text) {
  const std::string folded = fold_width(text);
  const std::string_view typed = trim(folded);
  if (!typed.empty() && !is_letter(typed.front())) return parse_code(typed);
  std::string names;
  for (const NamedGame& named : kNamedGames) {
    if (bare_name(named.word) == bare_name(typed)) {
      return {parse_code(named.code).digits, named.padding};
    }
    names.append(names.empty() ? "" : ", ").append(named.word);
  }
  throw Error(msg::not_an_octal_game(excerpt(typed), names));
}

OctalGame parse_take(std::string_view text) {
  const std::string folded = fold_width(text);
  const std::string_view typed = trim(folded);
  const std::vector<std::string_view> marks = characters(typed);
  for (std::size_t at = 0; at < marks.size(); ++at) {
    if (marks[at].find_first_of("0123456789-~, ") != 0) {
      throw Error(msg::bad_code_character(excerpt(typed), at + 1, marks[at], msg::take_form()));
    }
  }
  OctalGame game{.digits = {0}};
  for (const std::string_view range : split(typed, ",")) {
    const std::vector<std::string_view> ends = split(range, "-~");
    if (ends.size() > 2 || ends.front().empty() || ends.back().empty()) {
      throw Error(msg::not_a_take(excerpt(typed)));
    }
    const std::uint64_t least = parse_whole_number(ends.front(), 1, kMaxOctalDigits);
    const auto most =
        static_cast<std::size_t>(parse_whole_number(ends.back(), least, kMaxOctalDigits));
    game.digits.resize(std::max(game.digits.size(), most + 1));
    for (auto taken = static_cast<std::size_t>(least); taken <= most; ++taken) {
      game.digits[taken] = 7;
    }
  }
  return game;
}

void require_valid(const OctalGame& game) {
  const std::vector<std::uint8_t>& digits = game.digits;
  if (digits.empty() || (digits[0] != 0 && digits[0] != 4)) throw Error(msg::code_starts());
  if (game.most_taken() > kMaxOctalDigits) throw Error(msg::code_too_long(kMaxOctalDigits));
  if (*std::ranges::max_element(digits) > 7) throw Error(msg::code_digits());
  if (game.padding > kMaxOctalDigits) throw Error(msg::bad_padding(kMaxOctalDigits));
}

std::string to_string(const OctalGame& game) {
  std::string code;
  for (const std::uint8_t digit : game.digits) {
    code += static_cast<char>('0' + digit);
    if (code.size() == 1) code += '.';
  }
  return code.size() == 2 ? code + '0' : code;
}

Message name_of(const OctalGame& game) {
  const std::string code = to_string(game);
  for (const NamedGame& named : kNamedGames) {
    if (named.code == code && named.padding == game.padding) {
      return msg::named_code(named.name(), code);
    }
  }
  return msg::argument(code);
}

Message describe(const OctalGame& game) {
  require_valid(game);
  Message rules = game.allows(0, 2) ? msg::split_for_free() : Message{};
  std::array<std::vector<std::size_t>, 8> counts_by_digit;
  for (std::size_t taken = 1; taken < game.digits.size(); ++taken) {
    counts_by_digit.at(game.digits[taken]).push_back(taken);
  }
  for (std::size_t taken = 1; taken < game.digits.size(); ++taken) {
    const std::size_t digit = game.digits[taken];
    if (digit == 0 || counts_by_digit.at(digit).front() != taken) continue;
    const Message rule = msg::digit_rules.at(digit - 1)(name_stones(counts_by_digit.at(digit)));
    rules = rules.empty() ? rule : msg::or_rule(rules, rule);
  }
  if (rules.empty()) rules = msg::no_moves_allowed();
  if (game.padding > 0) rules = msg::padded_rules(rules, game.padding);
  return msg::about(name_of(game), rules);
}

}  // namespace qipan
