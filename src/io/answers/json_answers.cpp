#include "io/answers/json_answers.hpp"

#include "board/seat_label.hpp"
#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/json_stream.hpp"
#include "io/games/move_text.hpp"
#include "io/text/numbers.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"

namespace qipan::io {
namespace {

// Large integers come as strings, and some writers turn 2 into 2.0.
std::optional<Cell> cell_from(const Json& row, const Json& col) {
  const std::optional<std::int64_t> down = read_integer(text_of(row));
  const std::optional<std::int64_t> across = read_integer(text_of(col));
  if (!down || !across) return std::nullopt;
  return Cell{*down, *across};
}

std::optional<Cell> cell_of(const Json& value) {
  if (value.is_array() && value.size() == 2) return cell_from(value[0], value[1]);
  if (value.contains("x") && value.contains("y")) return cell_from(value["y"], value["x"]);
  if (value.contains("row") && value.contains("col")) return cell_from(value["row"], value["col"]);
  return std::nullopt;
}

std::vector<Cell> piece_of(const Json& item, std::uint64_t line) {
  const Json& cells = item.contains("cells") ? item["cells"] : item;
  std::vector<Cell> piece;
  for (const Json& value : cells) {
    if (const std::optional<Cell> cell = cell_of(value)) piece.push_back(*cell);
  }
  if (!cells.is_array() || piece.empty() || piece.size() != cells.size()) {
    reject("unreadable", msg::not_a_piece(excerpt(item.dump())), line);
  }
  return piece;
}

Player player_of(const Json& value, std::uint64_t line) {
  const std::optional<Player> player = read_player(text_of(value));
  if (!player) reject("unreadable", msg::not_a_player(excerpt(text_of(value))), line);
  return *player;
}

Number count_of(const Json& value, std::uint64_t line) {
  const std::optional<Number> count = read_digits(text_of(value));
  if (!count) reject("unreadable", msg::unexpected_text(excerpt(text_of(value))), line);
  return *count;
}

ClaimedMove move_of(const Json& item, std::uint64_t line) {
  const auto place_of = [&](const Json& value) {
    const std::optional<std::int64_t> place = read_integer(text_of(value));
    if (!place || *place < 0) reject("unreadable", msg::not_a_move(excerpt(text_of(item))), line);
    return static_cast<std::uint64_t>(*place);
  };
  ClaimedMove move;
  if (item.contains("player")) move.player = player_of(item["player"], line);
  if (item.contains("row")) move.row = place_of(item["row"]);
  if (item.contains("split_after")) {
    if (!item.value("stones", Json::array()).empty()) {
      reject("unreadable", msg::not_a_move(excerpt(text_of(item))), line);
    }
    move.stones.push_back(place_of(item["split_after"]));
    move.splits = true;
    return move;
  }
  const Json& stones = item.contains("stones") ? item["stones"] : item;
  if (!stones.is_array()) {
    move.stones.push_back(place_of(stones));
    return move;
  }
  for (const Json& stone : stones) move.stones.push_back(place_of(stone));
  return move;
}

bool has_list(const Json& object, const char* key) {
  return object.contains(key) && object[key].is_array();
}

// Reads the objects of an answer about tilings, each into its claim.
class CoverObjects {
 public:
  CoverObjects(TextReader& reader, GridScanner& grid, CoverClaims& claims, const Budget& budget)
      : reader_(reader), claims_(claims), budget_(budget) {
    lists_.by_hand["grid"] = [&grid] { grid.scan_bracketed_rows(); };
    lists_.by_item["steps"] = lists_.by_item["pieces"] = [this](const Json& item) {
      claims_.piece(piece_of(item, reader_.line()), reader_.line());
    };
    lists_.by_member["pieces"] = [this, &grid](const std::string& label, const Json& name) {
      if (label.empty() || !name.is_string()) reject_value("pieces");
      hold(sizeof(figures_.names.front()) + text_of(name).size());
      figures_.names.emplace_back(grid.label_of(label), text_of(name));
    };
    lists_.by_item["bare"] = [this](const Json& item) { bare_.push_back(cell_in("bare", item)); };
    lists_.by_item["proof/cells"] = [this](const Json& item) {
      proof_.cells.push_back(cell_in("cells", item));
    };
    lists_.by_item["proof/weights"] = [this](const Json& row) {
      if (!row.is_array()) reject_value("weights");
      hold(sizeof(std::int64_t) * (row.size() + 4));
      std::vector<std::int64_t>& weights = proof_.weights.emplace_back();
      for (const Json& weight : row) weights.push_back(integer_in("weights", weight));
    };
  }

  void read_one() {
    figures_ = {};
    proof_ = {};
    bare_.clear();
    held_bytes_ = 0;
    const std::uint64_t line = reader_.line();
    const Json answer = stream_next_json_object(reader_, lists_);
    const std::string status = answer.contains("status") ? text_of(answer["status"]) : "";
    if (status == "impossible") {
      if (answer.contains("proof")) read_proof_kind(answer["proof"]);
      claims_.no_cover(proof_, line);
    } else if (has_list(answer, "grid") || has_list(answer, "steps") ||
               has_list(answer, "pieces")) {
      read_figures(answer);
      claims_.end_cover(figures_, line);
    } else if (status == "stopped") {
      claims_.stopped();
    } else if (answer.contains("count")) {
      const std::string digits = text_of(answer["count"]);
      if (!read_digits(digits)) reject_value("count");
      claims_.count(digits, answer.contains("shard"), line);
    } else {
      reject("unreadable", msg::json_lacks("grid"), line);
    }
  }

 private:
  [[noreturn]] void reject_value(std::string_view key) const {
    reject("unreadable", msg::json_bad_value(key), reader_.line());
  }

  // Vectors may hold twice what they use.
  void hold(std::size_t bytes) { budget_.require_memory(held_bytes_ += 2 * bytes); }

  Cell cell_in(std::string_view key, const Json& value) {
    hold(sizeof(Cell));
    const std::optional<Cell> cell = cell_of(value);
    if (!cell) reject_value(key);
    return *cell;
  }

  std::int64_t integer_in(std::string_view key, const Json& value) const {
    const std::optional<std::int64_t> number = read_integer(text_of(value));
    if (!number) reject_value(key);
    return *number;
  }

  void read_proof_kind(const Json& proof) {
    if (proof.is_null()) return;
    constexpr std::array<std::pair<std::string_view, Proof::Kind>, 5> kKinds{
        {{"area", Proof::Kind::Area},
         {"pocket", Proof::Kind::Pocket},
         {"coloring", Proof::Kind::Coloring},
         {"theorem", Proof::Kind::Theorem},
         {"search", Proof::Kind::Search}}};
    for (const auto& [name, kind] : kKinds) {
      proof_.kind = kind;
      if (proof.contains("kind") && text_of(proof["kind"]) == name) return;
    }
    reject_value("proof");
  }

  void read_figures(const Json& answer) {
    const auto has = [&](const char* key) {
      return answer.contains(key) && !answer[key].is_null();
    };
    const auto figure = [&](const char* key) -> std::optional<Number> {
      if (!has(key)) return std::nullopt;
      if (const std::optional<Number> digits = read_digits(text_of(answer[key]))) return digits;
      const std::int64_t number = integer_in(key, answer[key]);
      if (number < 0) reject_value(key);
      return number;
    };
    figures_.rows = figure("rows");
    figures_.cols = figure("cols");
    figures_.piece_count = figure("piece_count");
    figures_.covered = figure("covered");
    figures_.bound = figure("bound");
    if (has("bare")) {
      if (!has_list(answer, "bare")) reject_value("bare");
      figures_.bare = std::move(bare_);
    }
    if (!has("window")) return;
    const Json& window = answer["window"];
    const auto side = [&](const char* key) {
      if (!window.contains(key)) reject_value("window");
      return integer_in("window", window[key]);
    };
    figures_.window = Window{side("top"), side("left"), side("height"), side("width")};
  }

  TextReader& reader_;
  CoverClaims& claims_;
  const Budget& budget_;
  JsonLists lists_;
  CoverFigures figures_;
  ClaimedProof proof_;
  std::vector<Cell> bare_;
  std::uint64_t held_bytes_ = 0;
};

}  // namespace

void read_cover_json(TextReader& reader, GridScanner& grid, CoverClaims& claims,
                     const Budget& budget) {
  claims.expect_figures();
  CoverObjects objects(reader, grid, claims, budget);
  while (reader.skip_blanks() == '{') objects.read_one();
  require_end(reader);
}

Message read_layout_json(TextReader& reader, LayoutClaims& claims) {
  Message remark;
  JsonLists lists;
  lists.by_item["chosen"] = [&](const Json& item) {
    const Json& label = item.contains("label") ? item["label"] : item;
    const std::optional<Cell> labelled =
        label.is_string() ? cell_of_label(label.get_ref<const std::string&>()) : std::nullopt;
    const bool has_place = item.is_array() || item.contains("x") || item.contains("row");
    const std::optional<Cell> cell = has_place ? cell_of(item) : labelled;
    if (!cell) reject("unreadable", msg::not_a_seat(excerpt(item.dump())), reader.line());
    if (labelled && labelled != cell && remark.empty()) {
      remark = msg::label_disagrees(text_of(label), *labelled, *cell);
    }
    claims.seat(*cell, reader.line());
  };
  if (!has_list(stream_json_object(reader, lists), "chosen")) {
    reject("unreadable", msg::json_lacks("chosen"), 0);
  }
  return remark;
}

void read_game_json(TextReader& reader, GameClaims& claims) {
  JsonLists lists;
  lists.by_item["moves"] = [&](const Json& item) {
    claims.played(move_of(item, reader.line()), reader.line());
  };
  lists.by_item["winning_moves"] = [&](const Json& item) {
    claims.winning_move(move_of(item, reader.line()), reader.line());
  };
  const Json answer = stream_json_object(reader, lists);
  const auto has = [&](const char* key) { return answer.contains(key) && !answer[key].is_null(); };
  if (!has("moves") && !has("winning_moves") && !has("winner") && !has("nimber")) {
    if (has("rules") && has("status") && answer["status"] == "stopped") {
      throw Stopped{msg::analysis_was_stopped()};
    }
    reject("unreadable", msg::json_lacks("moves"), 0);
  }
  if (has("winner")) claims.winner(player_of(answer["winner"], 0), 0);
  if (has("nimber")) claims.nimber(count_of(answer["nimber"], 0), 0);
  if (has("winning_move_count"))
    claims.winning_move_count(count_of(answer["winning_move_count"], 0), 0);
}

}  // namespace qipan::io
