# The programs look for their content in share/anabasis. In a build tree, assets/ and levels/ there
# are links to the checkout, so an edited file needs no rebuild.

set(ANABASIS_SHARE_DIR "${PROJECT_BINARY_DIR}/share/anabasis")
file(MAKE_DIRECTORY "${ANABASIS_SHARE_DIR}")

function(anabasis_share folder)
  get_filename_component(name "${folder}" NAME)
  if(NOT CMAKE_HOST_WIN32)
    file(CREATE_LINK "${folder}" "${ANABASIS_SHARE_DIR}/${name}" SYMBOLIC)
  elseif(NOT EXISTS "${ANABASIS_SHARE_DIR}/${name}")
    # A junction, unlike a symbolic link, needs no special rights.
    file(TO_NATIVE_PATH "${folder}" folder)
    execute_process(COMMAND cmd /c mklink /J ${name} "${folder}" OUTPUT_QUIET
                    WORKING_DIRECTORY "${ANABASIS_SHARE_DIR}" COMMAND_ERROR_IS_FATAL ANY)
  endif()
endfunction()

anabasis_share("${PROJECT_SOURCE_DIR}/assets")
anabasis_share("${PROJECT_SOURCE_DIR}/levels")

# A build for another system cannot run its bakers, and under the sanitizers they take minutes.
set(ANABASIS_HOST_BUILD "" CACHE PATH "A build for this system, whose art and sound are used")
if((CMAKE_CROSSCOMPILING OR ANABASIS_HOST_BUILD) AND NOT ANABASIS_HEADLESS)
  set(ANABASIS_BAKED_DIR "${ANABASIS_HOST_BUILD}/share/anabasis/baked")
  if(NOT EXISTS "${ANABASIS_BAKED_DIR}")
    message(FATAL_ERROR "Set ANABASIS_HOST_BUILD to a build of the game for this system.")
  endif()
  anabasis_share("${ANABASIS_BAKED_DIR}")
else()
  set(ANABASIS_BAKED_DIR "${ANABASIS_SHARE_DIR}/baked")
  file(MAKE_DIRECTORY "${ANABASIS_BAKED_DIR}")
endif()

if(NOT ANABASIS_HEADLESS)
  include(cmake/Font.cmake)
endif()
