# What `cmake --install` puts where, in two components: `library` and `program`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS qipan EXPORT qipan INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/qipan TYPE INCLUDE)
# Copies spare users their development packages, and are the releases that qipan was compiled against.
foreach(name cadical utf8proc)
  string(TOUPPER ${name} capitals)
  file(REAL_PATH ${QIPAN_${capitals}_LIBRARY} library)
  install(FILES ${library} TYPE LIB RENAME libqipan_${name}.a)
endforeach()

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/qipan)
configure_package_config_file(qipanConfig.cmake.in qipanConfig.cmake
  INSTALL_DESTINATION ${config_folder} PATH_VARS CMAKE_INSTALL_LIBDIR NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(qipanConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT qipan NAMESPACE qipan:: FILE qipanTargets.cmake DESTINATION ${config_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qipanConfig.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/qipanConfigVersion.cmake DESTINATION ${config_folder})

# Its paths are relative to the file, so that the prefix may move.
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE system_libraries)
if(NOT Iconv_IS_BUILT_IN)
  list(APPEND system_libraries -liconv)
endif()
list(JOIN system_libraries " " system_libraries)
configure_file(qipan.pc.in qipan.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qipan.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(QIPAN_CLI)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
  install(TARGETS qipan_cli)
  set(guides README.md README.zh.md LICENSE NOTICES.md)
  list(TRANSFORM guides PREPEND ${PROJECT_SOURCE_DIR}/)
  install(FILES ${guides} TYPE DOC)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)
  if(NOT CMAKE_CROSSCOMPILING)
    install(CODE "
      set(qipan_program [[$<TARGET_FILE:qipan_cli>]])
      set(qipan_data [[${CMAKE_INSTALL_DATADIR}]])
      set(qipan_man [[${CMAKE_INSTALL_MANDIR}]])
      include([[${CMAKE_CURRENT_SOURCE_DIR}/install_generated.cmake]])")
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(debian/packages.cmake)
endif()
