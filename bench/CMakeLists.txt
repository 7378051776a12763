# Each plain/NAME.cpp is a baseline: the textbook program for one of the timed jobs.
qipan_find_sources(sources)
set(baselines ${sources})
list(FILTER baselines INCLUDE REGEX "/plain/[^/]+$")
list(FILTER sources EXCLUDE REGEX "/plain/[^/]+$")
add_executable(qipan_bench ${sources})
qipan_unite(qipan_bench)
foreach(source ${baselines})
  cmake_path(GET source STEM name)
  add_executable(plain_${name} ${source})
  target_include_directories(plain_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(plain_${name} PRIVATE qipan::qipan)
  add_dependencies(qipan_bench plain_${name})
endforeach()
target_include_directories(qipan_bench PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(qipan_bench PRIVATE
  QIPAN_PROGRAM="$<TARGET_FILE:qipan_cli>"
  QIPAN_PLAIN_PREFIX="$<TARGET_FILE_DIR:plain_classics>/plain_"
  QIPAN_DATA_DIR="${PROJECT_SOURCE_DIR}/tests/data")
target_include_directories(qipan_bench SYSTEM PRIVATE ${QIPAN_FMT_INCLUDE})
target_link_libraries(qipan_bench PRIVATE qipan::qipan)
add_dependencies(qipan_bench qipan_cli)
