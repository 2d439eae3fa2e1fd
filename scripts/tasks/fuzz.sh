# shellcheck shell=bash
# Fuzz each parser, or those named, for 600 seconds or as given: [SECONDS] [TARGET...]
need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" clang libclang-rt-dev
seconds=600
if [[ ${1:-} =~ ^[1-9][0-9]*$ ]]; then
	seconds=$1
	shift
fi
seeds=tests/fuzz/seeds
targets=("$@")
(($#)) || mapfile -t targets < <(ls $seeds)
for target in "${targets[@]}"; do
	[[ -d $seeds/$target ]] || {
		echo "'$target' is not a target; they are the folders of $seeds" >&2
		exit 2
	}
done

CC=clang configure build/fuzz -Db_sanitize=address,undefined -Db_lundef=false -Doptimization=1 \
	-Dc_args=-fsanitize=fuzzer-no-link
ninja -C build/fuzz --quiet tests/fuzz/fuzzer
export UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 G_SLICE=always-malloc

# What a target has learnt stays in build/fuzz/corpus, so each run goes on from the last.
findings=0
for target in "${targets[@]}"; do
	log=build/fuzz/$target.log
	mkdir -p "build/fuzz/corpus/$target" build/fuzz/findings
	if FUZZ_TARGET=$target build/fuzz/tests/fuzz/fuzzer -max_total_time="$seconds" -timeout=25 -malloc_limit_mb=256 \
		-artifact_prefix="build/fuzz/findings/$target-" "build/fuzz/corpus/$target" "$seeds/$target" 2>"$log"; then
		echo "$target: $(grep '^Done' "$log")"
	else
		findings=$((findings + 1))
		echo "$target: FAILED; see $log"
		grep -aE 'ERROR|runtime error|SUMMARY|Test unit written' "$log" || true
	fi
done
((findings == 0))
