qipan_find_sources(sources)
add_executable(qipan_cli ${sources})
qipan_unite(qipan_cli)
qipan_optimise_lightly(qipan_cli)
set_target_properties(qipan_cli PROPERTIES
  OUTPUT_NAME qipan
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(qipan_cli PRIVATE qipan_request)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT QIPAN_SANITIZE)
  # Loading the shared C++ library takes longer than most runs do.
  target_link_options(qipan_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()
