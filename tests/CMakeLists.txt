include(GoogleTest)

add_subdirectory(support)
add_compile_options(${ANABASIS_TEST_FLAGS})

# Everything that needs no SFML. The folders mirror game/ and tools/.
add_executable(anabasis-tests)
anabasis_configure_target(anabasis-tests core platform data physics entities ai components content
                          world routes bot sim project fuzz/targets)
target_link_libraries(anabasis-tests PRIVATE anabasis_test_support GTest::gtest_main rapidcheck)
target_compile_definitions(anabasis-tests PRIVATE ANABASIS_CMAKE="${CMAKE_COMMAND}"
                           ANABASIS_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(anabasis-tests anabasis-sim)
if(ANABASIS_HEADLESS)
  target_compile_definitions(anabasis-tests PRIVATE ANABASIS_HEADLESS)
endif()
gtest_discover_tests(anabasis-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)

if(NOT ANABASIS_HEADLESS)
  add_subdirectory(presentation)
  add_subdirectory(app)
  add_subdirectory(compat)
  add_subdirectory(fuzz/program)
endif()
