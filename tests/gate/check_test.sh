#!/bin/bash
# check: limits, sections, and a message that names the place for each mistake in a budget.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: judge STATUS BUDGET [ARGUMENT...]
judge() {
	printf '%b\n' "$2" >budget.ini
	expect "$1" check --budget budget.ini "${@:3}"
}

capture run/feed 2
capture run/search 2 --slowdown 2
expect 0 import run
judge 0 'p50_ms = 30'
judge 1 'p50_ms = 12' --format json
holds '[.subjects[] | [.scenario, .outcome]] == [["feed", "passed"], ["search", "failed"]]'
judge 0 '[scenario=search] # slow for now [sic]\r\np50_ms = 30 ms\r\n[*]\r\np50_ms = 12 ; the rest'
judge 1 '[scenario=search]\np50_ms = 12\n[package=com.*]\np50_ms = 30'
judge 1 'active_fps = 200'
says 'under 200 FPS'
judge 1 'max_active_fps = 1'
judge 1 'stage_layout_mean_ms = 0.1'
judge 0 'overrun_p50_ms = -1' --scenario feed

judge 2 '[*]\n\njanky_pc = 5'
says "budget.ini:3: 'janky_pc' is not a metric; did you mean janky_pct?"
for line in 'p90_ms = fast' 'p90_ms = nan' 'p90_ms = 1e999' 'p90_ms = 1,5' 'p90_ms = 2 s' 'p90_ms = -1' 'p90_ms' '= 3' \
	'janky_pct = 101' '[feed]' '[scenario=feed' '[scenario=]' '[iteration=1]' '[scenario=feed]'; do
	judge 2 "p50_ms = 30\n$line"
	says 'budget.ini:2: '
done
judge 2 '# nothing'
expect 2 check --budget nowhere.ini
expect 2 check --list-metrics --format json

judge 3 'p50_ms = 30\n[scenario=feeed]\np50_ms = 9'
says 'budget.ini:2: [scenario=feeed] matches no data'
judge 1 'p50_ms = 1\n[scenario=feeed]\np50_ms = 9'
judge 0 'p50_ms = 30\n[scenario=search]\np50_ms = 9' --scenario feed
judge 3 '[scenario=search]\np50_ms = 9' --scenario feed
judge 3 'min_frames = 481'
judge 0 'min_frames = 480\nmin_coverage_pct = 100'
judge 3 'cpu_app_core_pct = 50'

synth --frames 1 >one.txt
synth --frames 0 >none.txt
synth --frames 600 --frames-per-dump 600 >sparse.txt
synth --summary-only >summary.txt
judge 3 'janky_pct = 100' one.txt
says 'lower min_frames, or select the app under test with --package'
judge 0 'janky_pct = 100\nmin_frames = 1' one.txt
judge 3 'janky_frames = 0\nmin_frames = 0' none.txt
judge 3 'min_coverage_pct = 90' sparse.txt
judge 3 'rows_p90_ms = 90' summary.txt
says 'it needs rows'

startup start.json '300, 320, 310'
judge 0 '[scenario=cold[a=1,b=2]]\ntimeToInitialDisplayMs = 310' start.json
judge 3 'janky_pct = 5' start.json
says 'as a start-up test is, move the budget'
judge 1 'memoryKb = 309' start.json --format junit
says 'failures="1"'
judge 3 'timeToFullDisplayMs = 500' start.json
judge 2 'frameDurationCpuMs = 20' start.json
says 'name a percentile of it: p50_ms'

synth --graphicsstats 7 --frames 2000 >stats.txt
judge 0 'janky_pct = 100' summary.txt stats.txt
says 'com.example.tide, run '
says 'There is also graphicsstats, with 2,000 frames, which --source graphicsstats'

sed -E '/^GPU HISTOGRAM/ { s/=[0-9]+/=0/g; s/4950ms=0/4950ms=100/ }' summary.txt >gpu.txt
judge 1 'gpu_p90_ms = 24' gpu.txt
says 'gpu_p90_ms is 25+ ms, over 24 ms'
judge 3 'gpu_p90_ms = 30' gpu.txt --format json
holds '.subjects[0].limits[1] | .value == 25 and .is_lower_bound'
