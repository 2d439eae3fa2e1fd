# shellcheck shell=bash
# Make samples/ again from the seeded generator
need_packages libcmocka-dev
build
PATH=$PWD/build/tests:$PATH tests/synth/make-samples.sh samples
