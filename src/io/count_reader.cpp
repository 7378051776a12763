// Reads the JSON of counts back, for merging.

#include <nlohmann/json.hpp>

#include "io/answers/clutter.hpp"
#include "io/count_format.hpp"
#include "io/text/text_reader.hpp"
#include "messages/common.hpp"
#include "messages/count.hpp"
#include "qipan/count.hpp"

namespace qipan {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMostBytes = std::size_t{1} << 22;

// The next object's text, found by its braces: the library would parse any depth and length.
std::string take_object(io::TextReader& reader) {
  constexpr int kDeepest = 4;
  if (reader.peek() != '{') throw Error(msg::not_a_count());
  std::string text;
  int depth = 0;
  bool quoted = false;
  do {
    const int c = reader.get();
    if (c == io::TextReader::kEnd || depth > kDeepest) throw Error(msg::not_a_count());
    if (text.size() > kMostBytes) throw Error(msg::part_too_large(kMostBytes));
    text += static_cast<char>(c);
    if (quoted && c == '\\') text += static_cast<char>(reader.get());
    if (c == '"') quoted = !quoted;
    if (!quoted && (c == '{' || c == '[')) ++depth;
    if (!quoted && (c == '}' || c == ']')) --depth;
  } while (depth > 0);
  return text;
}

std::int64_t side_of(const Json& side) {
  return parse_board(side.is_string() ? side.get<std::string>() : side.dump()).rows();
}

CountResult count_of(const std::string& text) try {
  const Json json = Json::parse(text);
  if (const int version = json.at("version"); version > io::kCountVersion) {
    throw Error(msg::newer_part(version));
  }
  CountResult part;
  part.rows = side_of(json.at("rows"));
  part.cols = side_of(json.at("cols"));
  part.shard = parse_shard(json.value("shard", "1/1"));
  part.method = parse_method(json.at("method").get<std::string>());
  part.fingerprint = json.at("fingerprint");
  part.work = json.at("work").is_number_unsigned() ? json.at("work").get<std::uint64_t>() : 0;
  if (json.at("status") == "solved") {
    part.count = json.at("count");
  } else {
    part.status = Status::Stopped;
  }
  return part;
} catch (const Json::exception&) {
  throw Error(msg::not_a_count());
}

}  // namespace

std::vector<CountResult> read_counts(Input& input) {
  io::TextReader reader(input);
  std::vector<CountResult> parts;
  while (true) {
    io::skip_clutter(reader);
    if (reader.skip_blanks() == io::TextReader::kEnd && !parts.empty()) return parts;
    const std::uint64_t line = reader.line();
    try {
      parts.push_back(count_of(take_object(reader)));
    } catch (const IoError&) {
      throw;
    } catch (const Error& error) {
      throw Error(msg::at_line(reader.name(), line, error.message()));
    }
    parts.back().source = reader.name() + ':' + std::to_string(line);
  }
}

}  // namespace qipan
