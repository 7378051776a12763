// Answers about games in JSON.

#include "io/answers/clutter.hpp"
#include "io/answers/forms.hpp"
#include "io/answers/json_stream.hpp"
#include "io/games/move_text.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"

namespace qipan::io {
namespace {

ClaimedMove stones_in(const Json& item, const JsonFields& fields) {
  ClaimedMove move;
  const auto place_in = [&](const char* key, const Json& value) {
    const std::int64_t place = fields.integer(key, value);
    if (place < 0) fields.refuse(key);
    return static_cast<std::uint64_t>(place);
  };
  if (fields.has("row")) move.row = place_in("row", fields.at("row"));
  move.splits = fields.has("split_after");
  if (move.splits && fields.has("stones") && !fields.at("stones").empty()) fields.refuse("stones");
  const Json& stones = move.splits            ? fields.at("split_after")
                       : fields.has("stones") ? fields.at("stones")
                                              : item;
  if (!stones.is_array()) return {{}, move.row, {place_in("stones", stones)}, move.splits};
  for (const Json& stone : stones) move.stones.push_back(place_in("stones", stone));
  return move;
}

ClaimedMove placement_in(const Json& item, const JsonFields& fields) try {
  ClaimedMove move = read_placement(text_of(fields.has("cells") ? fields.at("cells") : item));
  if (const std::optional<Statement> name = fields.sentence("piece")) move.piece = name->text;
  return move;
} catch (const Mistyped&) {
  fields.refuse("cells");
}

}  // namespace

void read_game_json(TextReader& reader, GameClaims& claims) {
  // A move's other keys are named by that of its list.
  const auto move_in = [&](const Json& item, const char* list) {
    const JsonFields fields(item, reader.line());
    const bool places = claims.places_pieces();
    fields.doubt_others(places ? "player cells piece" : "player row stones split_after", claims,
                        list);
    ClaimedMove move = (places ? placement_in : stones_in)(item, fields);
    if (fields.has("player")) move.player = player_in(text_of(fields.at("player")), reader.line());
    return move;
  };
  JsonLists lists;
  lists.by_item["moves"] = [&](const Json& item) {
    claims.played(move_in(item, "moves"), reader.line());
  };
  lists.by_item["winning_moves"] = [&](const Json& item) {
    claims.winning_move(move_in(item, "winning_moves"), reader.line());
  };
  const Json object = stream_json_object(reader, lists);
  require_end(reader);
  const JsonFields answer(object, 0);
  const std::optional<Status> status = answer.choice<Status>("status");
  const bool is_stop = status == Status::Stopped;
  const GameFigures figures{.stones = answer.number("stones"),
                            .games = answer.number("games"),
                            .first_wins = answer.number("first_wins"),
                            .second_wins = answer.number("second_wins"),
                            .move_count = answer.number("move_count"),
                            .why = answer.sentence("why"),
                            .has_moves = answer.has_list("moves"),
                            .says_stopped = is_stop && !answer.has("reason")};
  const std::optional<Number> count = answer.number("winning_move_count");
  if (status == Status::Impossible || (figures.says_stopped && count)) {
    reject_status(text_of(answer.at("status")), 0);
  }
  if (const std::optional<Statement> rules = answer.sentence("rules")) claims.rules(*rules);
  const bool is_analysis = answer.has_list("winning_moves") || answer.has("winner") ||
                           answer.has("nimber") || count || figures.why;
  const bool is_tally =
      figures.games && figures.first_wins && figures.second_wins && figures.move_count;
  const bool has_totals =
      figures.games || figures.first_wins || figures.second_wins || figures.move_count;
  if (!figures.has_moves && is_stop && !answer.has("winner") &&
      (!is_tally || answer.has("reason"))) {
    throw Stopped{msg::analysis_was_stopped()};
  }
  if (!figures.has_moves && (has_totals ? !is_tally : !is_analysis)) {
    reject("unreadable", msg::json_lacks("moves"), 0);
  }
  if (answer.has("winner")) claims.winner(player_in(text_of(answer.at("winner")), 0), 0);
  if (const std::optional<Number> nimber = answer.number("nimber")) claims.nimber(*nimber, 0);
  if (count) claims.winning_move_count(*count, 0);
  // Why a run was stopped, and what to try then, are accounts of the work.
  const std::string known =
      "rules winner nimber why winning_move_count winning_moves moves stones games first_wins "
      "second_wins move_count status";
  answer.doubt_others(is_stop ? known + " reason hint" : known, claims);
  claims.state(figures);
}

}  // namespace qipan::io
