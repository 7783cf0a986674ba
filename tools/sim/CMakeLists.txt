anabasis_program(anabasis-sim anabasis_bot CLI11::CLI11 nlohmann_json::nlohmann_json)
