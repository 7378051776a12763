qipan_find_sources(sources)
Python_add_library(qipan_python MODULE WITH_SOABI ${sources})
# Always as one file: pybind11's headers take longer to compile than any of these.
set_target_properties(qipan_python PROPERTIES
  OUTPUT_NAME _native
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python/qipan
  CXX_VISIBILITY_PRESET hidden
  UNITY_BUILD ON
  UNITY_BUILD_MODE GROUP)
# Glue, where a small build matters more than speed.
qipan_optimise_lightly(qipan_python)
target_link_libraries(qipan_python PRIVATE qipan_request pybind11::headers)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Another module in the same process may hold its own CaDiCaL or {fmt}.
  target_link_options(qipan_python PRIVATE LINKER:--exclude-libs,ALL)
endif()
