# A target of its own, so that Xlib's macros reach no other file of a unity build.
find_package(X11 REQUIRED)
anabasis_library(anabasis_desktop_client)
target_include_directories(anabasis_desktop_client PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(anabasis_desktop_client PRIVATE X11::X11 X11::Xrandr X11::Xss)
