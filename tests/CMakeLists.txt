include(GoogleTest)

if(NOT ANABASIS_HEADLESS)
  add_subdirectory(presentation)
endif()
