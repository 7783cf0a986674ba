# Gathers the notices of the libraries and fonts that a package contains into ANABASIS_NOTICES. Each
# is copied from where the library came from.

set(ANABASIS_NOTICES "${PROJECT_BINARY_DIR}/copyright")
file(WRITE "${ANABASIS_NOTICES}"
     "Anabasis ${PROJECT_VERSION} contains parts of these libraries and fonts, under their own terms.\n")

# anabasis_notice(TITLE file...): a file that this system does not have is passed over.
function(anabasis_notice title)
  foreach(file IN LISTS ARGN)
    if(EXISTS "${file}" AND NOT IS_DIRECTORY "${file}")
      file(READ "${file}" text)
      file(APPEND "${ANABASIS_NOTICES}" "\n\n======== ${title} ========\n\n${text}")
    endif()
  endforeach()
endfunction()

function(anabasis_debian_notices)
  foreach(package IN LISTS ARGN)
    anabasis_notice(${package} /usr/share/doc/${package}/copyright)
  endforeach()
endfunction()

anabasis_notice(Anabasis "${PROJECT_SOURCE_DIR}/LICENSE")

get_property(fetched GLOBAL PROPERTY ANABASIS_FETCHED)
list(REMOVE_ITEM fetched gtest rapidcheck)
foreach(name IN LISTS fetched)
  FetchContent_GetProperties(${name} SOURCE_DIR folder)
  file(GLOB files "${folder}/LICENSE*" "${folder}/license*")
  list(REMOVE_DUPLICATES files)
  anabasis_notice(${name} ${files})
endforeach()

if(DEFINED windows_libraries)
  file(GLOB files CONFIGURE_DEPENDS "${windows_libraries}/notices/*.txt")
  foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME_WLE)
    anabasis_notice(${name} "${file}")
  endforeach()
  anabasis_debian_notices(libstb-dev libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base)
else()
  # Those that are static, or have code in their headers. The rest stay in the system's own packages.
  anabasis_debian_notices(libbox2d-dev nlohmann-json3-dev rapidjson-dev libfmt-dev libcli11-dev)
  if(NOT ANABASIS_HEADLESS)
    anabasis_debian_notices(libsfml-dev libsdl2-dev libimgui-dev libstb-dev)
  endif()
endif()

anabasis_notice("The lettering" "${ANABASIS_BAKED_DIR}/fonts/LICENCE")
anabasis_notice("The inspector's font" "${ANABASIS_BAKED_DIR}/fonts/inspector.LICENCE")
