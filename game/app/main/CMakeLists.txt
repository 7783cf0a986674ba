anabasis_program(anabasis anabasis_game)
if(WIN32)
  anabasis_windowed_program(anabasis)
endif()
