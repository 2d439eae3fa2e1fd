# shellcheck shell=bash
# Run the tests with line coverage, which must reach 90% in analyzer/ and in importers/
need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" gcovr
configure build/coverage -Db_coverage=true -Doptimization=0 -Dc_args=-fprofile-update=prefer-atomic
find build/coverage -name '*.gcda' -delete
meson test -C build/coverage --print-errorlogs --timeout-multiplier 3 >build/coverage/tests.log || {
	cat build/coverage/tests.log
	exit 1
}
# Some tests kill the program, which can leave gcov with a negative count of a branch.
for part in analyzer importers; do
	printf '%s: ' "$part"
	gcovr --gcov-ignore-parse-errors --root . --filter "$part/" --fail-under-line 90 --print-summary \
		--output "build/coverage/$part.txt" "build/coverage/lib$part.a.p" | grep '^lines'
done
