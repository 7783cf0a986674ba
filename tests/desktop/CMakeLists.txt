# The game on an X11 desktop: its monitors, its grabs, its screen saver and its sound device.
add_subdirectory(x11)
target_sources(anabasis-window-tests PRIVATE DesktopTest.cpp LostDeviceTest.cpp)
target_link_libraries(anabasis-window-tests PRIVATE anabasis_desktop_client anabasis_display)
