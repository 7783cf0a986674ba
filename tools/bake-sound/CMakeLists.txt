add_subdirectory(synth)
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(program)
endif()
if(ANABASIS_HOST_BUILD)
  add_custom_target(anabasis-baked-sound)
  return()
endif()

set(assets "${PROJECT_SOURCE_DIR}/assets")
file(GLOB recipes CONFIGURE_DEPENDS "${assets}/sounds/*.json")
file(GLOB scores CONFIGURE_DEPENDS "${assets}/music/*.json")

# An older build tree holds WAV files, which would hide the Ogg ones and get into the packages.
file(GLOB_RECURSE waves "${ANABASIS_BAKED_DIR}/*.wav")
if(waves)
  file(REMOVE ${waves})
endif()

set(baked "${ANABASIS_BAKED_DIR}/sound-index.json")
add_custom_command(OUTPUT "${baked}"
  COMMAND anabasis-bake-sound --ogg "${ANABASIS_BAKED_DIR}" ${recipes}
  DEPENDS anabasis-bake-sound ${recipes}
  COMMENT "Baking the sound effects" VERBATIM)

set(instruments "${assets}/sounds/instruments.json")
foreach(score IN LISTS scores)
  get_filename_component(piece "${score}" NAME_WLE)
  set(loop "${ANABASIS_BAKED_DIR}/music/${piece}.ogg")
  add_custom_command(OUTPUT "${loop}"
    COMMAND anabasis-bake-sound --score "${score}" "${loop}" "${instruments}"
    DEPENDS anabasis-bake-sound "${score}" "${instruments}"
    COMMENT "Baking the music: ${piece}" VERBATIM)
  list(APPEND baked "${loop}")
endforeach()

add_custom_target(anabasis-baked-sound ALL DEPENDS ${baked})
