anabasis_program(anabasis anabasis_input anabasis_timing anabasis_world_picture anabasis_sound
                 CLI11::CLI11 sfml-window ${CMAKE_DL_LIBS})
