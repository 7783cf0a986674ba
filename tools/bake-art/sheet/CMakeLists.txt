# It links none of the game, so that a change to the game bakes nothing again. A program that uses it
# brings Subprocess.cpp, Shelves.cpp and WritePng.cpp.
anabasis_library(anabasis_sheet_baker sfml-graphics)
target_include_directories(anabasis_sheet_baker PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(anabasis_sheet_baker PRIVATE fmt::fmt nlohmann_json::nlohmann_json
                      pugixml::pugixml)
