# shellcheck shell=bash
# Sourced after setup.sh: builds the game's libraries for Windows with MinGW, from Debian 13's source
# packages. They stay in build/windows-libraries, and one is built again only when its options change.

# shellcheck disable=SC2154  # setup.sh sets it.
libraries=$root/build/windows-libraries

# source_apt ARGUMENT...: apt-get, with a list of sources of our own. The system's are left alone.
source_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$libraries/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$libraries/apt/lists" -o Dir::Cache="$libraries/apt" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}

# Reads the index of Debian 13's sources, once a run, from the mirror that this system uses.
index_sources() {
  [[ -z ${sources_indexed:-} ]] || return 0
  local mirror
  # shellcheck disable=SC2016  # apt-get expands it.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  if [[ -z $mirror ]]; then
    echo "The libraries for Windows come from Debian, and apt knows no Debian mirror here." >&2
    echo "On Debian, run apt-get update first. Elsewhere, use a Debian container." >&2
    exit 1
  fi
  mkdir -p "$libraries/apt/lists/partial"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
    >"$libraries/apt/sources.list"
  source_apt update
  sources_indexed=yes
}

# unpack PACKAGE FOLDER: the library's source as its makers released it.
unpack() {
  index_sources
  mkdir -p "$2" "$2.download"
  (cd "$2.download" && source_apt source --download-only --tar-only "$1")
  # RapidCheck's alone has no folder around it.
  local folders=1
  [[ $1 != rapidcheck ]] || folders=0
  tar -xf "$2.download/$1"_*.orig.tar.?z -C "$2" --strip-components=$folders
}

# library PACKAGE "NOTICE..." [NAME=VALUE...]: builds a library with these CMake settings and installs
# it, with the files of its source that hold its notices. The function before_PACKAGE, if there is
# one, first runs in its source folder.
library() {
  local package=$1 notices=$2 stamp=$libraries/built/$1 work=$libraries/work recipe
  recipe="$* $(declare -f "before_$package" || true)"
  shift 2
  [[ -f $stamp && $(<"$stamp") == "$recipe" ]] && return

  echo "Building $package for Windows" >&2
  rm -rf "$work"
  unpack "$package" "$work/source"
  mkdir -p "$libraries"/{built,notices}
  pushd "$work/source" >/dev/null || exit
  local project=.
  if declare -F "before_$package" >/dev/null; then "before_$package"; fi
  if ! {
    cmake -S "$project" -B "$work/build" -G Ninja --toolchain "$root/cmake/MinGW.cmake" \
      --install-prefix "$libraries" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
      -DBUILD_TESTING=OFF -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" "${@/#/-D}" &&
      cmake --build "$work/build" --target install
  } >"$work/log" 2>&1; then
    tail -n 40 "$work/log" >&2
    echo "$package did not build. The whole log is $work/log." >&2
    exit 1
  fi
  if [[ -n $notices ]]; then
    {
      echo "Built from $(basename "$work/source.download/$package"_*.orig.tar.?z) in Debian's archive."
      # shellcheck disable=SC2086  # It is a list of patterns.
      tail -v -n +1 $notices
    } >"$libraries/notices/$package.txt"
  fi
  popd >/dev/null || exit
  rm -rf "$work"
  echo "$recipe" >"$stamp"
}

before_libzstd() { project=build/cmake; }

# Dear ImGui has no build of its own.
before_imgui() { cp "$root/cmake/imgui/CMakeLists.txt" .; }

# Debian takes out the copies of other libraries' headers.
before_libsfml() {
  mkdir -p extlibs/headers/{stb_image,vulkan}
  cp /usr/include/stb/stb_image{,_write}.h extlibs/headers/stb_image
  cp -r /usr/include/vulkan/*.h /usr/include/vk_video extlibs/headers/vulkan
  # Its CMake package has MinGW's name for OpenGL in the wrong case, and no target for OpenAL.
  sed -i 's/"OpenGL32"/"opengl32"/; s/sfml_bind_dependency(TARGET OpenAL .*/find_package(OpenAL)/' \
    cmake/SFMLConfigDependencies.cmake.in
}

# What the simulator needs. zlib comes built, in libz-mingw-w64-dev.
build_headless_libraries() {
  library box2d LICENSE BOX2D_BUILD_UNIT_TESTS=OFF BOX2D_BUILD_TESTBED=OFF
  library fmtlib LICENSE.rst FMT_TEST=OFF FMT_DOC=OFF
  library nlohmann-json3 LICENSE.MIT JSON_BuildTests=OFF
  library cli11 LICENSE CLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
  library rapidjson license.txt RAPIDJSON_BUILD_{TESTS,EXAMPLES,DOC}=OFF
  library utf8proc LICENSE.md
  library libpng1.6 LICENSE PNG_{SHARED,TESTS,TOOLS}=OFF
  library pugixml LICENSE.md
  library libzstd LICENSE ZSTD_BUILD_{PROGRAMS,SHARED,TESTS,DICTBUILDER}=OFF \
    ZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
}

build_test_libraries() {
  library googletest ""
  library rapidcheck ""
}

build_window_libraries() {
  library freetype "LICENSE.TXT docs/FTL.TXT" FT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
  library libogg COPYING INSTALL_DOCS=OFF
  library libvorbis COPYING
  library flac COPYING.Xiph BUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF INSTALL_MANPAGES=OFF \
    WITH_{OGG,ASM,FORTIFY_SOURCE,STACK_PROTECTOR}=OFF ENABLE_MULTITHREADING=OFF
  library imgui LICENSE.txt
  # It is a DLL, so that a player can replace it, as its licence asks.
  library openal-soft "COPYING LICENSE-pffft BSD-3Clause fmt-*/LICENSE" \
    ALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,BUILD_IMPORT_LIB,UPDATE_BUILD_VERSION}=OFF \
    ALSOFT_INSTALL_{CONFIG,HRTF_DATA,AMBDEC_PRESETS}=OFF ALSOFT_BACKEND_{WINMM,DSOUND}=OFF \
    CMAKE_SHARED_LINKER_FLAGS_RELEASE=-s
  library libsfml license.md SFML_USE_SYSTEM_DEPS=ON SFML_BUILD_NETWORK=OFF \
    SFML_WARNINGS_AS_ERRORS=OFF SFML_MISC_INSTALL_PREFIX=share/SFML
  library libsdl2 "LICENSE.txt src/hidapi/LICENSE-bsd.txt" \
    SDL_{SHARED,TEST,AUDIO,RENDER,OPENGL,OPENGLES,VULKAN,LOCALE,MISC}=OFF
}

# Sets $zip to the package, and leaves $preset and $build_dir as those of the build for Windows.
package_for_windows() {
  install_packages "${windows_packages[@]}"
  use_preset release
  build_game anabasis-baked-art anabasis-baked-sound
  build_headless_libraries
  build_window_libraries
  use_preset windows
  [[ -f $build_dir/build.ninja ]] || configure ANABASIS_TESTS=OFF
  build anabasis anabasis-sim
  rm -f "$build_dir"/packages/*.zip
  (cd "$build_dir" && cpack) >&2
  zip=$(echo "$build_dir"/packages/*.zip)
  advzip --quiet --recompress --shrink-normal "$zip"
}
