// The C libraries that are loaded on first use. Linking to them would make every run several times
// as slow to start. The build finds each one's file: see src/loaded.cmake.
#pragma once

namespace qipan {

enum class Library { Cbc, Clp, Expat, Icu, Pango, Png, Zip };

/// Throws an `Error` that names the library and its package if it cannot be loaded. It then stays
/// until the process ends, as GLib requires.
void* load_library(Library library);

/// Also searches the libraries that this one needs.
void* find_function(Library library, const char* name);

}  // namespace qipan

/// A pointer to `function`, which is looked up the first time that this line runs.
#define QIPAN_LOADED(library, function)                                      \
  ([] {                                                                      \
    static void* const address = find_function(Library::library, #function); \
    return reinterpret_cast<decltype(&::function)>(address);                 \
  }())
