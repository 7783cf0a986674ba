add_subdirectory(sheet)
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(program)
endif()
if(ANABASIS_HOST_BUILD)
  add_custom_target(anabasis-baked-art)
  return()
endif()

set(art "${PROJECT_SOURCE_DIR}/assets/art")
file(GLOB_RECURSE sheets CONFIGURE_DEPENDS RELATIVE "${art}" "${art}/*.svg")
set(baked)
foreach(sheet IN LISTS sheets)
  string(REGEX REPLACE "\\.svg$" "" path "${sheet}")
  set(stem "${ANABASIS_BAKED_DIR}/art/${path}")
  add_custom_command(
    OUTPUT "${stem}.atlas.png" "${stem}.atlas.json"
    COMMAND anabasis-bake-art "${RSVG_CONVERT}" "${art}/${sheet}" "${stem}"
    DEPENDS anabasis-bake-art "${art}/${sheet}"
    COMMENT "Baking art/${sheet}"
    VERBATIM)
  list(APPEND baked "${stem}.atlas.png")
endforeach()
add_custom_target(anabasis-baked-art ALL DEPENDS ${baked})
