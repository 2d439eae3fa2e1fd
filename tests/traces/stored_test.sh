#!/usr/bin/env bash
# Synthetic traces through the database: the views, the report, counting once, merging and forgetting.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

why() {
	gfxreport report --db db --format json "${@:2}" | jq -c ".apps[0] | $1"
}

explanation() {
	sql 'SELECT trace_time_ns, duration_ns, overrun_ns, janky, cause, main_running_ns, render_sleeping_ns FROM trace_frames ORDER BY 1;
		SELECT thread, name, sum(self_ns) FROM frame_slices GROUP BY 1, 2 ORDER BY 1, 2'
	why '[.why[] | del(.worst.path)], .trace'
}

mkdir one two
trace-synth --plant binding >one/feed.perfetto-trace
trace-synth --plant binding --seed 2 --start-ns 6000000000000 >two/feed.perfetto-trace

import_anew 0 one
same 'sources' "$(sql 'SELECT source, count(*) FROM frames GROUP BY 1')" 'perfetto|120'
same 'the first cause' "$(why '.why[0] | [.cause, .thread, .state, .slices[0].name, .peers[0].name]')" \
	'["binding","main","sleeping","obtainView","price loader in com.example.tide"]'
same 'its worst frame' "$(sql "SELECT cause FROM trace_frames WHERE trace_time_ns = $(why '.why[0].worst.trace_time_ns')")" binding
same 'janky frames whose self times do not add up to their states' "$(sql "SELECT count(*) FROM trace_frames WHERE janky AND
	main_running_ns + main_runnable_ns + main_sleeping_ns IS NOT
	(SELECT sum(self_ns) FROM frame_slices WHERE frame_id = id AND thread = 'main')")" 0
run 0 gfxreport report --db db
head -n 4 out | grep -q 'list binding ([0-9]* frames): main thread asleep in obtainView' || fail "$(cat out)"
same 'slow frames before the first planted one' "$(why '.trace.slow_frames' --to 0.01)" 0
same 'CPU load from scheduling' "$(sql 'SELECT count(*) > 5, min(busy_pct) > 10 FROM cpu_samples WHERE core IS NULL')" '1|1'
alone=$(explanation)
frames_of_one=$(why '.why[0].frames')

# A file's bundles are read a second time; a pipe's are kept.
import_anew 0 - --run one <one/feed.perfetto-trace
same 'a trace from standard input' "$(explanation)" "$alone"

cp -r one copy
import_anew 0 one copy --run both
same 'a trace and its copy' "$(explanation)" "$alone"
import_anew 0 two
frames_of_two=$(why '.why[0].frames')
mv db two.db
import_anew 0 one --run both --iteration 1
run 0 gfxreport import --db db two.db --run both --iteration 2
same 'pooled frames' "$(why '.why[0].frames')" $((frames_of_one + frames_of_two))
merged=$(sql 'SELECT count(*), sum(self_ns), count(name) FROM frame_slices WHERE iteration = '\''2'\')
same 'merged slices' "$merged" "$(sqlite3 two.db 'SELECT count(*), sum(self_ns), count(*) FROM frame_slices')"
run 0 gfxreport forget --db db both --iteration 2
same 'after forgetting' "$(explanation | sed 's/"iteration":"1"/"iteration":null/g')" "$alone"
run 0 gfxreport forget --db db both
for table in trace_process trace_activity path_time trace_frame anatomy_bar; do
	same "what is left in $table" "$(sql "SELECT count(*) FROM ${table}_records")" 0
done

# Text has no list of processes, and its slice names may hold anything.
trace-synth --form atrace --plant own_slice | sed 's/Cart.total/a "b" \\ |<c>|/' >feed.txt
import_anew 0 feed.txt --package com.example.tide
same 'text' "$(sql 'SELECT source, package, count(*) FROM frames GROUP BY 1, 2')" 'atrace|com.example.tide|120'
same 'verdicts' "$(sql 'SELECT sum(janky) FROM frames')" "$(sql 'SELECT sum(janky) FROM trace_frames')"
same 'an odd name' "$(why '.why[0].slices[0].name')" '"a \"b\" \\ |<c>| item #"'
same 'that name as written' "$(sql "SELECT count(*) > 1 FROM frame_slices WHERE name GLOB 'a \"b\" \\ |<c>| item [0-9]*'")" 1
import_anew 0 feed.txt --refresh-hz 240
same 'a given rate' "$(sql 'SELECT sum(janky) FROM frames UNION ALL SELECT sum(janky) FROM trace_frames')" $'120\n120'

trace-synth >smooth.perfetto-trace
import_anew 0 smooth.perfetto-trace
same 'a smooth trace' "$(why .why)" '[]'

# The process with the most janky frames has no DrawFrame.
trace-synth --form atrace --plant layout --plant-rate 1 --package aaa.blank | grep -v 'RenderThread-' | sed 's/4821/4000/g' >blank.txt
run 0 gfxreport report blank.txt feed.txt
[[ $(head -n 1 out) == om.example.tide* ]] || fail "$(cat out)"

# Without markers each layer's frames are explained. They count twice for two layers, and once for two copies.
mkdir bare
trace-synth --plant layout --no-markers --other-layers 1 >bare/a.perfetto-trace
import_anew 0 bare
same 'the remedy without markers' "$(why '[.why[] | select(.cause == "other") | .remedy[:12]] | unique')" '["Record again"]'
janky=$(sql 'SELECT sum(janky) FROM frames')
same 'slow frames of two layers' "$(why .trace.slow_frames)" "$janky"
cp bare/a.perfetto-trace bare/b.perfetto-trace
import_anew 0 bare
same 'those of two copies' "$(why .trace.slow_frames)" "$janky"

# So many frames wait in a temporary file. Without one they stay in memory, and only their causes are lost.
trace-synth --frames 12000 >long.perfetto-trace
all_frames='SELECT count(*), sum(start_ns % 1000000007), sum(duration_ns), sum(overrun_ns) FROM frames'
import_anew 0 long.perfetto-trace
same 'explained frames of a long trace' "$(sql 'SELECT count(main_running_ns) FROM trace_frames')" 12000
(($(stat -c %s db) * 10 < $(stat -c %s long.perfetto-trace))) || fail "a database of $(stat -c %s db) bytes"
with_room=$(sql "$all_frames")
TMPDIR=$PWD/missing import_anew 0 long.perfetto-trace
said 'frames were left unexplained'
same 'its frames without a temporary file' "$(sql "$all_frames")" "$with_room"
run 0 gfxreport import long.perfetto-trace --strict --db db
same 'explained frames once there is room' "$(sql 'SELECT count(main_running_ns) FROM trace_frames')" 12000
same 'its frames once there is room' "$(sql "$all_frames")" "$with_room"
run 0 gfxreport import long.perfetto-trace --db db
said 'already stored'
