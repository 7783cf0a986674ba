include(GoogleTest)

# These play for hours of game time. They have the label "sweep", which tools/test leaves out.
set(ANABASIS_SWEEPS "Soak.*:WholeCampaign.TheNovice*:Allocation.NoneOnATour*:*/RestingPlaces.*")

# Under the sanitizers, starting a process and loading the content takes longer than most tests do.
# So ANABASIS_TEST_SHARDS runs a program's tests in that many processes, and not in one each.
function(anabasis_add_tests target)
  if(NOT ANABASIS_TEST_SHARDS)
    set(discovery DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)
    gtest_discover_tests(${target} ${discovery} TEST_FILTER "-${ANABASIS_SWEEPS}")
    gtest_discover_tests(${target} ${discovery} TEST_FILTER "${ANABASIS_SWEEPS}" PROPERTIES LABELS sweep)
    return()
  endif()
  math(EXPR last "${ANABASIS_TEST_SHARDS} - 1")
  foreach(shard RANGE ${last})
    add_test(NAME ${target}.${shard} COMMAND ${target} --gtest_brief=1)
    set_tests_properties(${target}.${shard} PROPERTIES
      ENVIRONMENT "GTEST_TOTAL_SHARDS=${ANABASIS_TEST_SHARDS};GTEST_SHARD_INDEX=${shard}")
  endforeach()
endfunction()

# The linker keeps the first copy that it meets of each template and inline function. With
# ANABASIS_TEST_FLAGS=-O0 that would be the tests' slow one, even for calls from the game. So the
# game's libraries go first.
function(anabasis_link_game_first target)
  if(NOT ANABASIS_TEST_FLAGS OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT TARGET ${target})
    return()
  endif()
  get_target_property(waiting ${target} LINK_LIBRARIES)
  while(waiting)
    list(POP_FRONT waiting library)
    set(archive "$<TARGET_FILE:${library}>")
    if(library MATCHES "^anabasis_" AND NOT archive IN_LIST archives)
      list(APPEND archives "${archive}")
      get_target_property(more ${library} LINK_LIBRARIES)
      if(more)
        list(APPEND waiting ${more})
      endif()
    endif()
  endwhile()
  target_link_options(${target} PRIVATE LINKER:--whole-archive ${archives} LINKER:--no-whole-archive)
endfunction()

add_subdirectory(support)
add_compile_options(${ANABASIS_TEST_FLAGS})
if(MINGW)
  # Unoptimised, they have more sections than an ordinary object file for Windows holds.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  if(CMAKE_CROSSCOMPILING)
    # GNU ld takes ten minutes over that many, and lld a second.
    add_link_options("-B${PROJECT_SOURCE_DIR}/cmake/windows/lld")
  endif()
endif()

# Everything that needs no SFML. The folders mirror game/ and tools/.
add_executable(anabasis-tests)
anabasis_configure_target(anabasis-tests core platform data physics entities ai components content
                          world routes bot sim project fuzz/targets)
if(CMAKE_CROSSCOMPILING)
  # It runs this system's CMake. tools/test-windows looks into the package itself.
  set_source_files_properties(project/InstallTest.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
target_link_libraries(anabasis-tests PRIVATE anabasis_test_support GTest::gtest_main rapidcheck
                      box2d::box2d)
target_compile_definitions(anabasis-tests PRIVATE ANABASIS_CMAKE="${CMAKE_COMMAND}"
                           ANABASIS_BUILD_DIR="${PROJECT_BINARY_DIR}" ANABASIS_BIN="${ANABASIS_BIN}")
add_dependencies(anabasis-tests anabasis-sim)
if(ANABASIS_HEADLESS)
  target_compile_definitions(anabasis-tests PRIVATE ANABASIS_HEADLESS)
endif()
anabasis_add_tests(anabasis-tests)

# These need Xvfb, and start programs in Linux's way.
if(NOT ANABASIS_HEADLESS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_subdirectory(presentation)
  add_subdirectory(app)
  if(UNIX AND NOT APPLE)
    add_subdirectory(desktop)
  endif()
  add_subdirectory(compat)
  add_subdirectory(fuzz/program)
endif()

foreach(target anabasis-tests anabasis-presentation-tests anabasis-window-tests)
  anabasis_link_game_first(${target})
endforeach()
