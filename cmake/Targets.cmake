# Every folder is one target, made of all the sources below it.

# Most of the time of a build, and of clang-tidy, goes on the headers that every file includes.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)

if(WIN32)
  include(cmake/windows/Programs.cmake)
  set(ANABASIS_SYSTEM windows)
  set(ANABASIS_OTHER_SYSTEM posix)
else()
  set(ANABASIS_SYSTEM posix)
  set(ANABASIS_OTHER_SYSTEM windows)
endif()

# anabasis_configure_target(NAME [subfolder...]): with subfolders, only the sources in those.
# Those below a windows/ are for Windows alone, and those below a posix/ for every other system.
function(anabasis_configure_target target)
  set(patterns "*.cpp")
  if(ARGN)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
  list(FILTER sources EXCLUDE REGEX "(^|/)${ANABASIS_OTHER_SYSTEM}/")
  list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
  target_sources(${target} PRIVATE ${sources})
  # compat/ holds the headers of earlier releases, under the paths that they had.
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/game"
                             "${PROJECT_SOURCE_DIR}/game/compat")
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_definitions(${target} PRIVATE ANABASIS_VERSION="${PROJECT_VERSION}")
  if(WIN32)
    anabasis_configure_for_windows(${target})
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /we4062 /utf-8 /bigobj /Zc:preprocessor
                           $<$<BOOL:${ANABASIS_WERROR}>:/WX>)
    return()
  endif()
  # Fused multiply-adds would make a run depend on the processor that it was built for.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Werror=switch
                         -ffp-contract=off -Wno-missing-field-initializers
                         $<$<BOOL:${ANABASIS_WERROR}>:-Werror>)
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes every source that a unity file includes for a header.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
endfunction()

# anabasis_library(NAME [library...])
function(anabasis_library target)
  add_library(${target} STATIC)
  anabasis_configure_target(${target})
  target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# anabasis_program(NAME [library...])
function(anabasis_program target)
  add_executable(${target})
  anabasis_configure_target(${target})
  target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()

# Adds each folder directly below this one that has a CMakeLists.txt.
function(anabasis_add_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
  endforeach()
endfunction()
