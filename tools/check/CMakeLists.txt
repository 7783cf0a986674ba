# The part of `anabasis-sim check` that needs the game's readers of art and sound.
anabasis_library(anabasis_check anabasis_world)
target_include_directories(anabasis_check PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(anabasis_check PRIVATE anabasis_screens anabasis_synth sfml-audio)
