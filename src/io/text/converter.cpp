#include "io/text/converter.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

#include "core/utf8.hpp"
#include "messages/encoding.hpp"

namespace qipan::io {

struct Converter::State {
  void convert(char** in, std::size_t* in_left, std::string& text) {
    for (bool is_full = true; is_full;) {
      char* out = buffer.data();
      std::size_t room = buffer.size();
      is_full = ::iconv(handle, in, in_left, &out, &room) == std::size_t(-1) && errno == E2BIG;
      text.append(buffer.data(), out);
    }
  }

  iconv_t handle{};
  std::array<char, std::size_t{1} << 17> buffer{};
};

Converter::Converter(const std::string& encoding) : state_(std::make_unique<State>()) {
  state_->handle = ::iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(state_->handle) == -1) {
    throw Error(msg::unknown_encoding(excerpt(encoding)));
  }
}

Converter::~Converter() { ::iconv_close(state_->handle); }

std::size_t Converter::append(std::span<char> bytes, std::string& text) {
  char* in = bytes.data();
  std::size_t in_left = bytes.size();
  state_->convert(&in, &in_left, text);
  return bytes.size() - in_left;
}

void Converter::flush(std::string& text) { state_->convert(nullptr, nullptr, text); }

}  // namespace qipan::io
