#!/bin/bash
# Macrobenchmark's other metrics and older names are reported and gated, and what is not used is named.
# shellcheck source=tests/figures/common.sh
source "$SOURCE_ROOT/tests/figures/common.sh"

make_capture older.json benchmark Tern 'frameCpuTimeMs=[[4, 30]]' 'frameNegativeSlackMs=[[-9, 3]]' 'frameUiTimeMs=[[1, 2]]'
expect 0 import older.json
expect 0 report --format json
holds '.apps[0] | .total_frames == 2 and .janky_pct == 50'
expect 0 query 'SELECT message FROM diagnostics'
says 'skipped the sampled metric frameUiTimeMs'

make_capture bare.json benchmark Tern 'frameOverrunMs=[[1]]' 'timeToFullDisplayMs=[]' 'timeToInitialDisplayMs=[300]'
jq '.benchmarks[0] += {thermalThrottleSleepSeconds: 90, profilerOutputs: [{}]}' bare.json >unused.json
expect 0 import unused.json
expect 0 query 'SELECT message FROM diagnostics'
says 'skipped frameOverrunMs, since no frameDurationCpuMs'
says 'skipped timeToFullDisplayMs'
says 'waited 90 s'
says profilerOutputs

# usage: gfxinfo_metric FILE JANKY_PCTS P90S [METRIC...]
gfxinfo_metric() {
	make_capture "$1" benchmark Tern "gfxFrameJankPercent=[$2]" "gfxFrameTime90thPercentileMs=[$3]" \
		'gfxFrameTime50thPercentileMs=[8, 8, 8, 8, 8]' "${@:4}"
}
counts='gfxFrameTotalCount=[400, 400, 400, 400, 800]'
gfxinfo_metric base.json 2,2.25,2,1.75,2 14,14,15,14,14 "$counts"
gfxinfo_metric same.json 2,2,2.25,2,1.75 14,15,14,14,14 "$counts"
gfxinfo_metric janky.json 9,9.25,9,8.75,9 14,14,14,15,14 "$counts"
gfxinfo_metric slow.json 2,2,2,2.25,1.75 22,23,22,22,23 "$counts"
expect 0 report janky.json --format json
holds '.apps[0] | .total_frames == 2400 and .janky_frames == 216 and .p50_ms == 8 and .p90_ms == null'
expect 0 report janky.json
says '9.00% janky: 216 of 2,400 frames'
says 'all frames 2,400 8 14-15'
expect 0 compare base.json same.json
expect 1 compare base.json janky.json
expect 1 compare base.json slow.json
echo 'janky_pct = 5' >budget.ini
expect 0 check --budget budget.ini base.json
expect 1 check --budget budget.ini janky.json

# The pooled p90 lies between the iterations' own, 14 and 15 ms.
for case in 15:0 14.5:3 13:1; do
	echo "p90_ms = ${case%:*}" >budget.ini
	expect "${case#*:}" check --budget budget.ini base.json
done

# They are gated alone, beside single frames, and without a count of frames. One bucket's step is no regression.
frames="frameDurationCpuMs=$(jq -nc '[range(5) | [range(200) | 4 + . % 3]]')"
for other in "$counts" "$frames" 'gcCount=[1, 1, 1, 1, 1]'; do
	gfxinfo_metric base.json 2,2.25,2,1.75,2 9,9,9,9,9 "$other"
	gfxinfo_metric edge.json 2,2.25,2,1.75,2 10,10,10,10,10 "$other"
	gfxinfo_metric janky.json 9,9.25,9,8.75,9 9,9,9,9,9 "$other"
	gfxinfo_metric slow.json 2,2,2,2.25,1.75 22,23,22,22,23 "$other"
	expect 0 compare base.json edge.json
	expect 1 compare base.json janky.json
	expect 1 compare base.json slow.json
done

gfxinfo_metric base.json 2,2,2,2,2 9,9,9,9,9 "$counts" 'decodeSumMs=[10, 10.1, 9.9, 10, 10]'
gfxinfo_metric slow.json 2,2,2,2,2 9,9,9,9,9 "$counts" 'decodeSumMs=[20, 20.1, 19.9, 20, 20]'
expect 1 compare base.json slow.json

make_capture first.json benchmark Tern 'totalFrameCount=[120]' 'frameTime90thPercentileMs=[11]'
expect 0 report first.json --format json
holds '.apps[0] | .total_frames == 120 and .p90_ms == 11 and .janky_pct == null'
