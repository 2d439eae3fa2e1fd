#!/bin/bash
# compare with several variants of one baseline: named, matched by a glob, or paired by suffix.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: benchmarks FILE NAME:MS... Each synthetic test has four steady iterations.
benchmarks() {
	jq -n '{benchmarks: [$ARGS.positional[] | split(":") | (.[1] | tonumber) as $ms | {name: .[0],
		metrics: {timeToInitialDisplayMs: {runs: [$ms, $ms + 1, $ms - 1, $ms + 2]}}}]}' --args "${@:2}" >"$1"
}

benchmarks main.json cold:300 warm:100
benchmarks exp-fast.json cold:240 warm:101
benchmarks exp-slow.json cold:301 warm:150
expect 1 compare main.json --variant exp-fast.json --variant exp-slow.json -o charts
says 'FAILED: 1 of 2 variants regressed'
says 'cold timeToInitialDisplayMs 300.5 ms 240.5 ms -20.0% improved 301.5 ms +0.3% same'
says 'warm timeToInitialDisplayMs 100.5 ms 101.5 ms +1.0% same 150.5 ms +49.8% REGRESSED'
[[ $(find charts -name '*compare-iterations.png' | wc -l) == 4 && -e charts/0_compare-changes.png ]] ||
	fail 'the variants share charts'
expect 1 compare main.json --variant exp-slow.json --variant exp-fast.json --format junit
says 'name="exp-slow.json: warm"> <failure'
says 'tests="4" failures="1"'

# A variant has the figures of a plain comparison, and the baseline is read once.
expect 1 compare main.json exp-slow.json --format json
mv out plain.json
expect 1 compare - --variant exp-fast.json --variant exp-slow.json --format json <main.json
holds ".variants[1].comparisons == $(jq .comparisons plain.json) and [.outcome, .variants[].outcome] == [\"failed\", \"passed\", \"failed\"]"

# A variant without data keeps the gate from passing, and hides no regression.
mkdir empty
expect 3 compare main.json --variant exp-fast.json --variant empty
says 'INCOMPLETE'
says '--variant empty'
expect 1 compare main.json --variant empty --variant exp-slow.json
expect 3 compare main.json --variant empty

# A glob gives a variant for each match but the baseline.
for run in main exp-fast exp-slow; do
	expect 0 import $run.json --run $run
done
expect 1 compare main --variant '*' --format json
holds '[.variants[].candidate] == ["exp-fast", "exp-slow"]'
benchmarks all.json scroll:300 scrollProfile:200 scrollFull:400 'list[n=1]:100' 'listProfile[n=1]:101' lone:50
expect 1 compare scenario=scroll --variant 'scenario=scroll*' all.json --format json
holds '[.variants[] | [.candidate, .outcome]] == [["scrollFull", "failed"], ["scrollProfile", "passed"]]'
holds 'all(.variants[].cautions[]; .key != "pooled-scenarios")'

# As a plain side, the same glob pools them, and says so.
expect 0 compare scenario=scroll 'scenario=scroll?*' all.json
says 'The candidate pools 2 different scenarios'
says 'scrollFull, scrollProfile'
expect 0 compare scenario=scroll 'scenario=scrollP*' all.json --format json
holds '.cautions == []'

expect 0 compare --suffix Profile all.json --format json
holds '[.variants[0].subjects[] | [.scenario, .candidate_scenario]] == [["list[n=1]", "listProfile[n=1]"], ["scroll", "scrollProfile"]]'
holds '[.variants[0].comparisons[].verdict] == ["same", "improved"]'
holds '.cautions[0] | .key == "unpaired" and (.message | endswith("lone, scrollFull."))'
expect 1 compare --suffix Profile --suffix Full all.json
says 'list[n=1] timeToInitialDisplayMs 100.5 ms 101.5 ms +1.0% same – scroll'
expect 1 compare --baseline-suffix Profile --suffix Full all.json
says '+99.8%'
expect 0 import all.json --run all
expect 1 compare --suffix Full
expect 3 compare --suffix Full main
says 'No two scenarios are named NAME and NAMEFull. There are: cold, warm.'
expect 3 compare --suffix Profile --suffix Ful all

# A variant whose app died is no scenario without a partner.
capture lab/feed 3 --summary-only
capture lab/feedLazy 3 --summary-only
capture lab/map 3 --summary-only
mkdir lab/mapLazy
echo 'No process found for: com.example.tide' >lab/mapLazy/1.txt
expect 3 compare --suffix Lazy lab
says 'mapLazy was not measured'
expect 3 compare --suffix Lazy lab --scenario 'feed*' --iteration 2
says 'One capture a side'
! grep error: err || fail 'one capture a side is an error'

for mistake in '' '--variant main' 'main exp-fast --variant exp-slow' '--suffix=' '--baseline-suffix A main exp-fast' \
	'--suffix A --variant main main' '--calibrate' '--calibrate --suffix A main' 'main.json --variant missing/'; do
	read -ra words <<<"$mistake"
	expect 2 compare "${words[@]}"
done
