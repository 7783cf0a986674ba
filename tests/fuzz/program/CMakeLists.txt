# Without libFuzzer it is only compiled, which keeps it under the warnings and the lint.
if(ANABASIS_FUZZ)
  anabasis_program(anabasis-fuzz -fsanitize=fuzzer)
  target_sources(anabasis-fuzz PRIVATE ../targets/FuzzTargets.cpp)
else()
  anabasis_library(anabasis-fuzz)
endif()
target_link_libraries(anabasis-fuzz PRIVATE anabasis_settings anabasis_test_support
                      nlohmann_json::nlohmann_json)
