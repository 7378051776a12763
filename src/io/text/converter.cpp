#include "io/text/converter.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>

#include "messages/common.hpp"

namespace qipan::io {

struct Converter::State {
  // Returns whether it met a broken character.
  bool convert(char** in, std::size_t* in_left, std::size_t room, std::string& text) const {
    text.resize(text.size() + room);
    char* out = text.data() + text.size() - room;
    const bool failed = ::iconv(handle, in, in_left, &out, &room) == std::size_t(-1);
    const bool broken = failed && errno == EILSEQ;
    text.resize(text.size() - room);
    return broken;
  }

  iconv_t handle;
};

Converter::Converter(const std::string& encoding)
    : state_(std::make_unique<State>(State{::iconv_open("UTF-8", encoding.c_str())})) {
  if (reinterpret_cast<std::intptr_t>(state_->handle) == -1) throw Error(msg::no_decoder(encoding));
}

Converter::~Converter() { ::iconv_close(state_->handle); }

Converter::Progress Converter::append(std::span<char> bytes, std::string& text) {
  constexpr std::size_t kMostGrowth = 4;
  char* in = bytes.data();
  std::size_t in_left = bytes.size();
  const bool broken = state_->convert(&in, &in_left, kMostGrowth * bytes.size(), text);
  return {bytes.size() - in_left, broken};
}

void Converter::flush(std::string& text) {
  constexpr std::size_t kMostHeldBack = 16;
  state_->convert(nullptr, nullptr, kMostHeldBack, text);
}

}  // namespace qipan::io
