find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)

# The interpreter's own pybind11 is sure to know that interpreter; the system's is the fallback.
execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir
  OUTPUT_VARIABLE pybind11_of_python OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(pybind11 2.10 CONFIG REQUIRED HINTS ${pybind11_of_python})

add_subdirectory(src)

# With these links, PYTHONPATH=BUILD/python imports the package without installing it.
file(GLOB modules RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} qipan/*.py)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/qipan)
foreach(module ${modules})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${module} ${CMAKE_CURRENT_BINARY_DIR}/${module} SYMBOLIC)
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS qipan)

add_custom_target(qipan_stubs ALL VERBATIM COMMAND ${Python_EXECUTABLE} -B
  ${CMAKE_CURRENT_SOURCE_DIR}/make_stubs.py ${CMAKE_CURRENT_BINARY_DIR}/qipan)
add_dependencies(qipan_stubs qipan_python)
