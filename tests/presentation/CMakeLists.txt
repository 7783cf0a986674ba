# Tests of the presentation that need no display and no sound device.
anabasis_program(anabasis-presentation-tests GTest::gmock GTest::gtest_main)
target_include_directories(anabasis-presentation-tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
anabasis_add_tests(anabasis-presentation-tests)

# Each folder links the libraries, and depends on the baked files, that its tests use.
anabasis_add_subfolders()
