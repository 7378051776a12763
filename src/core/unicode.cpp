#include "core/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace qipan {
namespace {

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             static_cast<utf8proc_ssize_t>(text.size()), &bytes,
                                             static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
  if (size < 0) return std::string(text);
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

}  // namespace

std::string folded_and_decomposed(std::string_view text) {
  return mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
}

std::string composed(std::string_view text) { return mapped(text, UTF8PROC_COMPOSE); }

}  // namespace qipan
