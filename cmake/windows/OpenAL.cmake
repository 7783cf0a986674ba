# OpenAL is the one library that is a DLL. It goes beside the programs.

# On Windows a fetched SFML brings it, as it does FreeType, Vorbis and FLAC.
FetchContent_GetProperties(SFML)
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(brought "${sfml_SOURCE_DIR}/extlibs/bin/x64")
else()
  set(brought "${sfml_SOURCE_DIR}/extlibs/bin/x86")
endif()
find_file(ANABASIS_OPENAL_DLL NAMES OpenAL32.dll libopenal-1.dll HINTS "${brought}"
          PATH_SUFFIXES bin REQUIRED)
file(COPY "${ANABASIS_OPENAL_DLL}" DESTINATION "${PROJECT_BINARY_DIR}/${ANABASIS_BIN}")
install(FILES "${ANABASIS_OPENAL_DLL}" DESTINATION ${ANABASIS_BIN})
