// Pitches, labels and ways to fill rooms, as people type them.

#include "core/utf8.hpp"
#include "io/arguments.hpp"
#include "messages/common.hpp"
#include "messages/exam.hpp"
#include "qipan/exam.hpp"
#include "qipan/parse.hpp"

namespace qipan {

Pitch parse_pitch(std::string_view text) {
  const std::string folded = io::plain_argument(text);
  const std::vector<std::string_view> parts = split(folded, ",x*");
  if (parts.size() > 2 || parts.front().empty() || parts.back().empty()) {
    throw Error(msg::not_a_pitch(excerpt(text)));
  }
  return {parse_positive_number(parts.front()), parse_positive_number(parts.back())};
}

Labels parse_labels(std::string_view text) {
  const std::string word = io::plain_argument(text);
  if (word == "letters") return Labels::Letters;
  if (word == "snake") return Labels::Snake;
  throw Error(msg::not_a_choice(excerpt(text), "letters, snake"));
}

Fill parse_fill(std::string_view text) {
  const std::string word = io::plain_argument(text);
  if (word == "widest") return Fill::Widest;
  if (word == "order") return Fill::Order;
  if (word == "even") return Fill::Even;
  throw Error(msg::not_a_choice(excerpt(text), "widest, order, even"));
}

}  // namespace qipan
