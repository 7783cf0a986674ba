# Defines imgui::imgui. Dear ImGui has no build of its own, so a fetched one is compiled here.

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  # From 1.92 on, the renderer has to manage its textures.
  pkg_check_modules(imgui QUIET IMPORTED_TARGET GLOBAL "imgui>=1.86" "imgui<1.92")
endif()
if(imgui_FOUND)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
else()
  anabasis_download(imgui "1.86 to 1.91" https://github.com/ocornut/imgui.git v1.90.1)
  anabasis_compile(imgui "${source}" "${source}/imgui.cpp" "${source}/imgui_draw.cpp"
                   "${source}/imgui_tables.cpp" "${source}/imgui_widgets.cpp")
  add_library(imgui::imgui ALIAS imgui)
endif()
