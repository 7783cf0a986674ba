# The game is tested as a player meets it: as a program on an Xvfb of the test's own, and by feeding
# its screens the events that a window would.
anabasis_program(anabasis-window-tests anabasis_screens anabasis_test_support
                 GTest::gtest_main SDL2::SDL2)
add_dependencies(anabasis-window-tests anabasis anabasis-sim anabasis-contact-sheet)
target_compile_definitions(anabasis-window-tests PRIVATE ANABASIS_GAME="$<TARGET_FILE:anabasis>"
                           ANABASIS_SIM="$<TARGET_FILE:anabasis-sim>"
                           ANABASIS_CONTACT_SHEET="$<TARGET_FILE:anabasis-contact-sheet>"
                           ANABASIS_CMAKE="${CMAKE_COMMAND}" ANABASIS_BUILD_DIR="${PROJECT_BINARY_DIR}")
gtest_discover_tests(anabasis-window-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)
