anabasis_library(anabasis_sound anabasis_data)
target_link_libraries(anabasis_sound PRIVATE sfml-audio sfml-system)
add_dependencies(anabasis_sound anabasis-baked-sound)
