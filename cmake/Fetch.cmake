# Builds a library from source where the system has no version that fits.

include(FetchContent)

option(ANABASIS_FETCH "Download and build the libraries that the system lacks" ON)

# anabasis_download(NAME WANTED REPOSITORY TAG): sets `source` to the folder that holds it.
# -DFETCHCONTENT_SOURCE_DIR_<NAME>=FOLDER uses a local copy instead.
function(anabasis_download name wanted repository tag)
  set(found "none")
  if(${name}_CONSIDERED_VERSIONS)
    list(REMOVE_DUPLICATES ${name}_CONSIDERED_VERSIONS)
    list(JOIN ${name}_CONSIDERED_VERSIONS ", " found)
  endif()
  set(lack "Anabasis needs ${name} ${wanted}, and this system has ${found}")
  if(NOT ANABASIS_FETCH)
    message(FATAL_ERROR "${lack}. Install it, or configure with -DANABASIS_FETCH=ON.")
  endif()
  message(STATUS "${lack}: building ${tag} from source")
  # The subfolder does not exist, so that this only downloads.
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  string(TOLOWER ${name} lower)
  set(source "${${lower}_SOURCE_DIR}" PARENT_SCOPE)
  set_property(GLOBAL APPEND PROPERTY ANABASIS_FETCHED ${lower})
endfunction()

# anabasis_compile(NAME "header folder;..." source...): for a library whose own build is of no use.
function(anabasis_compile name headers)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
endfunction()

# anabasis_fetch(NAME WANTED REPOSITORY TAG TARGETS target... [OFF option...])
# The targets are linked statically and not installed, and our warnings do not apply to them.
function(anabasis_fetch name wanted repository tag)
  cmake_parse_arguments(library "" "" "TARGETS;OFF" ${ARGN})
  anabasis_download(${name} "${wanted}" ${repository} ${tag})
  foreach(option BUILD_SHARED_LIBS ${library_OFF})
    set(${option} OFF CACHE BOOL "" FORCE)
  endforeach()
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
  set(CMAKE_CXX_STANDARD 17)
  # CMake 4 refuses the oldest of their cmake_minimum_required lines.
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  add_subdirectory("${source}" "${FETCHCONTENT_BASE_DIR}/${name}-build" EXCLUDE_FROM_ALL)
  foreach(target IN LISTS library_TARGETS)
    get_target_property(headers ${target} INTERFACE_INCLUDE_DIRECTORIES)
    set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${headers}")
  endforeach()
endfunction()
