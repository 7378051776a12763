#include "draw/papers/collator.hpp"

// Only the C functions can be loaded by name.
#define U_SHOW_CPLUSPLUS_API 0
#include <unicode/ucol.h>
#include <unicode/ustring.h>

#include <memory>

#include "core/shared_library.hpp"

// ICU's names are macros that add its version, so they must expand first.
#define QIPAN_ICU_SYMBOL(library, name) QIPAN_SYMBOL(library, name)

namespace qipan::draw {
namespace {

struct IcuLibrary {
  SharedLibrary library{"libicui18n.so." U_ICU_VERSION_SHORT,
                        "libicui18n." U_ICU_VERSION_SHORT ".dylib"};
  decltype(&ucol_open) open = QIPAN_ICU_SYMBOL(library, ucol_open);
  decltype(&ucol_close) close = QIPAN_ICU_SYMBOL(library, ucol_close);
  decltype(&ucol_getSortKey) sort_key = QIPAN_ICU_SYMBOL(library, ucol_getSortKey);
  decltype(&u_strFromUTF8WithSub) from_utf8 = QIPAN_ICU_SYMBOL(library, u_strFromUTF8WithSub);
};

const IcuLibrary& icu() {
  static const IcuLibrary loaded;
  return loaded;
}

std::string sort_key(const UCollator* collator, const std::string& text) {
  std::vector<UChar> wide(text.size() + 1);
  std::int32_t length = 0;
  UErrorCode status = U_ZERO_ERROR;
  icu().from_utf8(wide.data(), static_cast<std::int32_t>(wide.size()), &length, text.data(),
                  static_cast<std::int32_t>(text.size()), 0xFFFD, nullptr, &status);
  const std::int32_t size = icu().sort_key(collator, wide.data(), length, nullptr, 0);
  std::string key(static_cast<std::size_t>(size), '\0');
  icu().sort_key(collator, wide.data(), length, reinterpret_cast<std::uint8_t*>(key.data()), size);
  return key;
}

}  // namespace

std::optional<std::vector<std::string>> sort_keys(std::span<const std::string> texts) {
  if (!icu().library) return std::nullopt;
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<UCollator, void (*)(UCollator*)> collator(icu().open(kCollation, &status),
                                                                  icu().close);
  if (!collator) return std::nullopt;
  std::vector<std::string> keys;
  keys.reserve(texts.size());
  for (const std::string& text : texts) keys.push_back(sort_key(collator.get(), text));
  return keys;
}

}  // namespace qipan::draw
