anabasis_library(anabasis_art anabasis_data sfml-graphics)
target_link_libraries(anabasis_art PRIVATE PNG::PNG)
add_dependencies(anabasis_art anabasis-baked-art)
