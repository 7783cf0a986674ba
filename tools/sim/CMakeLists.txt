anabasis_program(anabasis-sim anabasis_bot CLI11::CLI11 nlohmann_json::nlohmann_json)
target_include_directories(anabasis-sim PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/..")
