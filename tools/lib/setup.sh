# shellcheck shell=bash
# Sourced by the scripts in tools/: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# use_preset NAME: one of those in CMakePresets.json.
use_preset() {
  preset=$1
  build_dir=$root/build/$preset
}
use_preset "${ANABASIS_PRESET:-release}"

# shellcheck disable=SC2034  # Each script picks the lists that it needs.
{
  game_packages=(g++ cmake ninja-build libsfml-dev libbox2d-dev nlohmann-json3-dev libfmt-dev
    libcli11-dev librsvg2-bin fonts-gfs-neohellenic libgl1-mesa-dri libimgui-dev libx11-dev
    libpng-dev pkg-config fonts-dejavu-core rapidjson-dev libutf8proc-dev libpugixml-dev
    libopenal-dev libsdl2-dev libvorbis-dev libxrandr-dev zlib1g-dev libzstd-dev)
  # Where the system's SFML does not fit, CMake clones the pinned one and builds it with these.
  game_packages+=(git ca-certificates libudev-dev libxcursor-dev libgl-dev
    libfreetype-dev libflac-dev)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev xvfb xauth xdotool x11-xkb-utils
    libbenchmark-dev libxss-dev)
  lint_packages=(clang-format clang-tidy shellcheck flake8 mypy)
  sanitizer_packages=(clang libclang-rt-dev llvm)
  package_packages=(dpkg-dev file)
  mingw_packages=(g++-mingw-w64-x86-64-posix)
  windows_packages=("${mingw_packages[@]}" libz-mingw-w64-dev libstb-dev libvulkan-dev icoutils
    xz-utils advancecomp)
  wine_packages=(wine wine64 unzip xvfb xdotool imagemagick jq lld)
  capture_packages=(xvfb xauth ffmpeg gifsicle)
  tiled_packages=(tiled)
}

# install_packages PACKAGE...
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of:" >&2
    echo "  $*" >&2
    return
  fi
  local package missing=()
  local installed
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo "${as_root[@]}")
  fi
  # One unreachable source should not stop packages that the others have.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure [NAME=VALUE...]: runs CMake only if the build does not have these settings yet.
configure() {
  local setting current=yes
  [[ -f $build_dir/build.ninja ]] || current=no
  for setting in "$@"; do
    grep -qsE "^${setting%%=*}:[A-Z]+=${setting#*=}\$" "$build_dir/CMakeCache.txt" || current=no
  done
  [[ $current == yes ]] || (cd "$root" && cmake --preset "$preset" "${@/#/-D}") >&2
}

# build_game TARGET...: installs what is missing and builds. A new build has no tests, and one that
# has them keeps them.
build_game() {
  install_packages "${game_packages[@]}"
  [[ -f $build_dir/build.ninja ]] || configure ANABASIS_TESTS=OFF
  build "$@"
}

# build TARGET.... Its output goes to standard error, which leaves standard output to the game.
build() {
  cmake --build "$build_dir" --parallel "$(nproc)" --target "$@" >&2
}

# start_display WIDTHxHEIGHT: starts an Xvfb whose screen is the file $scratch/Xvfb_screen0, and
# points DISPLAY at it. The caller makes $scratch, and calls stop_display when it ends.
# shellcheck disable=SC2154  # The caller sets it.
start_display() {
  local display
  mkfifo "$scratch/display"
  Xvfb -displayfd 3 -screen 0 "$1x24" -fbdir "$scratch" -nocursor -noreset -nolisten tcp \
    3>"$scratch/display" >/dev/null 2>&1 &
  server=$!
  if ! read -r display <"$scratch/display"; then
    echo "Xvfb did not start." >&2
    exit 1
  fi
  export DISPLAY=:$display
}

stop_display() {
  if kill "$server"; then wait "$server" || true; fi
}
