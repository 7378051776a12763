#include "draw/papers/name_order.hpp"

// Only the C functions can be loaded by name.
#define U_SHOW_CPLUSPLUS_API 0
#include <unicode/ucol.h>
#include <unicode/ustring.h>

#include <memory>
#include <new>

#include "core/shared_library.hpp"

#define ICU(function) QIPAN_LOADED(Icu, function)

namespace qipan::draw {

std::vector<std::string> sort_keys(std::span<const std::string> texts) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<UCollator, void (*)(UCollator*)> collator(
      ICU(ucol_open)(kCollation, &status), ICU(ucol_close));
  if (!collator) throw std::bad_alloc();
  std::vector<std::string> keys;
  for (const std::string& text : texts) {
    const auto bytes = static_cast<std::int32_t>(text.size());
    std::vector<UChar> wide(text.size() + 1);
    std::int32_t length = 0;
    ICU(u_strFromUTF8WithSub)
    (wide.data(), bytes + 1, &length, text.data(), bytes, 0xFFFD, nullptr, &status);
    const auto write_key = ICU(ucol_getSortKey);
    const std::int32_t size = write_key(collator.get(), wide.data(), length, nullptr, 0);
    std::string& key = keys.emplace_back(static_cast<std::size_t>(size), '\0');
    write_key(collator.get(), wide.data(), length, reinterpret_cast<std::uint8_t*>(key.data()),
              size);
  }
  return keys;
}

}  // namespace qipan::draw
