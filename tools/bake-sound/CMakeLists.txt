add_subdirectory(synth)
add_subdirectory(program)

set(assets "${PROJECT_SOURCE_DIR}/assets")
file(GLOB recipes CONFIGURE_DEPENDS "${assets}/sounds/*.json")
file(GLOB scores CONFIGURE_DEPENDS "${assets}/music/*.json")

set(baked "${ANABASIS_BAKED_DIR}/sound-index.json")
add_custom_command(OUTPUT "${baked}"
  COMMAND anabasis-bake-sound "${ANABASIS_BAKED_DIR}" ${recipes}
  DEPENDS anabasis-bake-sound ${recipes}
  COMMENT "Baking the sound effects" VERBATIM)

set(instruments "${assets}/sounds/instruments.json")
foreach(score IN LISTS scores)
  get_filename_component(piece "${score}" NAME_WLE)
  set(wave "${ANABASIS_BAKED_DIR}/music/${piece}.wav")
  add_custom_command(OUTPUT "${wave}"
    COMMAND anabasis-bake-sound --score "${score}" "${wave}" "${instruments}"
    DEPENDS anabasis-bake-sound "${score}" "${instruments}"
    COMMENT "Baking the music: ${piece}" VERBATIM)
  list(APPEND baked "${wave}")
endforeach()

add_custom_target(anabasis-baked-sound ALL DEPENDS ${baked})
