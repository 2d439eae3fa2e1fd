#!/bin/bash
# A frame without a true duration or without a verdict is counted, is left out of what needs those, and is named.
# shellcheck source=tests/figures/common.sh
source "$SOURCE_ROOT/tests/figures/common.sh"

make_capture mixed trace 100x16.667 smooth,smooth,late,dropped,expired
expect 0 import mixed
expect 0 query --format json 'SELECT count(*) AS n, sum(janky) AS janky, sum(duration_ns) AS ns FROM frames WHERE counted'
holds '.[0] == {n: 100, janky: 60, ns: (20 * (6 + 6 + 30 + 900 + 2) * 1e6)}'
expect 0 report --detail --format json
holds '.apps[0] | .total_frames == 100 and .janky_frames == 60 and .frozen_frames == 0 and (.histogram | add) == 60'
holds '.apps[0] | .p50_ms == 6 and .p99_ms == 30 and .metrics.vitals_frozen_pct == 0 and .metrics.overrun_p99_ms == 14'
holds '.apps[0].rows | .frames == 100 and .untimed_frames == 40 and .max_ms == 30 and .p50_ms == 6'
expect 0 report
says 'None of the 60 with a duration is frozen'
says 'leave out 20 dropped frames'
says 'prediction of 20 frames expired'
expect 0 export --trace events.json
holds '[.traceEvents[] | select(.name == "dropped frame" and .args.duration_ms == null)] | length == 20' events.json

# A short frame is real if it has an expected slice, and so is another that lost its own.
make_capture real trace 100x16.667 quick,unexpected
expect 0 report real --format json
holds '.apps[0] | .rows.untimed_frames == 0 and .cautions == []'

make_capture untimed trace 100x16.667 dropped
expect 0 report untimed --detail --format json
holds '.apps[0] | .janky_pct == 100 and .frozen_frames == null and .p90_ms == null and .rows.max_ms == null'
expect 0 render untimed --png --html -o untimed-charts

make_capture half trace 100x16.667 smooth,late,unjudged,unjudged
expect 0 report half
says '50.00% janky: 25 of 50 frames'
says 'leaves out 50 frames without a verdict'
make_capture none trace 100x16.667 unjudged
expect 0 report none
says 'Jank not measured'

make_capture results/old.json benchmark Tern 'frameDurationCpuMs=[[40, 41]]'
make_capture results/new.json benchmark Tern 'frameDurationCpuMs=[[4, 30, 5]]' 'frameOverrunMs=[[-9, 3, null]]'
expect 0 report results --format json
holds '.apps[0] | .total_frames == 5 and .judged_frames == 2 and .janky_pct == 50'
holds '.apps[0].rows.worst | map(.janky) == [null, null, true]'

mkdir dumps
printf '** Graphics info for pid %s [com.example.game] **\n\nStats since: 5ns\nTotal frames rendered: 100\n90th percentile: 9ms\n' 1 >dumps/1.txt
sed 's/5ns/6ns/; /^Total/aJanky frames: 30 (30.00%)' dumps/1.txt >dumps/2.txt
expect 0 report dumps --format json
holds '.apps[0] | .total_frames == 200 and .janky_pct == 30'
