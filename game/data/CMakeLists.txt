anabasis_library(anabasis_data anabasis_core anabasis_system fmt::fmt)
target_link_libraries(anabasis_data PRIVATE nlohmann_json::nlohmann_json rapidjson::rapidjson
                      utf8proc::utf8proc)
