# shellcheck shell=bash
# Run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
configure build/sanitize -Db_sanitize=address,undefined -Db_lundef=false -Doptimization=1 -Dwerror=true
# A status of its own, so that a test which expects a failure cannot mistake a finding for it.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1:exitcode=99 G_SLICE=always-malloc
export LSAN_OPTIONS=suppressions=$PWD/tests/support/leaks.supp:print_suppressions=0
meson test -C build/sanitize --print-errorlogs --timeout-multiplier 3 "$@"
