# CPack makes two Debian packages: qipan of the program, and libqipan-dev of the library.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The qipan authors <authors@qipan.invalid>")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/policy.cmake)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL library)
if(QIPAN_CLI)
  list(APPEND CPACK_COMPONENTS_ALL program)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(description "qipan tiles boards with polyominoes, seats exam rooms, solves impartial games,
and marks students' answers to the classic exercises behind these, in English
and Chinese.

")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME qipan)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "${description}This package has the command line.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libqipan-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "${description}This package has the static C++20 library and its headers.")

# These are loaded on first use, so dpkg-shlibdeps cannot see them.
get_property(CPACK_QIPAN_LOADED_LIBRARIES GLOBAL PROPERTY QIPAN_LOADED_FILES)

include(CPack)
