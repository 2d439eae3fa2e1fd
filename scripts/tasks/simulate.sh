# shellcheck shell=bash
# Measure the false alarms and the power of compare and trend; a factor scales the trials, and a word selects cases
need_packages libcmocka-dev
build gfxreport tests/gate-simulation
export PATH=$PWD/build:$PWD/build/tests:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(cd "$work" && nice gate-simulation "$@")
