# The fuzz targets, for the tests to replay. scripts/fuzz builds them for libFuzzer.
qipan_find_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(qipan_fuzz_targets STATIC ${sources})
qipan_unite(qipan_fuzz_targets)
qipan_optimise_lightly(qipan_fuzz_targets)
target_include_directories(qipan_fuzz_targets PRIVATE ${PROJECT_SOURCE_DIR}/src
  INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(qipan_fuzz_targets SYSTEM PRIVATE ${QIPAN_BOOST_INCLUDE})
target_link_libraries(qipan_fuzz_targets PUBLIC qipan::qipan)
