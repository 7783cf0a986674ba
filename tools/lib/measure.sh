# shellcheck shell=bash
# Sourced after setup.sh by the scripts that time the game.

# On a screen of this size, the game's window opens at 1920x1080.
# shellcheck disable=SC2034  # It is for the caller.
screen_for_1080p=2560x1440

# prepare_measuring SCREEN: sets $bin to the folder of the programs and $scratch to a temporary one,
# and starts an Xvfb of that size whose screen is the file $scratch/Xvfb_screen0. The
# player's own settings, saves and speakers are left alone.
# shellcheck disable=SC2154  # setup.sh sets them.
prepare_measuring() {
  install_packages xvfb time
  # shellcheck disable=SC2034  # It is for the caller.
  bin=${ANABASIS_BIN:-$build_dir/bin}
  [[ -n ${ANABASIS_BIN:-} ]] || build_game anabasis anabasis-sim

  scratch=$(mktemp -d)
  trap 'stop_display; rm -rf "$scratch"' EXIT
  start_display "$1"
  export LIBGL_ALWAYS_SOFTWARE=1 ALSOFT_DRIVERS=null
  export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch
}

# number KEY: the value of KEY in each line of input that has one.
number() {
  sed -nE "s/.*\"$1\":([0-9.]+).*/\1/p"
}
