find_package(GTest CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
include(GoogleTest)

qipan_find_sources(sources)
list(FILTER sources EXCLUDE REGEX "_in_cxx14\\.cpp$")
add_executable(qipan_tests ${sources})
qipan_unite(qipan_tests)
qipan_precompile(qipan_tests <gtest/gtest.h> ${CMAKE_CURRENT_SOURCE_DIR}/support/support.hpp)
target_include_directories(qipan_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
set_property(SOURCE support/shell.cpp support/support.cpp PROPERTY COMPILE_DEFINITIONS
  QIPAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  QIPAN_PROGRAM_DIR="$<TARGET_FILE_DIR:qipan_cli>")
# Tests spend longer compiling than running.
qipan_optimise_lightly(qipan_tests)
target_link_libraries(qipan_tests PRIVATE
  qipan_request qipan_fuzz_targets GTest::gtest_main PNG::PNG nlohmann_json::nlohmann_json pugixml::pugixml)
add_dependencies(qipan_tests qipan_cli)
gtest_discover_tests(qipan_tests DISCOVERY_MODE PRE_TEST)

# Judges compile the referee's kernels as C++14, with no include path and no library.
add_executable(kernels_in_cxx14 check/kernels_in_cxx14.cpp)
set_target_properties(kernels_in_cxx14 PROPERTIES CXX_STANDARD 14)
add_test(NAME Kernels.WorkAloneInCxx14 COMMAND kernels_in_cxx14)

add_test(NAME Docs.ListEachOptionAsTheTableHasIt
  COMMAND python3 ${PROJECT_SOURCE_DIR}/scripts/tables.py check $<TARGET_FILE:qipan_cli>)
