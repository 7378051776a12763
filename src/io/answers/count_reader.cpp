// Reads the JSON of counts back, for merging.

#include "io/answers/clutter.hpp"
#include "io/answers/json_stream.hpp"
#include "io/count_format.hpp"
#include "messages/count.hpp"
#include "qipan/count.hpp"

namespace qipan {
namespace {

// Null if it is broken.
io::Json next_count_object(io::TextReader& reader) try {
  return reader.peek() == '{' ? io::stream_json_object(reader, {}) : io::Json();
} catch (const Rejection&) {
  return {};
}

CountResult count_part_of(const io::Json& json) try {
  if (const int version = json.at("version"); version > io::kCountVersion) {
    throw Error(msg::newer_part(version));
  }
  CountResult part;
  part.rows = parse_board(io::text_of(json.at("rows"))).rows();
  part.cols = parse_board(io::text_of(json.at("cols"))).rows();
  part.shard = parse_shard(json.value("shard", "1/1"));
  part.method = io::parse_choice<Method>(json.at("method").get<std::string>());
  part.fingerprint = json.at("fingerprint");
  part.work = json.at("work").is_number_unsigned() ? json.at("work").get<std::uint64_t>() : 0;
  if (json.at("status") == "solved") {
    part.count = json.at("count");
  } else {
    part.status = Status::Stopped;
  }
  return part;
} catch (const io::Json::exception&) {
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
    const io::Json json = next_count_object(reader);
    try {
      parts.push_back(count_part_of(json));
    } catch (const Error& error) {
      io::fail(reader.name(), line, error.message());
    }
    parts.back().source = reader.name() + ':' + std::to_string(line);
  }
}

}  // namespace qipan
