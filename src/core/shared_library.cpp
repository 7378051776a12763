#include "core/shared_library.hpp"

#include <dlfcn.h>

#include <array>
#include <atomic>

#include "messages/common.hpp"
#include "messages/libraries.hpp"

namespace qipan {
namespace {

struct LibraryFacts {
  const char* file;
  std::string_view name;
  std::string_view package;  // one that has the same name in every release of Debian and Ubuntu
  const msg::Phrase<>* otherwise = nullptr;
};

// In the order of `Library`.
constexpr std::array<LibraryFacts, 7> kLibraries{{
    {QIPAN_CBC_FILE, "CBC", "coinor-libcbc-dev"},
    {QIPAN_CLP_FILE, "CLP", "coinor-libclp-dev"},
    {QIPAN_EXPAT_FILE, "Expat", "libexpat1", &msg::or_use_csv},
    {QIPAN_ICU_FILE, "ICU", "libicu-dev"},
    {QIPAN_PANGO_FILE, "Pango", "libpangocairo-1.0-0", &msg::or_write_svg},
    {QIPAN_PNG_FILE, "libpng", "libpng-dev", &msg::or_write_svg},
    {QIPAN_ZIP_FILE, "libzip", "libzip-dev", &msg::or_use_csv},
}};

[[noreturn]] void fail_to_load(Library library) {
  const LibraryFacts& facts = kLibraries.at(static_cast<std::size_t>(library));
  const char* const cause = ::dlerror();
  const Message absent =
      msg::library_absent(facts.name, cause != nullptr ? cause : facts.file, facts.package);
  throw Error(facts.otherwise != nullptr ? msg::with_advice(absent, (*facts.otherwise)()) : absent);
}

}  // namespace

// It takes no lock of its own, so that a forked process may call it too.
void* load_library(Library library) {
  static std::array<std::atomic<void*>, kLibraries.size()> handles{};
  const auto index = static_cast<std::size_t>(library);
  std::atomic<void*>& handle = handles.at(index);
  if (handle == nullptr) handle = ::dlopen(kLibraries.at(index).file, RTLD_LAZY | RTLD_LOCAL);
  if (handle == nullptr) fail_to_load(library);
  return handle;
}

void* find_function(Library library, const char* name) {
  void* const address = ::dlsym(load_library(library), name);
  if (address == nullptr) fail_to_load(library);
  return address;
}

}  // namespace qipan
