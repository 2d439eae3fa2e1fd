#!/bin/bash
# A percentile in a histogram's last bucket, which has no end, reads as a lower bound wherever it is shown.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: summary PATH PID SLOW_BUCKET
# Of 1,000 frames, a fifth are in the slow bucket.
summary() {
	mkdir -p "${1%/*}"
	cat >"$1" <<-END
		** Graphics info for pid $2 [com.example.tide] **

		Stats since: ${2}000000000ns
		Total frames rendered: 1000
		Janky frames: 200 (20.00%)
		HISTOGRAM: 5ms=0 8ms=800 $3ms=200
	END
}

for run in {1..6}; do
	for iteration in {1..3}; do
		summary "b$run/$iteration.txt" "$run$iteration" $((run < 4 ? 4000 : 4950))
	done
	expect 0 import "b$run" --layout '{iteration}'
done

expect 0 report --run b6
says 'all frames 3,000 8 4950+ 4950+ 4950+ 4950+'

expect 0 trend --metric p90_ms
says 'to 4,950+ ms (+23% or more)'
expect 0 trend --metric p90_ms --list --svg -o charts
says 'p90 stepped +23.0% or more at b4'
says 'to 4,950+ ms.'
grep -qF 'An arrow marks p90 of 4,950+ ms' charts/*trend.svg || fail 'the trend chart hides the bound'
expect 0 trend --metric p90_ms --format json
holds '.trends[0].steps[0] | .after_is_lower_bound and (.before_is_lower_bound | not)'

expect 1 compare b1 b6 --metric p90_ms --svg -o charts
says 'p90 is at least 23.0% slower'
grep -qF '>+23.0% or more<' charts/*iterations.svg || fail 'the chart of iterations hides the bound'
grep -qF '>4950+ ms<' charts/*percentiles.svg || fail 'the curve hides the bound'

expect 3 compare b5 b6 --metric p90_ms --svg -o charts
grep -qF '>n/a<' charts/*iterations.svg || fail 'two lower bounds were given a change'
