anabasis_library(anabasis_test_support anabasis_bot GTest::gmock)
target_include_directories(anabasis_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(anabasis_test_support PUBLIC ANABASIS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(anabasis_test_support PRIVATE nlohmann_json::nlohmann_json)
