# shellcheck shell=bash
# Build and run the tests, or those named, such as unit/layout
need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
configure build
meson test -C build --print-errorlogs "$@"
