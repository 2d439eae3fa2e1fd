# shellcheck shell=bash
# Run the tests of import's threads under ThreadSanitizer
need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
configure build/races -Db_sanitize=thread -Db_lundef=false -Doptimization=1
ninja -C build/races --quiet gfxreport tests/synth tests/cpu-synth tests/trace-synth tests/bench_side_reading
# GLib's own allocator passes memory between threads behind locks that the sanitizer cannot see.
export TSAN_OPTIONS=halt_on_error=1:exitcode=99 G_SLICE=always-malloc
meson test -C build/races --no-rebuild --print-errorlogs bench/jobs bench/side_reading
