#!/bin/sh
# usage: find-sources.sh FOLDER GLOB
# Lists the matching files below FOLDER in a fixed order, relative to where FOLDER is.
set -eu
cd "${MESON_SOURCE_ROOT:-.}/${MESON_SUBDIR:-}"
find "$1" -name "$2" -type f | sed 's|^\./||' | LC_ALL=C sort
