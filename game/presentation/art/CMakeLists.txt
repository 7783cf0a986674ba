anabasis_library(anabasis_art anabasis_data sfml-graphics)
add_dependencies(anabasis_art anabasis-baked-art)
