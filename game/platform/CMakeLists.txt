add_subdirectory(system)
if(NOT ANABASIS_HEADLESS)
  add_subdirectory(display)
endif()
