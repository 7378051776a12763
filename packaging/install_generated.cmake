# Run while installing: the program writes its own manual pages and completions into place.

function(qipan_install_output path)
  cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
  set(file "$ENV{DESTDIR}${path}")
  message(STATUS "Installing: ${file}")
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  execute_process(COMMAND "${qipan_program}" ${ARGN} OUTPUT_FILE "${file}" COMMAND_ERROR_IS_FATAL ANY)
  file(CHMOD "${file}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${path}" PARENT_SCOPE)
endfunction()

qipan_install_output("${qipan_man}/man1/qipan.1" manual --lang en)
qipan_install_output("${qipan_man}/zh_CN/man1/qipan.1" manual --lang zh)
qipan_install_output("${qipan_data}/bash-completion/completions/qipan" completion bash)
qipan_install_output("${qipan_data}/zsh/site-functions/_qipan" completion zsh --lang en)
qipan_install_output("${qipan_data}/fish/vendor_completions.d/qipan.fish" completion fish --lang en)
