// Answers to placement games: one move a line, an analysis under its captions, or JSON.

#include "core/utf8.hpp"
#include "io/answers/captions.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/json_stream.hpp"
#include "io/games/move_text.hpp"
#include "io/games/placement_text.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

// Without a leading "12. " or "12) ".
std::string_view without_move_number(std::string_view text) {
  const std::size_t end = text.find_first_not_of("0123456789");
  if (end == 0 || end == std::string_view::npos) return text;
  const std::string_view rest = text.substr(end);
  return rest.starts_with(". ") || rest.starts_with(") ") ? trim(rest.substr(1)) : text;
}

// Who moves, in words such as "A places", "first:" or "甲放在".
std::optional<Player> mover_in(std::string_view words) {
  std::string name = lower_case(trim(words));
  for (const std::string_view verb : {":", "places", "plays", "covers", "放在", "放"}) {
    if (name.ends_with(verb)) name = std::string(trim(name.substr(0, name.size() - verb.size())));
  }
  return read_player(name);
}

class LineReader {
 public:
  explicit LineReader(PlacementClaims& claims) : claims_(claims) {}

  void read(std::string_view text, std::uint64_t line) {
    if (is_clutter(text) || text.starts_with("# ")) return;
    const bool is_first = !std::exchange(has_lines_, true);
    if (captions_.read(text, line)) return;
    if (const auto said = read_move_line(text); said && said->says_won && said->move.player) {
      claims_.winner(*said->move.player, line);
      return;
    }
    if (is_first && is_title_of_game(text)) return;
    text = without_move_number(text);
    const std::size_t start = std::min(text.find_first_of("0123456789(["), text.size());
    ClaimedPlacement move{{}, mover_in(text.substr(0, start))};
    try {
      move.cells = read_cells(move.player ? text.substr(start) : text);
    } catch (const Mistyped& mistake) {
      reject("unreadable", mistake.message, line);
    }
    if (captions_.lists_winning_moves()) {
      claims_.winning_move(move, line);
    } else {
      claims_.played(move, line);
    }
  }

 private:
  PlacementClaims& claims_;
  CaptionReader captions_{claims_};
  bool has_lines_ = false;
};

bool has(const Json& object, const char* key) {
  return object.contains(key) && !object[key].is_null();
}

ClaimedPlacement move_in(const Json& item, std::uint64_t line) {
  ClaimedPlacement move;
  try {
    move.cells = read_cells(text_of(has(item, "cells") ? item["cells"] : item));
  } catch (const Mistyped&) {
    reject("unreadable", msg::json_bad_value("cells"), line);
  }
  if (has(item, "player")) move.player = player_in(text_of(item["player"]), line);
  return move;
}

void read_json(TextReader& reader, PlacementClaims& claims) {
  JsonLists lists;
  lists.by_item["moves"] = [&](const Json& item) {
    claims.played(move_in(item, reader.line()), reader.line());
  };
  lists.by_item["winning_moves"] = [&](const Json& item) {
    claims.winning_move(move_in(item, reader.line()), reader.line());
  };
  const Json answer = stream_json_object(reader, lists);
  if (!has(answer, "moves") && !has(answer, "winning_moves") && !has(answer, "winner") &&
      !has(answer, "nimber") && !has(answer, "winning_move_count")) {
    reject("unreadable", msg::json_lacks("moves"), 0);
  }
  if (has(answer, "winner")) claims.winner(player_in(text_of(answer["winner"]), 0), 0);
  if (has(answer, "nimber")) claims.nimber(number_in(text_of(answer["nimber"]), 0), 0);
  if (has(answer, "winning_move_count")) {
    claims.winning_move_count(number_in(text_of(answer["winning_move_count"]), 0), 0);
  }
}

}  // namespace

void read_placement_answer(Input& answer, PlacementClaims& claims, const Budget& budget) {
  TextReader reader(answer, &budget);
  skip_clutter(reader);
  if (reader.skip_blanks() == '{') {
    read_json(reader, claims);
    return;
  }
  LineReader lines(claims);
  while (const std::optional<std::string_view> text = reader.read_line()) {
    lines.read(trim(*text), reader.line() - 1);
  }
}

}  // namespace qipan::io
