anabasis_library(anabasis_test_support anabasis_world GTest::gmock)
target_include_directories(anabasis_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(anabasis_test_support PUBLIC ANABASIS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
