anabasis_program(anabasis-sim anabasis_world CLI11::CLI11)
