# A target of its own, so that Xlib's macros reach no other file of a unity build.
anabasis_library(anabasis_keyboard anabasis_input)
find_package(X11)
if(X11_FOUND AND NOT APPLE)
  target_link_libraries(anabasis_keyboard PRIVATE X11::X11)
  target_compile_definitions(anabasis_keyboard PRIVATE ANABASIS_X11)
endif()
