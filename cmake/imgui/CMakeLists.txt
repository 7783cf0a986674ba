# tools/lib/windows.sh copies this into Dear ImGui's source, to build and install it.
cmake_minimum_required(VERSION 3.22)
project(imgui LANGUAGES CXX)

add_library(imgui STATIC imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
file(STRINGS imgui.h version REGEX "^#define IMGUI_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
file(WRITE "${PROJECT_BINARY_DIR}/imgui.pc" "Name: imgui
Description: Dear ImGui
Version: ${version}
Cflags: -I${CMAKE_INSTALL_PREFIX}/include/imgui
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -limgui
")
install(TARGETS imgui)
install(FILES imgui.h imgui_internal.h imconfig.h imstb_textedit.h DESTINATION include/imgui)
install(FILES "${PROJECT_BINARY_DIR}/imgui.pc" DESTINATION lib/pkgconfig)
