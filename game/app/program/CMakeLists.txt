anabasis_library(anabasis_game anabasis_inspect anabasis_keyboard anabasis_display CLI11::CLI11
                 sfml-window)

set(icon "${PROJECT_SOURCE_DIR}/assets/icon.svg")
add_custom_command(OUTPUT "${ANABASIS_BAKED_DIR}/icon.png" DEPENDS "${icon}" VERBATIM
                   COMMAND "${RSVG_CONVERT}" --width 128 --height 128
                           --output "${ANABASIS_BAKED_DIR}/icon.png" "${icon}")
target_sources(anabasis_game PRIVATE "${ANABASIS_BAKED_DIR}/icon.png")
