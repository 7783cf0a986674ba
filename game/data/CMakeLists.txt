anabasis_library(anabasis_data anabasis_core fmt::fmt)
target_link_libraries(anabasis_data PRIVATE nlohmann_json::nlohmann_json)
