# Each library is the system's if its version fits, and otherwise a pinned one.

include(cmake/Fetch.cmake)

find_package(box2d 2.4 QUIET CONFIG)
if(NOT box2d_FOUND)
  anabasis_fetch(box2d 2.4 https://github.com/erincatto/box2d.git v2.4.1 TARGETS box2d
                 OFF BOX2D_BUILD_UNIT_TESTS BOX2D_BUILD_TESTBED)
  add_library(box2d::box2d ALIAS box2d)
endif()

find_package(nlohmann_json 3.10 QUIET CONFIG)
if(NOT nlohmann_json_FOUND)
  anabasis_fetch(nlohmann_json "3.10 or later" https://github.com/nlohmann/json.git v3.11.3
                 TARGETS nlohmann_json)
endif()

# Only its text encodings are used. Its CMake package differs from one version to the next.
find_path(RAPIDJSON_HEADERS rapidjson/encodedstream.h)
add_library(rapidjson::rapidjson INTERFACE IMPORTED)
if(RAPIDJSON_HEADERS)
  target_include_directories(rapidjson::rapidjson INTERFACE "${RAPIDJSON_HEADERS}")
else()
  anabasis_download(RapidJSON "of any version" https://github.com/Tencent/rapidjson.git v1.1.0)
  target_include_directories(rapidjson::rapidjson INTERFACE "${source}/include")
endif()

# Debian's has no CMake package.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(libutf8proc QUIET IMPORTED_TARGET GLOBAL "libutf8proc>=2.6")
endif()
if(libutf8proc_FOUND)
  add_library(utf8proc::utf8proc ALIAS PkgConfig::libutf8proc)
else()
  enable_language(C)
  anabasis_fetch(utf8proc "2.6 or later" https://github.com/JuliaStrings/utf8proc.git v2.9.0
                 TARGETS utf8proc OFF UTF8PROC_INSTALL)
  add_library(utf8proc::utf8proc ALIAS utf8proc)
endif()

# Version 11 moved fmt::join to another header.
find_package(fmt 8...<11 QUIET CONFIG)
if(NOT fmt_FOUND)
  anabasis_fetch(fmt "8 to 10" https://github.com/fmtlib/fmt.git 10.1.1 TARGETS fmt)
endif()

find_package(CLI11 2 QUIET CONFIG)
if(NOT CLI11_FOUND)
  anabasis_fetch(CLI11 2 https://github.com/CLIUtils/CLI11.git v2.4.1 TARGETS CLI11)
endif()

find_package(pugixml 1.11 QUIET CONFIG)
if(NOT pugixml_FOUND)
  anabasis_fetch(pugixml "1.11 or later" https://github.com/zeux/pugixml.git v1.14
                 TARGETS pugixml-static)
endif()

include(cmake/Png.cmake)

# Not every system's has a CMake package. Only its decoder is used.
find_path(ZSTD_HEADERS zstd_errors.h)
find_library(ZSTD_LIBRARY NAMES zstd zstd_static)
add_library(zstd::zstd INTERFACE IMPORTED)
if(ZSTD_HEADERS AND ZSTD_LIBRARY)
  target_include_directories(zstd::zstd INTERFACE "${ZSTD_HEADERS}")
  target_link_libraries(zstd::zstd INTERFACE "${ZSTD_LIBRARY}")
else()
  enable_language(C)
  anabasis_download(zstd "of any version" https://github.com/facebook/zstd.git v1.5.7)
  file(GLOB sources "${source}/lib/common/*.c" "${source}/lib/decompress/*.c")
  anabasis_compile(zstd "${source}/lib" ${sources})
  target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
  target_link_libraries(zstd::zstd INTERFACE zstd)
endif()

if(NOT ANABASIS_HEADLESS)
  find_package(SFML 2.5 QUIET CONFIG COMPONENTS graphics window audio system)
  if(NOT SFML_FOUND)
    anabasis_fetch(SFML "2.5 or 2.6" https://github.com/SFML/SFML.git 2.6.2
                   TARGETS sfml-graphics sfml-window sfml-audio sfml-system
                   OFF SFML_BUILD_NETWORK SFML_WARNINGS_AS_ERRORS)
  endif()
  if(WIN32)
    include(cmake/windows/OpenAL.cmake)
  endif()
  # For pads and the screen saver. Virtual pads with a maker's ids, which the tests use, came with 2.24.
  find_package(SDL2 2.24 QUIET CONFIG)
  if(NOT SDL2_FOUND)
    enable_language(C)
    anabasis_fetch(SDL2 "2.24 or later" https://github.com/libsdl-org/SDL.git release-2.32.4
                   TARGETS SDL2-static OFF SDL_SHARED SDL_TEST SDL_AUDIO SDL_RENDER)
    if(NOT TARGET SDL2::SDL2)
      add_library(SDL2::SDL2 ALIAS SDL2-static)
    endif()
  endif()
  # SFML needs libvorbis too, and a fetched one has already set these variables to its copy.
  find_path(OGG_INCLUDE_DIR ogg/ogg.h REQUIRED)
  find_path(VORBIS_INCLUDE_DIR vorbis/vorbisenc.h REQUIRED)
  add_library(vorbis::vorbis INTERFACE IMPORTED)
  target_include_directories(vorbis::vorbis INTERFACE "${OGG_INCLUDE_DIR}" "${VORBIS_INCLUDE_DIR}")
  foreach(library vorbisenc vorbisfile vorbis ogg)
    string(TOUPPER ${library}_LIBRARY variable)
    find_library(${variable} ${library} REQUIRED)
    target_link_libraries(vorbis::vorbis INTERFACE "${${variable}}")
  endforeach()
  include(cmake/ImGui.cmake)
  find_program(RSVG_CONVERT rsvg-convert)
  if(NOT RSVG_CONVERT)
    message(FATAL_ERROR "Anabasis bakes its art with rsvg-convert, which comes with librsvg.")
  endif()
endif()

if(ANABASIS_TESTS)
  find_package(GTest 1.11 QUIET CONFIG)
  if(NOT TARGET GTest::gmock)
    set(gtest_force_shared_crt ON CACHE BOOL "")
    anabasis_fetch(GTest "1.11 or later, with GoogleMock" https://github.com/google/googletest.git
                   v1.16.0 TARGETS gtest gmock OFF INSTALL_GTEST)
  endif()
  find_package(rapidcheck QUIET CONFIG)
  if(NOT rapidcheck_FOUND)
    anabasis_fetch(rapidcheck "of any version" https://github.com/emil-e/rapidcheck.git a5724ea
                   TARGETS rapidcheck)
  endif()
endif()
