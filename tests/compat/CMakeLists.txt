# The one program that uses the names and header paths of earlier releases.
anabasis_program(anabasis-compat-tests anabasis_inspect anabasis_test_support CLI11::CLI11
                 GTest::gtest_main)
target_sources(anabasis-compat-tests PRIVATE ../world/workbench/Desk.cpp)
target_compile_options(anabasis-compat-tests PRIVATE -Wno-deprecated-declarations)
gtest_discover_tests(anabasis-compat-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)
