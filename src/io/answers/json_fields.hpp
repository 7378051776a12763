// The fields of an answer's JSON. A value that cannot be read is a `Rejection`, and null is no
// value.
#pragma once

#include <initializer_list>
#include <optional>

#include "board/answers.hpp"
#include "io/answers/json_stream.hpp"

namespace qipan::io {

class JsonFields {
 public:
  JsonFields(const Json& object, std::uint64_t line) : object_(object), line_(line) {}

  bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }
  /// It must be there.
  const Json& at(const char* key) const;
  bool has_list(const char* key) const;
  /// Large integers come as strings, and some writers turn 2 into 2.0.
  std::optional<Number> number(const char* key) const;
  std::int64_t integer(const char* key) const;
  std::optional<Statement> sentence(const char* key) const;

  /// The enumerator whose entry in `names` is the value.
  template <class Enum, class Names>
  std::optional<Enum> choice(const char* key, const Names& names) const {
    if (!has(key)) return std::nullopt;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (text_of(at(key)) == names.at(index)) return static_cast<Enum>(index);
    }
    refuse(key);
  }

  /// Names as unverified each key that is not `known`. Those of an inner object go by its key,
  /// `outer`. Accounts of the work are no claims.
  void doubt_others(std::initializer_list<std::string_view> known, Claims& claims,
                    const char* outer = nullptr) const;

  [[noreturn]] void refuse(const char* key) const;

 private:
  const Json& object_;
  std::uint64_t line_;
};

}  // namespace qipan::io
