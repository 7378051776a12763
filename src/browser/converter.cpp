// Emscripten's iconv corrupts GB18030, so the browser's TextDecoder does the work.

#include "io/text/converter.hpp"

#include <cstdint>
#include <cstring>

#include "browser/host.hpp"
#include "core/utf8.hpp"
#include "messages/encoding.hpp"

namespace qipan::io {

struct Converter::State {
  std::string encoding;
};

Converter::Converter(const std::string& encoding)
    : state_(std::make_unique<State>(State{encoding})) {
  if (!browser::ask_host("decode", encoding)) throw Error(msg::unknown_encoding(excerpt(encoding)));
}

Converter::~Converter() = default;

// The answer is the bytes used, and then the text.
std::size_t Converter::append(std::span<char> bytes, std::string& text) {
  const std::string answer =
      browser::ask_host("decode", state_->encoding, {bytes.data(), bytes.size()}).value();
  std::uint32_t used = 0;
  std::memcpy(&used, answer.data(), sizeof used);
  text.append(answer, sizeof used);
  return used;
}

void Converter::flush(std::string& /*text*/) {}

}  // namespace qipan::io
