#!/bin/bash
# A heading names the refresh rates that the frames had, and says how well they are known.
# shellcheck source=tests/figures/common.sh
source "$SOURCE_ROOT/tests/figures/common.sh"

# usage: heading_ends TEXT KIND ARGUMENT...
heading_ends() {
	make_capture capture "${@:2}"
	expect 0 report capture
	[[ $(head -1 out) == *"   $1" ]] || fail "the heading does not end in: $1"
}

for rate in 30 40 48 50 60 72 75 90 96 100 120 144 160 165; do
	step=$(jq -n "1000 / $rate")
	heading_ends "$rate Hz (inferred)" framestats "60x$step" 10
	heading_ends "$rate Hz" framestats "60x$step" 14
done
heading_ends '50 Hz (inferred)' trace 60x20
heading_ends '60 Hz (inferred)' framestats 60x16.9/17.3/34.2 10
heading_ends '60 Hz (inferred)' framestats 60x17.41 10 # as emulators drift
heading_ends '120 Hz (inferred)' framestats 60x16.667/25 10

# These steps are multiples of a fast rate, none of whose intervals shows.
heading_ends '55 Hz (inferred)' framestats 60x18.02/36.04 10
says '0.00% janky'
heading_ends '60 Hz (assumed)' framestats 60x48.5 10
heading_ends perfetto trace 60x48.5

heading_ends '60 and 120 Hz' framestats 40x16.667,70x8.333 14
says 'pool frames at 60 and 120 Hz'
expect 0 report capture --format json
holds '.apps[0].refresh_rates | map([.rate_hz, .frames]) == [[60, 40], [120, 70]]'
expect 0 render capture --svg -o charts
grep -q '60 and 120 Hz' charts/*histogram.svg || fail "the chart names one rate"
expect 0 report capture --refresh-hz 62
says 'gfxinfo 62 Hz'
heading_ends 'mostly 120 Hz' framestats 1x16.667,110x8.333 14
heading_ends '60, 90 and 120 Hz' latency 50x16.667,50x11.111,50x8.333
heading_ends '60 and 120 Hz (inferred)' trace 100x16.667,100x8.333
heading_ends '60 and 90 Hz (inferred)' trace 1300x16.667,300x11.111
heading_ends '60 and 90 Hz (inferred), judged at 60 Hz (assumed)' framestats 55x16.667,55x11.111 10

heading_ends 'about 120 Hz' timestats 1 120
heading_ends 'about 60 and 150 Hz' timestats 1 60,150
heading_ends '60 and 90 Hz' timestats 1 '90fps=3000ms 60fps=5000ms'

for i in 1 2 3; do
	make_capture "a/$i" timestats "$i" 60
	make_capture "b/$i" timestats "1$i" 60
	make_capture "c/$i" timestats "2$i" 120
done
expect 0 compare a b --layout '{iteration}'
never_says 'refresh rate'
expect 3 compare a c --layout '{iteration}'
says '60 Hz in the baseline, 120 Hz in the candidate'
