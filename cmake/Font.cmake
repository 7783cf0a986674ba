# Copies the lettering, and its licence, beside the baked content. -DANABASIS_FONT=FILE chooses it.

set(ANABASIS_FONT_FOLDERS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts"
    /Library/Fonts "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts" "$ENV{WINDIR}/Fonts")
find_file(ANABASIS_FONT GFSNeohellenicBold.otf PATHS ${ANABASIS_FONT_FOLDERS}
          PATH_SUFFIXES opentype/neohellenic gfs-neohellenic gfs-neohellenic-fonts OTF
          NO_CMAKE_FIND_ROOT_PATH)
set(font "${ANABASIS_FONT}")
if(NOT font)
  find_program(FC_MATCH fc-match)
  if(FC_MATCH)
    execute_process(COMMAND "${FC_MATCH}" --format "%{file}" "GFS Neohellenic,sans-serif:bold"
                    OUTPUT_VARIABLE font)
  elseif(CMAKE_HOST_WIN32)
    file(TO_CMAKE_PATH "$ENV{WINDIR}/Fonts/arialbd.ttf" font)
  else()
    set(font "/System/Library/Fonts/Supplemental/Arial Bold.ttf")
  endif()
  if(NOT EXISTS "${font}")
    message(FATAL_ERROR "No font was found. Install GFS Neohellenic, or set ANABASIS_FONT.")
  endif()
  message(STATUS "GFS Neohellenic was not found: lettering with ${font}")
endif()
configure_file("${font}" "${ANABASIS_BAKED_DIR}/fonts/lettering.otf" COPYONLY NO_SOURCE_PERMISSIONS)

set(licence /usr/share/doc/fonts-gfs-neohellenic/copyright)
if(font MATCHES "Neohellenic" AND EXISTS "${licence}")
  configure_file("${licence}" "${ANABASIS_BAKED_DIR}/fonts/LICENCE" COPYONLY)
endif()
