// A browser has Unicode's tables already.

#include "core/unicode.hpp"

#include "browser/host.hpp"

namespace qipan {

std::string folded_and_decomposed(std::string_view text) {
  return browser::ask_host("fold", {}, text).value_or(std::string(text));
}

std::string composed(std::string_view text) {
  return browser::ask_host("compose", {}, text).value_or(std::string(text));
}

}  // namespace qipan
