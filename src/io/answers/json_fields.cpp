#include "io/answers/json_fields.hpp"

#include <algorithm>
#include <array>

#include "core/utf8.hpp"
#include "io/text/numbers.hpp"
#include "messages/check.hpp"

namespace qipan::io {

const Json& JsonFields::at(const char* key) const {
  if (!has(key)) reject("unreadable", msg::json_lacks(key), line_);
  return object_[key];
}

bool JsonFields::has_list(const char* key) const {
  if (has(key) && !at(key).is_array()) refuse(key);
  return has(key);
}

std::optional<Number> JsonFields::number(const char* key) const {
  if (!has(key)) return std::nullopt;
  if (const std::optional<Number> digits = read_digits(text_of(at(key)))) return digits;
  if (integer(key) < 0) refuse(key);
  return integer(key);
}

std::int64_t JsonFields::integer(const char* key) const {
  const std::optional<std::int64_t> value = read_integer(text_of(at(key)));
  if (!value) refuse(key);
  return *value;
}

std::optional<Statement> JsonFields::sentence(const char* key) const {
  if (!has(key)) return std::nullopt;
  return Statement{fold_width(text_of(at(key))), line_};
}

void JsonFields::doubt_others(std::initializer_list<std::string_view> known, Claims& claims,
                              const char* outer) const {
  constexpr std::array<std::string_view, 5> kAccounts{"method", "work", "positions", "fingerprint",
                                                      "seed"};
  for (auto field = object_.begin(); object_.is_object() && field != object_.end(); ++field) {
    const std::string& key = field.key();
    if (field->is_null() || std::find(known.begin(), known.end(), key) != known.end() ||
        std::find(kAccounts.begin(), kAccounts.end(), key) != kAccounts.end()) {
      continue;
    }
    claims.doubt(outer != nullptr ? outer : excerpt(key), msg::the_key(excerpt(key)));
  }
}

void JsonFields::refuse(const char* key) const {
  reject("unreadable", msg::json_bad_value(key), line_);
}

}  // namespace qipan::io
