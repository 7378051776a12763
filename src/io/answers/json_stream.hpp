// Parses one JSON object without holding its long lists.
#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "io/text/text_reader.hpp"

namespace qipan::io {

using Json = nlohmann::json;

/// A string as it is, and anything else as JSON.
std::string text_of(const Json& value);

/// What to do with the lists under certain keys of the object. They are empty in the result. A key
/// of an inner object is written `outer/inner`.
struct JsonLists {
  /// Gets each item in turn.
  std::map<std::string, std::function<void(const Json&)>> by_item{};
  /// Reads the items off the text itself, up to the closing bracket: a grid of 10^8 numbers would
  /// take the library several times as long.
  std::map<std::string, std::function<void()>> by_hand{};
  /// Gets each key and value if `pieces` is an object. A value that has parts comes as a discarded
  /// one.
  std::function<void(const std::string&, const Json&)> name_piece{};
};

/// Broken JSON is a `Rejection`.
Json stream_json_object(TextReader& reader, const JsonLists& lists);
/// The same for one object of several: it reads no further than the closing brace.
Json stream_next_json_object(TextReader& reader, const JsonLists& lists);

}  // namespace qipan::io
