qipan_find_sources(sources)
if(NOT EMSCRIPTEN)
  # Never built: it shows clang-tidy these files, and the library's twins for browsers.
  file(GLOB twins ${PROJECT_SOURCE_DIR}/src/browser/*.cpp)
  set_property(SOURCE ${twins} PROPERTY UNITY_GROUP UnifiedSource_src_browser)
  add_library(qipan_engine OBJECT ${sources} ${twins})
  qipan_unite(qipan_engine)
  target_link_libraries(qipan_engine PRIVATE qipan_request)
  return()
endif()

option(QIPAN_QUICK_LINK "Link the engine in seconds, leaving it larger and slower" OFF)

add_executable(qipan_engine ${sources})
qipan_unite(qipan_engine)
set_target_properties(qipan_engine PROPERTIES
  OUTPUT_NAME engine
  SUFFIX .mjs
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/host.js)
target_compile_options(qipan_engine PRIVATE -Os)
target_link_libraries(qipan_engine PRIVATE qipan_request)
target_link_options(qipan_engine PRIVATE
  $<$<BOOL:${QIPAN_QUICK_LINK}>:-O1> --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/host.js
  -sEXPORTED_FUNCTIONS=_qipan_answer -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  -sENVIRONMENT=worker -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB)
