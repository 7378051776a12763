# A project that takes qipan from the git repository at QIPAN_URL; scripts/test-packages builds it.
cmake_minimum_required(VERSION 3.22)
project(parent LANGUAGES CXX)

function(settings result)
  get_directory_property(options COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  set(${result} "${options}|${definitions}|${CMAKE_CXX_FLAGS}|${CMAKE_CXX_STANDARD}|${CMAKE_BUILD_TYPE}|${CPACK_GENERATOR}"
    PARENT_SCOPE)
endfunction()

settings(before)
include(FetchContent)
FetchContent_Declare(qipan GIT_REPOSITORY ${QIPAN_URL} GIT_TAG main)
FetchContent_MakeAvailable(qipan)
settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "qipan changed its parent's settings from ${before} to ${after}")
endif()

add_executable(classics ${qipan_SOURCE_DIR}/examples/classics.cpp)
target_link_libraries(classics PRIVATE qipan::qipan)
