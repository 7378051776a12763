# Finds the libraries that core/shared_library.cpp loads on first use.

find_package(PkgConfig REQUIRED)

# Of the files that pkg-config would link for `module`, takes the one that defines `function`, and
# gives it the name that the linker would record, which differs from one system to the next. Adds to
#   QIPAN_LOADED_NAMES     a definition of QIPAN_<name>_FILE
#   QIPAN_LOADED_FILES     the file
#   QIPAN_LOADED_INCLUDES  the folders of its headers
function(qipan_find_loaded name module function)
  pkg_check_modules(QIPAN_${name} REQUIRED ${module})
  foreach(file ${QIPAN_${name}_LINK_LIBRARIES})
    execute_process(COMMAND ${CMAKE_NM} --dynamic --defined-only ${file} OUTPUT_VARIABLE symbols ERROR_QUIET)
    # ICU adds its release to each function's name.
    if(NOT symbols MATCHES " ${function}(_[0-9]+)?[@\n]")
      continue()
    endif()
    execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${file} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET file FILENAME loaded)
    if(headers MATCHES "SONAME +([^\n]+)")
      set(loaded ${CMAKE_MATCH_1})
    endif()
    cmake_path(GET file PARENT_PATH folder)
    if(NOT folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
      set(loaded ${folder}/${loaded})
    endif()
    set(QIPAN_LOADED_NAMES ${QIPAN_LOADED_NAMES} "QIPAN_${name}_FILE=\"${loaded}\"" PARENT_SCOPE)
    set(QIPAN_LOADED_FILES ${QIPAN_LOADED_FILES} ${file} PARENT_SCOPE)
    set(QIPAN_LOADED_INCLUDES ${QIPAN_LOADED_INCLUDES} ${QIPAN_${name}_INCLUDE_DIRS} PARENT_SCOPE)
    return()
  endforeach()
  message(FATAL_ERROR "No shared library of ${module} defines ${function}: ${QIPAN_${name}_LINK_LIBRARIES}")
endfunction()
