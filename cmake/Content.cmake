# The programs look for their content in ../share/anabasis. In a build tree, assets/ and levels/
# there are links to the checkout, so an edited file needs no rebuild.

set(ANABASIS_SHARE_DIR "${PROJECT_BINARY_DIR}/share/anabasis")
set(ANABASIS_BAKED_DIR "${ANABASIS_SHARE_DIR}/baked")
file(MAKE_DIRECTORY "${ANABASIS_BAKED_DIR}")
foreach(folder assets levels)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${ANABASIS_SHARE_DIR}/${folder}" SYMBOLIC)
endforeach()

if(NOT ANABASIS_HEADLESS)
  include(cmake/Font.cmake)
endif()
