# `anabasis-sim check` with the game's readers of art and sound. It is a program of its own, which the
# simulator hands over to, so that the simulator needs no SFML.
anabasis_program(anabasis-check anabasis_sheet_baker anabasis_bot anabasis_screens anabasis_synth sfml-audio)
target_sources(anabasis-check PRIVATE ../sim/CheckCommand.cpp ../sim/SurveyReport.cpp)
target_include_directories(anabasis-check PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_compile_definitions(anabasis-check PRIVATE ANABASIS_CHECKS_ART)
add_dependencies(anabasis-sim anabasis-check)
