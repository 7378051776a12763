#include "qipan/encoding.hpp"

#include <algorithm>

#include "io/converter.hpp"
#include "io/tables/whole_file.hpp"
#include "messages/common.hpp"
#include "messages/encoding.hpp"

namespace qipan {

StringInput read_as(Input& input, const std::string& encoding) {
  constexpr std::string_view kMark = "\uFEFF";
  std::string bytes = io::read_whole(input);
  if (bytes.starts_with(io::kWorkbookMark) || bytes.starts_with(io::kOldWorkbookMark)) {
    return StringInput(std::move(bytes), input.name());
  }
  std::string text;
  io::Converter converter(encoding);
  const std::size_t used = converter.append(bytes, text).used;
  converter.flush(text);
  if (used < bytes.size()) {
    throw Error(msg::at_line(input.name(), std::count(text.begin(), text.end(), '\n') + 1,
                             msg::not_in_encoding(encoding)));
  }
  if (!text.starts_with(kMark)) text.insert(0, kMark);
  return StringInput(std::move(text), input.name());
}

}  // namespace qipan
