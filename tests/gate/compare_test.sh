#!/bin/bash
# compare: its verdicts, its kinds of side, and that nothing passes unjudged.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

capture base/feed 5
capture same/feed 5
capture slow/feed 5 --layout-slowdown 2.5
expect 0 compare base same
says 'since the captures do not say: device model, Android release.'
expect 0 compare base same --margin 0.5% --metric p95_ms --whole-margin
says 'iterations a side would show a change of 1% in p95'
expect 0 compare slow base
says 'Improved com.example.tide, feed'
expect 0 compare base base
says 'probably the same captures'
expect 1 compare base slow --format json -o charts
holds '.outcome == "failed" and .subjects[0].grown_stage.name == "layout" and .subjects[0].percentiles_from == "frames"'
holds '[.comparisons[] | select(.gated) | .metric] == ["p50_ms", "p90_ms", "p95_ms", "janky_pct", "frozen_frames"]'
holds '.rerun[0] | .scenario == "feed" and .reason == "regressed" and (.metrics | index("p90_ms"))'
[[ $(find charts -name '*.png' | wc -l) == 2 ]] || fail 'expected two charts'
holds '.comparisons[] | select(.metric == "janky_pct") | .candidate - .baseline - .change | fabs < 0.001'
expect 1 compare base slow --png --svg
[[ $(find gfxreport-out -name '*.png' -o -name '*.svg' | wc -l) == 4 ]] || fail 'expected two charts in two forms'
expect 0 compare base slow --margin 90% --margin janky_pct=30
expect 1 compare base slow --margin 90% --margin p50_ms=1 --metric p50_ms
expect 1 compare base slow --metric stage_layout_p90_ms
expect 0 compare base slow --metric stage_input_mean_ms --margin 10%
expect 2 compare base slow --margin janky_pct=1%
expect 2 compare base slow --margin 5
expect 2 compare base slow --metric p90
says 'did you mean p90_ms?'
expect 2 compare base nowhere

# Summaries alone, rows that cover little, and frames too fast for the histogram.
capture brief/feed 5 --summary-only --frames 600
capture sparse/feed 5 --frames 600 --frames-per-dump 600 --slowdown 1.3
expect 1 compare brief sparse --format json
holds '.subjects[0] | .percentiles_from == "histogram" and any(.cautions[]; .key == "low-coverage")'
holds '[.comparisons[] | select(.gated) | .metric] == ["p50_ms", "p90_ms", "p99_ms", "janky_pct", "frozen_frames"]'
capture quick/feed 3 --summary-only --slowdown 0.3
capture quicker/feed 3 --summary-only --slowdown 0.2
expect 0 compare quicker quick --metric p50_ms,janky_pct --format json
holds '.comparisons[0] | .verdict == "below-resolution" and (.gated | not)'
expect 3 compare quicker quick --metric p50_ms

# No silent pass.
expect 3 compare base/feed/1.txt slow/feed/1.txt --format json
holds '.comparisons[0] | .verdict == "too-few" and .change > 10 and .p == null'
expect 3 compare base/feed slow/feed
says 'Iterations are never guessed'
capture still/feed 5 --frames 0
expect 3 compare base still
says 'The candidate drew no frames'
capture short/feed 5 --frames 3
expect 3 compare base short
says 'The candidate has 15 frames'
capture fast/feed 5 --hz 120
expect 3 compare base fast
says 'refresh rate differs: 60 Hz in the baseline, 120 Hz in the candidate'
expect 0 compare base fast --allow-mismatch --metric p50_ms
capture old/feed 5 --android 10
expect 3 compare base old
says 'jank rule differs'
cp -r base pixel && cp -r slow galaxy
sed -i '1i ro.product.model=One\nro.build.version.sdk=34' pixel/feed/1.txt
sed -i '1i ro.product.model=Two\nro.build.version.sdk=34' galaxy/feed/1.txt
expect 3 compare pixel galaxy
says 'device model differs: One in the baseline, Two in the candidate'
capture base/search 5 --slowdown 1.4
expect 3 compare base same --format json
holds '.rerun == [{device: null, scenario: "search", package: "com.example.tide", window_name: null, source: "gfxinfo", reason: "missing", iterations: 5, metrics: []}]'
expect 1 compare base slow
says 'NO VERDICT com.example.tide, search'
expect 0 compare same base
says 'Only the candidate has this'

sed 's/com.example.tide/com.example.other/g' base/feed/1.txt >other.txt
expect 3 compare base/feed/1.txt other.txt
says 'The sides share no app'

# In a capture of the whole phone, an idle app could as well be the one under test.
capture phone/feed 5 --summary-only
for iteration in {1..5}; do
	synth --summary-only --frames 2 --pid "$iteration" | sed 's/com.example.tide/com.example.clock/g' >>"phone/feed/$iteration.txt"
done
expect 3 compare phone phone
says 'select the app under test with --package'
expect 0 compare phone phone --package com.example.tide

# Runs, selectors, another database, and a phone that stands in for another.
expect 0 import base --run b1 --device serial-1
expect 0 import slow --run b2 --device serial-2
expect 1 compare b1 b2 --scenario feed
expect 1 compare run=b1,scenario=feed run=b1,scenario=search
expect 1 compare scenario=feed scenario=search base
expect 3 compare b1 b3
expect 2 compare b1 b2 --layout '{iteration}'
says 'give it with a PATH, or to'
expect 2 compare b1 b2 --day monday

# Nothing is compared with itself.
expect 1 compare 'b*' b2 --scenario feed
says 'The baseline leaves out b2'
expect 1 compare b1 'path=gfxreport.db,run=b*' --scenario feed
says 'The candidate leaves out b1'
expect 2 compare 'b2*' b2
expect 2 compare 'run=b1,scenario=*' run=b1,scenario=search
says 'would be compared with itself'
expect 2 compare base base/search
says 'base holds base/search'
mv gfxreport.db other.db
expect 1 compare path=other.db,run=b1,scenario=feed slow
expect 0 compare other.db slow

# Version codes, with days as iterations. A second pull of the same days adds none.
for day in 0 1 2 3; do
	for version in 7 8; do
		synth --graphicsstats $version --seed $version$day --frames 2000 --slowdown 1.$((version * 3 - 21)) \
			--start-unix-ms $((1773129600000 + day * 86400000))
	done
done >stats.txt
expect 0 import stats.txt --run pull-1
expect 0 import stats.txt --run pull-2
expect 1 compare version=7 version=8 --run 'pull-*' --format json
holds '.subjects[0] | .baseline_iterations == 4 and .candidate_frames == 8000'
expect 3 compare version=7 version=9

# Graphicsstats beside iterations is passed over, and cannot stand in for a test that drew too little.
for side in same slow short; do
	cp -r $side $side-pulled
	cp stats.txt $side-pulled
done
mv short-pulled/stats.txt short-pulled/feed
expect 0 compare same-pulled same
says 'Graphicsstats covers whole days'
expect 1 compare same-pulled slow-pulled --format json
holds '[.subjects[].source] == ["gfxinfo"]'
expect 3 compare short-pulled short-pulled
says 'The baseline has 15 frames'
expect 0 compare same-pulled slow-pulled --source graphicsstats --format json
holds '[.subjects[].source] == ["graphicsstats"]'

startup before.json '300, 305, 298, 302, 301'
startup after.json '350, 355, 348, 352, 351'
expect 1 compare before.json after.json --format json
holds '[.comparisons[] | [.metric, .verdict]] == [["timeToInitialDisplayMs", "regressed"], ["memoryKb", "not-gated"]]'

# Calibration: its margins absorb the drift that it saw.
number=0
for speed in 1 1.09 0.97 1.04 1.01; do
	capture night-$((++number))/feed 5 --slowdown $speed --summary-only --frames 600
done
expect 1 compare night-3 night-2
expect 0 import night-?
expect 0 compare --calibrate 'night-*' --format json
holds '.runs == 5 and .failures > 0 and .failures_with_suggestions == 0 and (.metrics[0].drift | . > 3 and . < 6)'
mapfile -t margins < <(jq -r '.margins[] | "--margin=" + .' out)
expect 0 compare night-3 night-2 "${margins[@]}"
expect 3 compare --calibrate night-1
expect 0 import night-1 --run 'night-?'
expect 0 compare --calibrate 'night-?' --format json
holds '.runs == 6'
failures=$(jq .failures out)
expect 0 compare --calibrate 'night-[1-5]' night-1 --format json
holds ".failures == $failures"

# With CPU recordings, the thread that took the extra time is named.
for iteration in 1 2 3; do
	cpu-synth --seed $iteration --pid 10$iteration --cause none --length-ms 3000 -o calm/$iteration
	cpu-synth --seed 1$iteration --pid 20$iteration --cause layout --length-ms 3000 --cause-start-ms 0 --cause-length-ms 3000 \
		-o busy/$iteration
done
expect 1 compare calm busy --layout '{iteration}' --format json
holds '.subjects[0].busier_threads[0] | .name == "main" and .candidate_core_pct > .baseline_core_pct + 10'
expect 1 compare calm busy --layout '{iteration}' --metric cpu_main_core_pct
says 'Busier threads, in percent of a core: main from'
