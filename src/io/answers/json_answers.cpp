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

bool has_list(const Json& object, const char* key) {
  return object.contains(key) && object[key].is_array();
}

}  // namespace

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

}  // namespace qipan::io
