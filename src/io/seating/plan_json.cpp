// Plans in JSON. Keys that this version does not know are passed over.

#include "board/answers.hpp"
#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/json_stream.hpp"
#include "io/seating/plan_file.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"
#include "messages/saved_plans.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

// People who edit a plan write ids and labels as numbers too.
std::string text_of(const Json& value) {
  if (value.is_null()) return {};
  return value.is_string() ? std::string(trim_cell(value.get_ref<const std::string&>()))
                           : value.dump();
}

const Json& member(const Json& object, const char* key) {
  static const Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

std::optional<double> number_of(const Json& object, const char* key, std::uint64_t line) {
  const Json& value = member(object, key);
  if (value.is_null()) return std::nullopt;
  if (!value.is_number()) reject("unreadable", msg::json_bad_value(key), line);
  return value.get<double>();
}

SavedSeat seat_of(const Json& item, std::uint64_t line) {
  SavedSeat seat{text_of(member(item, "room")),
                 text_of(item.is_string() ? item : member(item, "label")),
                 number_of(item, "x", line), number_of(item, "y", line)};
  seat.line = line;
  // Layouts of grids may also give a seat as [ROW, COL], or by those keys.
  const bool is_pair = item.is_array() && item.size() == 2;
  const Json& row = is_pair ? item[0] : member(item, "row");
  const Json& col = is_pair ? item[1] : member(item, "col");
  if (seat.label.empty() && !seat.x && row.is_number() && col.is_number()) {
    seat.x = col.get<double>();
    seat.y = row.get<double>();
  }
  if (seat.label.empty() && !(seat.x && seat.y)) {
    reject("unreadable", msg::not_a_plan_entry(excerpt(item.dump())), line);
  }
  const Json& person = member(item, "person");
  if (!person.is_null() && !person.is_object()) {
    reject("unreadable", msg::json_bad_value("person"), line);
  }
  for (auto field = person.begin(); field != person.end(); ++field) {
    seat.columns.push_back(field.key());
    seat.values.push_back(text_of(field.value()));
  }
  return seat;
}

// Of those right under the object's keys. Counting commas finds it before any memory is spent.
std::size_t longest_list(std::string_view json) {
  std::size_t longest = 0;
  std::size_t items = 0;
  std::ptrdiff_t depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char c = json[at];
    if (c == '"') is_quoted = !is_quoted;
    if (is_quoted) {
      at += c == '\\' ? 1 : 0;
    } else if (c == '{' || c == '[') {
      if (++depth == 2) items = 1;
    } else if (c == '}' || c == ']') {
      --depth;
    } else if (c == ',' && depth == 2) {
      longest = std::max(longest, ++items);
    }
  }
  return longest;
}

}  // namespace

bool is_json(const TableFile& file) {
  return trim_cell(below_clutter(file.text())).starts_with('{');
}

SavedPlan read_plan_json(const TableFile& file) {
  if (longest_list(below_clutter(file.text())) > kMaxSeats) {
    throw Error(msg::about(file.name(), msg::too_many_items(kMaxSeats)));
  }
  StringInput input(std::string(file.text()), file.name());
  TextReader reader(input);
  reader.keep_full_width();
  skip_clutter(reader);
  SavedPlan plan{.source = file.name()};
  // An entry that makes no sense may be of a later version, which only the whole object tells.
  std::optional<Fault> first_fault;
  const auto into = [&](std::vector<SavedSeat>& seats) {
    return [&, list = &seats](const Json& item) {
      try {
        if (!first_fault) list->push_back(seat_of(item, reader.line()));
      } catch (const Rejection& rejection) {
        first_fault = rejection.fault;
      }
    };
  };
  JsonLists lists;
  lists.by_item["chosen"] = into(plan.chosen);
  lists.by_item["spare"] = into(plan.spare);
  for (const char* const report : {"rooms", "close_pairs", "moved", "added", "left"}) {
    lists.by_item[report] = [](const Json&) {};
  }
  const Json whole = stream_json_object(reader, lists);

  if (const double version = number_of(whole, "version", 0).value_or(1); version > kPlanVersion) {
    throw Error(msg::about(file.name(), msg::plan_too_new(version, kPlanVersion)));
  }
  if (first_fault) throw Rejection{*first_fault};
  if (!member(whole, "chosen").is_array()) reject("unreadable", msg::not_a_plan(), 0);
  plan.min_distance = number_of(whole, "min_distance", 0);
  return plan;
}

}  // namespace qipan::io
