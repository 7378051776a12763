# The libraries of every build but the page's.

find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(PNG REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_path(QIPAN_CADICAL_INCLUDE cadical.hpp REQUIRED)
find_library(QIPAN_CADICAL_LIBRARY libcadical.a REQUIRED)
add_library(qipan::cadical STATIC IMPORTED)
set_target_properties(qipan::cadical PROPERTIES IMPORTED_LOCATION ${QIPAN_CADICAL_LIBRARY})
# Statically too: each shared library adds to the time that every run takes to start.
find_path(QIPAN_UTF8PROC_INCLUDE utf8proc.h REQUIRED)
find_library(QIPAN_UTF8PROC_LIBRARY libutf8proc.a REQUIRED)
add_library(qipan::utf8proc STATIC IMPORTED)
set_target_properties(qipan::utf8proc PROPERTIES IMPORTED_LOCATION ${QIPAN_UTF8PROC_LIBRARY})
# These are loaded on first use, so only their headers are needed; core/shared_library.hpp says why.
find_package(PkgConfig REQUIRED)
pkg_check_modules(QIPAN_LOADED REQUIRED clp pangocairo)
pkg_check_modules(QIPAN_LOADED_TOO REQUIRED cbc libzip expat icu-i18n)
# Of these only the headers are used; core/format.cpp and core/simd.hpp say why.
find_path(QIPAN_FMT_INCLUDE fmt/format-inl.h REQUIRED)
find_path(QIPAN_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
find_path(QIPAN_BOOST_INCLUDE boost/multiprecision/cpp_bin_float.hpp REQUIRED)

# So that shared objects, such as the Python module, can hold it without slowing its own calls.
target_compile_options(qipan_inside INTERFACE -fPIC -fno-semantic-interposition)
target_link_libraries(qipan_inside INTERFACE PNG::PNG nlohmann_json::nlohmann_json)
target_include_directories(qipan_inside SYSTEM INTERFACE ${QIPAN_FMT_INCLUDE} ${QIPAN_HIGHWAY_INCLUDE} ${QIPAN_BOOST_INCLUDE}
  ${QIPAN_CADICAL_INCLUDE} ${QIPAN_UTF8PROC_INCLUDE} ${QIPAN_LOADED_INCLUDE_DIRS})
# Users of the installed library link these too, so packaging/ names them again.
target_link_libraries(qipan PRIVATE Threads::Threads Iconv::Iconv PNG::PNG qipan::cadical
  qipan::utf8proc ${CMAKE_DL_LIBS})
