#!/usr/bin/env bash
# Two builds' synthetic traces through the gates: alone, in Macrobenchmark's output folder, and beside gfxinfo.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

# usage: traces FOLDER FIRST_SEED TEST OPTION...
traces() {
	mkdir -p "$1"
	for iteration in 0 1 2 3; do
		trace-synth --seed $(($2 + iteration)) --start-ns $((($2 + iteration) * 100000000000)) --frames 40 --other-turns 1 \
			"${@:4}" >"$1/FeedBenchmark_$3_iter00${iteration}_2026-03-10-14-05-0$iteration.perfetto-trace"
	done
}

# usage: results FOLDER TEST; writes the JSON that Macrobenchmark would have for the folder's traces
results() {
	gfxreport import "$1" --db "$1.db" 2>/dev/null
	gfxreport query --db "$1.db" --format json 'SELECT iteration, duration_ns, overrun_ns FROM trace_frames' |
		jq --arg name "$2" 'group_by(.iteration) | {benchmarks: [{name: $name, className: "com.example.FeedBenchmark",
			sampledMetrics: {frameDurationCpuMs: {runs: map(map(.duration_ns / 1e6))},
				frameOverrunMs: {runs: map(map(.overrun_ns / 1e6))}}}]}' >"$1/app-benchmarkData.json"
}

# usage: compared STATUS FILTER ARGUMENT...
compared() {
	run "$1" gfxreport compare --format json "${@:3}"
	jq -c "$2" out
}

first_growth='[.subjects[] | [.scenario, .source, .baseline_iterations,
	(.grown_slices[0] | .name, .thread, (.baseline_ms, .candidate_ms | . * 2 | round / 2))]]'

traces before 10 'scroll_fast[mode_None]' --format-ms 0.5
traces again 20 'scroll_fast[mode_None]' --format-ms 0.5
traces after 30 'scroll_fast[mode_None]' --format-ms 3.5
same 'traces alone' "$(compared 1 "$first_growth" before after)" \
	'[["scroll_fast[mode_None]","perfetto",4,"PriceFormatter.format","main",0.5,3.5]]'
same 'one build twice' "$(compared 0 '.subjects[0].grown_slices' before again)" '[]'
run 1 gfxreport batch after --baseline before -o out-folder
grep -qE 'PriceFormatter.format grew from 0.5 to 3.. ms a frame, on the main thread' out || fail "$(cat out)"

for build in before after; do results $build 'scroll_fast[mode=None]'; done
# Every trace also holds what the system drew meanwhile.
trace-synth --form atrace --package com.example.bar --frames 3 --start-ns 9000000000000 | sed 's/4821/4000/g' \
	>'before/FeedBenchmark_scroll_fast[mode_None]_iter001.perfetto-trace'
same 'with their results' "$(compared 1 "$first_growth" before after)" \
	'[["scroll_fast[mode=None]","macrobenchmark",4,"PriceFormatter.format","main",0.5,3.5]]'
same 'the traces, when asked for' "$(compared 1 '[.subjects[].source]' before after --source perfetto)" '["perfetto"]'

import_anew 0 again --scenario cold
same 'labels within a given scenario' "$(sql 'SELECT DISTINCT scenario FROM frames')" 'cold/scroll_fast[mode_None]'
import_anew 0 again --layout '{scenario}_iter{iteration}_*'
same 'labels that the user chose' "$(sql 'SELECT scenario, min(iteration) FROM frames')" 'FeedBenchmark_scroll_fast[mode_None]|000'

traces held-up 40 'scroll_fast[mode_None]' --format-ms 0.5 --plant own_message --plant-rate 0.2
same 'work before doFrame' "$(compared 1 '.subjects[0].grown_slices[0] | [.name, .is_before_frame]' again held-up)" \
	'["Inbox.parse",true]'

# The recorder's folders: gfxinfo is judged, and other processes of the trace do not keep the gate from a verdict.
for build in 1 2; do
	for iteration in 1 2 3; do
		folder=build-$build/$iteration
		mkdir -p "$folder"
		synth --seed "$iteration" --pid "$build$iteration" >"$folder/gfx.txt"
		trace-synth --form systrace --seed "$iteration" --start-ns "$build${iteration}000000000000" --frames 20 --other-turns 1 \
			--format-ms "$build" >"$folder/trace.html"
	done
done
trace-synth --form atrace --package com.example.bar --frames 3 | sed 's/4821/4000/g' >build-1/1/bar.txt
same 'beside gfxinfo' "$(compared 0 "$first_growth" build-1 build-2 --layout '{iteration}/*')" \
	'[[null,"gfxinfo",3,"PriceFormatter.format","main",1,2]]'

mkdir blank
trace-synth --form atrace --other-turns 1 >blank/app.txt
trace-synth --form atrace --other-turns 1 --package com.example.idle --plant layout --plant-rate 1 |
	grep -v 'RenderThread-' | sed 's/4821/4000/g' >blank/idle.txt
printf '[*]\njanky_pct = 3\n' >budget.ini
run 0 gfxreport check --budget budget.ini blank
run 1 gfxreport check --budget budget.ini blank/idle.txt

run 0 gfxreport export again --trace-frames frames.csv --frame-slices slices.jsonl
same 'exported frames' "$(wc -l <frames.csv)" 161
same 'exported slices' "$(jq -s 'map(.frame_id) | unique | length' slices.jsonl)" 12
