if(NOT ANABASIS_HEADLESS)
  anabasis_add_subfolders()
endif()
