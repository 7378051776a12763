# Builds against an installed qipan:  cmake -S examples -B build/examples && cmake --build build/examples
cmake_minimum_required(VERSION 3.22)
project(qipan_examples LANGUAGES CXX)

if(NOT TARGET qipan::qipan)
  find_package(qipan REQUIRED)
endif()

foreach(name classics count_tilings plan_exam check_answer)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE qipan::qipan)
endforeach()
