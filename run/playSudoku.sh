#!/bin/sh
# Plays a Sudoku. Run it with --help for the options.
script=$0
while [ -h "$script" ]; do
  link=$(readlink -- "$script")
  case $link in /*) script=$link ;; *) script=$(dirname -- "$script")/$link ;; esac
done
case $script in */*) run=${script%/*} ;; *) run=. ;; esac
[ -r "$run/launch.sh" ] || { echo "playSudoku.sh: $run/launch.sh is missing; link to this script, do not copy it" >&2; exit 5; }
# shellcheck source=run/launch.sh
. "$run/launch.sh"
launch playSudoku.sh PlayCommand "$run" "$@"
