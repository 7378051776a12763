#include "io/answers/json_stream.hpp"

#include <iterator>
#include <set>

#include "io/text/numbers.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

// Far past any answer of qipan's, but small enough for the stack and the memory.
constexpr int kMostDepth = 64;
constexpr std::size_t kMostHeldBytes = std::size_t{1} << 22;

class ObjectParser {
 public:
  ObjectParser(TextReader& reader, const JsonLists& lists) : reader_(reader), lists_(lists) {}

  Json parse() {
    const auto on_event = [&](auto&&... event) { return keep(event...); };
    return Json::parse(Characters{this}, Characters{nullptr}, on_event);
  }

 private:
  // The library takes one character at a time and never reads past a bracket, so a handler may
  // carry on from the same reader.
  struct Characters {
    // NOLINTBEGIN(readability-identifier-naming): the names that iterators must have
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;
    // NOLINTEND(readability-identifier-naming)

    ObjectParser* parser;

    char operator*() const { return static_cast<char>(parser->reader_.peek()); }
    Characters& operator++() {
      parser->advance();
      return *this;
    }
    bool operator==(const Characters& /*end*/) const {
      return parser->ended_ || parser->reader_.peek() == TextReader::kEnd;
    }
  };

  void advance() {
    reader_.get();
    if (++held_bytes_ > kMostHeldBytes) refuse(msg::json_too_large(kMostHeldBytes));
  }

  [[noreturn]] void refuse(const Message& cause) const {
    fail(reader_.name(), reader_.line(), cause);
  }

  bool keep(int depth, Json::parse_event_t event, const Json& value) {
    using Event = Json::parse_event_t;
    if (depth > kMostDepth) refuse(msg::json_too_deep(kMostDepth));
    const bool opens = event == Event::object_start || event == Event::array_start;
    if (depth == 0) {
      ended_ = event == Event::object_end;
    } else if (take_item_ != nullptr && depth > list_depth_) {
      if (depth > list_depth_ + 1 || opens) return true;
      (*take_item_)(value);
      held_bytes_ = held_before_list_;
      return false;
    } else if (is_naming_ && depth == 2) {
      if (event == Event::key) {
        member_ = value.get<std::string>();
        return false;
      }
      lists_.name_piece(member_, value);
      held_bytes_ = held_before_list_;
    } else if (depth <= 2 && event == Event::key) {
      start_key(depth, value.get<std::string>());
    } else if (opens && depth == key_depth_) {
      start_list(event == Event::array_start);
    } else if (depth == key_depth_) {
      key_depth_ = 0;
      take_item_ = nullptr;
    }
    return true;
  }

  void start_key(int depth, const std::string& name) {
    if (depth == 1) outer_key_ = name;
    key_ = depth == 1 ? name : outer_key_ + '/' + name;
    key_depth_ = depth;
    take_item_ = nullptr;
    is_naming_ = false;
    if (!keys_.insert(std::to_string(depth) + key_).second) {
      reject("unreadable", msg::json_repeats(excerpt(name)), reader_.line());
    }
  }

  void start_list(bool is_array) {
    held_before_list_ = held_bytes_;
    list_depth_ = key_depth_;
    is_naming_ = !is_array && key_ == "pieces" && lists_.name_piece;
    if (!is_array) return;
    if (const auto own = lists_.by_hand.find(key_); own != lists_.by_hand.end()) own->second();
    if (const auto found = lists_.by_item.find(key_); found != lists_.by_item.end()) {
      take_item_ = &found->second;
    }
  }

  TextReader& reader_;
  const JsonLists& lists_;
  bool ended_ = false;
  std::set<std::string> keys_;  // each after its depth
  std::string outer_key_;
  std::string key_;
  std::string member_;
  int key_depth_ = 0;
  int list_depth_ = 0;
  const std::function<void(const Json&)>* take_item_ = nullptr;
  bool is_naming_ = false;
  std::size_t held_bytes_ = 0;
  std::size_t held_before_list_ = 0;
};

}  // namespace

std::string text_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Json stream_json_object(TextReader& reader, const JsonLists& lists) try {
  return ObjectParser(reader, lists).parse();
} catch (const Json::exception& error) {
  // The library's own line numbers miss whatever was read by hand.
  std::string_view cause = error.what();
  const std::size_t dash = cause.find(" - ");
  cause.remove_prefix(dash != kAbsent ? dash + 3 : cause.find("] ") + 2);
  cause = cause.substr(0, std::min<std::size_t>(cause.find(';'), 120));
  reject("unreadable", msg::bad_json(cause), reader.line());
}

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

std::int64_t JsonFields::integer(const char* key, const Json& value) const {
  const std::optional<std::int64_t> number = read_integer(text_of(value));
  if (!number) refuse(key);
  return *number;
}

std::optional<Statement> JsonFields::sentence(const char* key) const {
  if (!has(key)) return std::nullopt;
  return Statement{fold_width(text_of(at(key))), line_};
}

void JsonFields::doubt_others(std::string_view known, Claims& claims, const char* outer) const {
  constexpr std::string_view kAccounts = "method work positions fingerprint seed";
  for (auto field = object_.begin(); object_.is_object() && field != object_.end(); ++field) {
    const std::string& key = field.key();
    if (field->is_null() || is_one_of(key, known) || is_one_of(key, kAccounts)) continue;
    claims.doubt(outer != nullptr ? outer : excerpt(key), msg::the_key(excerpt(key)));
  }
}

void JsonFields::refuse(const char* key) const {
  reject("unreadable", msg::json_bad_value(key), line_);
}

}  // namespace qipan::io
