# Run by CPack. Libraries' packages change their names between releases, so dpkg is asked.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(depends bubblewrap)
foreach(link ${CPACK_QIPAN_LOADED_LIBRARIES})
  file(REAL_PATH ${link} library)
  get_filename_component(name ${library} NAME)
  execute_process(COMMAND dpkg-query --search "*/${name}" OUTPUT_VARIABLE owner
    COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  string(APPEND depends ", ${package}")
endforeach()
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${depends}")

# Large, and needed only for Chinese in a PDF and for students' sources; qipan says if they are absent.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, g++, gcc, python3")
