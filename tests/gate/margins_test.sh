#!/bin/bash
# Calibration gives each scenario and device its margins, in a file that compare, batch and trend take.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

noisy='cold[a=1,device=2] #"x*'

# usage: night RUN SLOWDOWN_OF_THE_NOISY_ONE SLOWDOWN_OF_FEED
night() {
	capture "$1/hot/$noisy" 4 --summary-only --frames 600 --slowdown "$2"
	capture "$1/hot/feed" 4 --summary-only --frames 600 --slowdown "$3"
	capture "$1/cool/$noisy" 4 --summary-only --frames 600
	rm "$1"/*/gfxreport.ini
	echo 'layout = {device}/{scenario}/{iteration}' >"$1/gfxreport.ini"
	expect 0 import "$1"
}
number=0
for speed in 1 1.16 0.95 1.08 1.01; do night "n$((++number))" $speed 1; done
night worse 1 1.15

expect 1 compare n3 n2
expect 0 compare --calibrate 'n?' --save-margins margins.ini --format json
holds '.pairings == 20 and .failures > 0 and .failures_with_own_margins == 0 and (.subjects | length) == 3'
holds '[.subjects[] | select(any(.metrics[]; .metric == "p50_ms" and .suggested_margin > 15)) | .device] == ["hot"]'
mapfile -t for_all < <(jq -r '.margins[] | "--margin=" + .' out)
expect 0 compare n3 n2 --margins margins.ini
expect 0 batch n2 --baseline n3 --margins margins.ini -o results
expect 0 trend --margins margins.ini
# The noisy scenario's margin would hide this, and its own does not.
expect 0 compare n1 worse "${for_all[@]}"
expect 1 compare n1 worse --margins margins.ini
expect 1 batch worse --baseline n1 --margins margins.ini -o results

# Without drift the file has no margin, and still serves.
expect 0 compare --calibrate 'n?' --margin 90% --margin janky_pct=50 --save-margins none.ini
expect 1 compare n1 worse --margins none.ini
expect 2 compare n1 n2 --save-margins other.ini
expect 2 compare --calibrate 'n?' --margins margins.ini --save-margins other.ini
# Runs that cannot all be compared leave no file.
expect 3 compare --calibrate 'n?' --iteration 1 --save-margins other.ini
[[ ! -e other.ini ]] || fail 'margins were saved from an incomplete calibration'

# The most specific section wins wherever it stands, and the command line beats the file.
margin_is() {
	expect 0 compare n1 n5 --margins typed.ini --metric p50_ms --format json "${@:2}"
	holds "[.comparisons[] | select(.metric == \"p50_ms\") | .margin | round] | sort == $1"
}
printf '\xef\xbb\xbf[scenario=feed, device=h*]\r\np50_ms = 30 %% # noisy\r\n[device="hot"]\r\np50_ms: 20%%\r\n' >typed.ini
printf '[scenario=gone]\r\nitsOwnMs = 3%%\r\n' >>typed.ini
margin_is '[5, 20, 30]'
margin_is '[7, 7, 7]' --margin p50_ms=7%

# A section that matches nothing is named, unless the selection leaves it out.
holds '[.cautions[] | select(.key == "unmatched-section")] | length == 1'
for command in 'compare n1 n5' 'compare n1 --variant n5' 'compare --calibrate n1 n5' 'batch n5 --baseline n1 -o results' trend; do
	read -ra words <<<"$command"
	expect 0 "${words[@]}" --margins typed.ini --margin 50% --margin janky_pct=50
	says 'typed.ini:5: [scenario=gone] matches nothing'
	! grep 'typed.ini:[13]' out || fail 'a section in use is said to match nothing'
done
expect 0 compare n1 n5 --margins typed.ini --device cool --scenario 'cold*' --format json
holds '.cautions == []'
printf '[scenario=s%d]\np50_ms = 9%%\np90_ms = 9%%\n' 1 2 3 4 5 >many.ini
expect 0 compare n1 n5 --margins many.ini
says 'many.ini:7: [scenario=s3] matches nothing'
says 'The same goes for 2 more sections'

while IFS='|' read -r content words; do
	printf '%b' "$content" >bad.ini
	expect 2 compare n1 n5 --margins bad.ini
	says "$words"
done <<'EOF'
\np91_ms = 5%|bad.ini:2: 'p91_ms' is not a metric
janky_pct = 5%|bad.ini:1: give the margin of janky_pct in points
p90_ms = 0|bad.ini:1: p90_ms is '0'; expected a size above zero
p90_ms = 7,5%|bad.ini:1: p90_ms is '7,5%'
p90_ms = 6%\np90_ms = 7%|bad.ini:2: line 1 has set p90_ms already
[run=n1]\np90_ms = 6%|bad.ini:1: a section of margins selects by
EOF
expect 2 compare n1 n5 --margins nowhere.ini

# Many runs are each paired with a few others.
runs=()
for _ in {1..8}; do runs+=(n1 n2 n3 n4 n5); done
expect 0 compare --calibrate "${runs[@]}" --scenario feed --format json
holds '.runs == 40 and .pairings == 160'

# A drift that recurs, here on every fourth night, is seen although there are as many groups.
runs=()
for _ in {1..5}; do runs+=(n1 n5 n1 n2); done
expect 0 compare --calibrate "${runs[@]}" --device hot --scenario 'cold*' --format json
holds '.pairings == 80 and .failures > 0 and (.metrics[0].drift | . > 5 and . < 9)'
