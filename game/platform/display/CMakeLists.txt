# A target of its own, so that the simulator needs no X11, and so that Xlib's macros reach no other
# file of a unity build.
find_package(X11 REQUIRED)
anabasis_library(anabasis_display)
target_link_libraries(anabasis_display PRIVATE X11::X11 fmt::fmt)
