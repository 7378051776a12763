# Under ThreadSanitizer only these tests are built, since no others start threads of their own.
find_package(GTest CONFIG REQUIRED)

add_executable(qipan_thread_tests threads_test.cpp ../support/support.cpp)
set_target_properties(qipan_thread_tests PROPERTIES UNITY_BUILD ON)
target_include_directories(qipan_thread_tests PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(qipan_thread_tests PRIVATE QIPAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(qipan_thread_tests PRIVATE qipan::qipan GTest::gtest_main)
include(GoogleTest)
gtest_discover_tests(qipan_thread_tests DISCOVERY_MODE PRE_TEST)
