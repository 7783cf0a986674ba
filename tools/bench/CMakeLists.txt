# Optional, and built only when it is named.
find_package(benchmark QUIET)
if(benchmark_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  anabasis_program(anabasis-bench anabasis_world box2d::box2d benchmark::benchmark_main)
  set_target_properties(anabasis-bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
