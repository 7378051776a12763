// Playing the stone game and Cram. Each question holds the moves so far as its data.

#include <algorithm>

#include "calls.hpp"
#include "messages/page_play.hpp"
#include "request/game_request.hpp"
#include "table.hpp"

namespace qipan::web {
namespace {

std::unique_ptr<Table> replayed(Question& question) {
  std::unique_ptr<Table> table =
      is_placement_game(question) ? cram_table(question) : stones_table(question);
  std::size_t number = 0;
  for (Places move : question.data().get<std::vector<Places>>()) {
    ++number;
    std::sort(move.begin(), move.end());
    const std::vector<Places> legal = table->legal_moves();
    if (std::find(legal.begin(), legal.end(), move) == legal.end()) {
      throw Error(msg::link_move_not_allowed(number));
    }
    table->play(move);
  }
  return table;
}

// Whether the player who has just moved can answer every move with its image, and so wins.
bool is_mirrored(const Table& table) {
  const Places free = table.free_places();
  const std::vector<Places> moves = table.legal_moves();
  const auto has_free_image = [&](Cell place) {
    const std::optional<Cell> image = table.image_of(place);
    return image && std::binary_search(free.begin(), free.end(), *image);
  };
  const auto meets_its_image = [&](const Places& move) {
    return std::any_of(move.begin(), move.end(), [&](Cell place) {
      return std::find(move.begin(), move.end(), table.image_of(place)) != move.end();
    });
  };
  return table.image_of({0, 0}) && std::all_of(free.begin(), free.end(), has_free_image) &&
         std::none_of(moves.begin(), moves.end(), meets_its_image);
}

std::optional<Places> mirror_move(Table& table) {
  if (!table.image_of({0, 0})) return std::nullopt;
  for (const Places& move : table.legal_moves()) {
    table.play(move);
    const bool restores = is_mirrored(table);
    table.undo();
    if (restores) return move;
  }
  return std::nullopt;
}

Json state(Question& question) {
  const std::unique_ptr<Table> table = replayed(question);
  Json reply{{"legal", table->legal_moves()},
             {"hasMirror", table->image_of({0, 0}).has_value()},
             {"isMirrored", is_mirrored(*table)},
             {"pairs", Json::array()}};
  if (const std::optional<Player> winner = table->winner()) {
    reply["winner"] = winner == Player::First ? 0 : 1;
  }
  if (const std::optional<Places> move = mirror_move(*table)) reply["mirrorMove"] = *move;
  for (const Cell place : table->free_places()) {
    if (const std::optional<Cell> image = table->image_of(place)) {
      reply["pairs"].push_back(Places{place, *image});
    }
  }
  return reply;
}

// Of the winning moves, the mirror's is the one that a person can learn from.
Json advice(Question& question) {
  const std::unique_ptr<Table> table = replayed(question);
  if (const std::optional<Places> move = mirror_move(*table)) {
    return {{"move", *move}, {"wins", true}};
  }
  const Table::Choice choice = table->advise(question.limits());
  Json reply{{"move", choice.move}};
  if (choice.wins) reply["wins"] = *choice.wins;
  return reply;
}

Json values(Question& question) { return replayed(question)->values(question.limits()); }

}  // namespace

std::vector<Call> play_calls() {
  return {{"play.state", state}, {"play.advice", advice}, {"play.values", values}};
}

}  // namespace qipan::web
