anabasis_library(anabasis_content anabasis_components anabasis_data)
target_link_libraries(anabasis_content PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml
                      PNG::PNG ZLIB::ZLIB zstd::zstd)
