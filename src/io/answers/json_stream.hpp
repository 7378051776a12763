// Parses one JSON object without holding its long lists.
#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "board/answers.hpp"
#include "io/text/text_reader.hpp"
#include "io/words.hpp"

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

/// Reads no further than the closing brace. Broken JSON is a `Rejection`.
Json stream_json_object(TextReader& reader, const JsonLists& lists);

/// The fields of an object. A value that cannot be read is a `Rejection`, and null is no value.
class JsonFields {
 public:
  JsonFields(const Json& object, std::uint64_t line) : object_(object), line_(line) {}

  bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }
  /// It must be there.
  const Json& at(const char* key) const;
  bool has_list(const char* key) const;
  /// Large integers come as strings, and some writers turn 2 into 2.0.
  std::optional<Number> number(const char* key) const;
  std::int64_t integer(const char* key) const { return integer(key, at(key)); }
  /// The same for an item of the list under `key`.
  std::int64_t integer(const char* key, const Json& value) const;
  std::optional<Statement> sentence(const char* key) const;

  template <class Enum>
  std::optional<Enum> choice(const char* key) const {
    if (!has(key)) return std::nullopt;
    const auto word = std::ranges::find(kWords<Enum>, text_of(at(key)));
    if (word == kWords<Enum>.end()) refuse(key);
    return static_cast<Enum>(word - kWords<Enum>.begin());
  }

  /// Names as unverified each key that is not one of `known`. Those of an inner object go by its
  /// key, `outer`. Accounts of the work are no claims.
  void doubt_others(std::string_view known, Claims& claims, const char* outer = nullptr) const;

  [[noreturn]] void refuse(const char* key) const;

 private:
  const Json& object_;
  std::uint64_t line_;
};

}  // namespace qipan::io
