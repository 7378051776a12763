qipan_find_sources(sources)
add_library(qipan_request STATIC ${sources})
qipan_unite(qipan_request)
qipan_optimise_lightly(qipan_request)
set_target_properties(qipan_request PROPERTIES POSITION_INDEPENDENT_CODE ON)
# src/ is for the catalogue of messages alone; scripts/lint holds front ends to that.
target_include_directories(qipan_request PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(qipan_request PUBLIC qipan::qipan)
