#!/bin/bash
# Each of SurfaceFlinger's sources goes through report, render, check and compare, on synthetic captures.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: iterations SOURCE RUN FRAME_MS ITERATION...
iterations() {
	mkdir -p "$1/$2"
	echo 'layout = {iteration}' >"$1/$2/gfxreport.ini"
	for iteration in "${@:4}"; do
		python3 -B "$SOURCE_ROOT/tests/synth/game.py" "$1" "$iteration" "$3" >"$1/$2/$iteration.capture"
	done
}

echo 'p90_ms = 20' >budget.ini
for source in sf-latency sf-timestats perfetto; do
	iterations $source base 16.6 1 2 3
	iterations $source same 16.6 4 5 6
	iterations $source slow 33.3 7 8 9
	expect 0 report $source/base --format json
	holds "any(.apps[]; .source == \"$source\" and .total_frames > 350)"
	expect 0 render $source/base -o $source/charts
	[[ -n $(find $source/charts -name '*.png') ]] || fail "$source has no chart"
	expect 0 check --budget budget.ini $source/base --format json
	holds '.subjects | length == 1'
	if [[ $source != sf-latency ]]; then
		holds '.cautions[0].key == "no-app"'
	fi
	if [[ $source != sf-timestats ]]; then # rows give exact percentiles
		holds '.subjects[0].limits[1].value - 16.6 | fabs < 0.01'
		expect 0 trend $source/base --metric p90_ms --format json
		holds 'any(.trends[].runs[0]; .frames > 350 and (.value - 16.6 | fabs < 0.01))'
	fi
	expect 1 check --budget budget.ini $source/slow
	expect 0 compare $source/base $source/same --format json
	holds '.comparisons[] | select(.metric == "p90_ms") | .verdict == "same"'
	expect 1 compare $source/base $source/slow --format json
	holds '.comparisons[] | select(.metric == "p90_ms") | .verdict == "regressed" and .change > 90'
done

echo 'active_fps = 55' >rate.ini
expect 0 check --budget rate.ini sf-timestats/base
says 'not judged: StatusBar'
expect 1 check --budget rate.ini sf-timestats/slow
expect 1 compare sf-timestats/base sf-timestats/slow --metric active_fps
sed 's/^layerName = Surface.*/layerName = Wallpaper#2/' sf-timestats/base/1.capture >bare.txt
expect 3 check --budget budget.ini bare.txt
says 'NO VERDICT layer StatusBar'

# The last bucket has no end.
iterations sf-timestats stuck 1000 1 2 3
iterations sf-timestats stuck-too 1000 4 5 6
expect 1 compare sf-timestats/base sf-timestats/stuck
says '951+ ms'
expect 3 compare sf-timestats/stuck sf-timestats/stuck-too --format json
holds '.comparisons[0] | .verdict == "open-ended" and .candidate_is_lower_bound'
expect 0 trend sf-timestats/stuck
says '951+ ms'
