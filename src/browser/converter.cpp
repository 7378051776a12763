// Emscripten's iconv corrupts GB18030, so the browser's TextDecoder does the work.

#include "io/text/converter.hpp"

#include <cstdint>
#include <cstring>

#include "browser/host.hpp"
#include "messages/common.hpp"

namespace qipan::io {

struct Converter::State {
  std::string encoding;
};

Converter::Converter(const std::string& encoding)
    : state_(std::make_unique<State>(State{encoding})) {
  if (!browser::ask_host("decode", encoding)) throw Error(msg::no_decoder(encoding));
}

Converter::~Converter() = default;

// The answer is the bytes used, whether the next are broken, and then the text.
Converter::Progress Converter::append(std::span<char> bytes, std::string& text) {
  const std::string answer =
      browser::ask_host("decode", state_->encoding, {bytes.data(), bytes.size()}).value();
  std::uint32_t used = 0;
  std::memcpy(&used, answer.data(), sizeof used);
  text.append(answer, sizeof used + 1);
  return {used, answer[sizeof used] != 0};
}

void Converter::flush(std::string& /*text*/) {}

}  // namespace qipan::io
