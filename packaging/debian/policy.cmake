# Run by CPack on the staged files: what Debian wants otherwise than a plain installation has it.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

function(compress file)
  execute_process(COMMAND gzip -9n ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# ARGN: the packages whose code is compiled in, and whose notices must therefore come along.
function(add_notices folder)
  file(READ ${CPACK_RESOURCE_FILE_LICENSE} notices)
  foreach(dependency ${ARGN})
    file(READ /usr/share/doc/${dependency}/copyright notice)
    string(APPEND notices "\n\nThis package includes code from ${dependency}:\n\n${notice}")
  endforeach()
  file(WRITE ${folder}/copyright "${notices}")

  execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE now COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${folder}/changelog "qipan (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Built from the source of this version.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}")
  compress(${folder}/changelog)
endfunction()

set(compiled_in libcadical-dev libutf8proc-dev libfmt-dev nlohmann-json3-dev libhwy-dev)
add_notices(${CPACK_TEMPORARY_DIRECTORY}/library/usr/share/doc/libqipan-dev ${compiled_in})

set(share ${CPACK_TEMPORARY_DIRECTORY}/program/usr/share)
if(EXISTS ${share})
  add_notices(${share}/doc/qipan ${compiled_in} libtomlplusplus-dev)
  file(GLOB_RECURSE pages ${share}/man/*.1)
  foreach(page ${pages})
    compress(${page})
  endforeach()
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
execute_process(COMMAND chmod -R go=u-w ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
