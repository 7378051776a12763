cmake_minimum_required(VERSION 3.22)
project(qipan VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Tile boards, seat exam rooms, solve games and check answers")

option(QIPAN_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(QIPAN_INSTALL "Have rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(QIPAN_SIMD "Build the vector kernels, which are chosen at run time" ON)
option(QIPAN_PYTHON "Build the Python module, as pip does" OFF)
option(QIPAN_TESTS "Build the tests and benchmarks" OFF)
option(QIPAN_THREAD_TESTS "Of the tests, build only those of threads" OFF)
option(QIPAN_WERROR "Treat warnings as errors" OFF)
option(QIPAN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(QIPAN_UNITY "Compile each folder as one file, which is much quicker from scratch" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set_property(CACHE CMAKE_BUILD_TYPE PROPERTY VALUE Release)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 sees overlaps in std::string's operator+ that are not there (GCC bug 105329), and
  # more of the kind where a precompiled header has lost the library's own pragmas against them.
  # It also takes an aggregate's clean-up after an exception for a read of unset members.
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds
    -Wno-maybe-uninitialized)
endif()
if(EMSCRIPTEN)
  # Sizes have 32 bits there; stated limits keep what is narrowed to them small.
  add_compile_options(-fwasm-exceptions -Wno-shorten-64-to-32)
  add_link_options(-fwasm-exceptions)
endif()
if(QIPAN_WERROR)
  add_compile_options(-Werror)
endif()
if(QIPAN_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Every .cpp under the current folder. Watching the folders notices a new file, and unlike
# CONFIGURE_DEPENDS lets scripts/run see that there is nothing to build.
function(qipan_find_sources result)
  file(GLOB_RECURSE entries LIST_DIRECTORIES true *)
  set(folders ${entries})
  list(FILTER folders EXCLUDE REGEX "\\.[a-z]+$")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR} ${folders})
  list(FILTER entries INCLUDE REGEX "\\.cpp$")
  set(${result} ${entries} PARENT_SCOPE)
  foreach(source ${entries})
    # Clang's analyser looks into the included sources only of a file that has this in its name.
    file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR}/.. ${source})
    cmake_path(GET path PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "UnifiedSource/${folder}" group)
    # Highway's kernels include themselves.
    if(NOT source MATCHES "(_kernel|/octal/kernels|/core/format|/plain/[a-z_]+)\\.cpp$")
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

function(qipan_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${QIPAN_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Most of a small unit's time goes on the headers that they all read.
function(qipan_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <functional> <map>
    <memory> <numeric> <optional> <set> <span> <string> <unordered_map> <vector>
    ${PROJECT_SOURCE_DIR}/include/qipan/board.hpp ${ARGN})
endfunction()

function(qipan_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

add_subdirectory(src)
add_subdirectory(apps/request EXCLUDE_FROM_ALL)
if(EMSCRIPTEN OR QIPAN_TESTS)
  add_subdirectory(web/engine EXCLUDE_FROM_ALL)
endif()
if(QIPAN_CLI OR QIPAN_TESTS)
  add_subdirectory(apps/cli)
endif()
if(QIPAN_PYTHON)
  add_subdirectory(python)
endif()
if(QIPAN_INSTALL)
  add_subdirectory(packaging)
endif()

if(QIPAN_THREAD_TESTS)
  enable_testing()
  add_subdirectory(tests/threads)
elseif(QIPAN_TESTS)
  enable_testing()
  add_subdirectory(fuzz)
  add_subdirectory(tests)
  if(NOT QIPAN_SANITIZE)
    add_subdirectory(bench)
    # For the lint; scripts/test-packages builds them against an installation.
    add_subdirectory(examples EXCLUDE_FROM_ALL)
  endif()
endif()
