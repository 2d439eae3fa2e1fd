# shellcheck shell=bash
# Drive the HTML pages in headless Chromium: all of tests/browser/, or the tests named, such as report
need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
need_browser
build gfxreport tests/synth tests/cpu-synth tests/trace-synth
files=()
for name in "${@:-*}"; do
	# shellcheck disable=SC2206 # the name may be a pattern
	files+=(tests/browser/${name}_test.js)
done
status=0
for file in "${files[@]}"; do
	node --test-reporter=spec "$file" || status=1
done
exit "$status"
