anabasis_library(anabasis_inspector anabasis_ui anabasis_world_picture imgui::imgui)

# Without this font the panels fall back on the game's lettering, which lacks a few symbols.
find_file(ANABASIS_INSPECTOR_FONT DejaVuSans.ttf PATHS ${ANABASIS_FONT_FOLDERS}
          PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF NO_CMAKE_FIND_ROOT_PATH)
if(ANABASIS_INSPECTOR_FONT)
  configure_file("${ANABASIS_INSPECTOR_FONT}" "${ANABASIS_BAKED_DIR}/fonts/inspector.ttf" COPYONLY
                 NO_SOURCE_PERMISSIONS)
  set(licence /usr/share/doc/fonts-dejavu-core/copyright)
  if(EXISTS "${licence}")
    configure_file("${licence}" "${ANABASIS_BAKED_DIR}/fonts/inspector.LICENCE" COPYONLY)
  endif()
endif()
