#include "qipan/encoding.hpp"

#include "core/utf8.hpp"
#include "io/text/decoder.hpp"
#include "messages/common.hpp"

namespace qipan {

std::string parse_encoding(std::string_view name) {
  io::converter_from(name);
  return std::string(name);
}

HiddenRows parse_hidden_rows(std::string_view word) {
  const std::string choice = lower_case(word);
  if (choice == "read") return HiddenRows::Read;
  if (choice == "skip") return HiddenRows::Skip;
  throw Error(msg::not_a_choice(excerpt(word), "read, skip"));
}

}  // namespace qipan
