#!/usr/bin/env bash
# Synthetic dumps that were filtered, reordered, reworded or cut give the whole dump's figures, or a message.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

# usage: figures JQ_FILTER ARGUMENT...; prints the filter's result for each entry
figures() {
	run 0 gfxreport report --format json "${@:2}"
	jq -c "[.apps[] | $1]" "$work/out"
}

counters='[.total_frames, .janky_frames, .p90_ms, .slow_ui_thread, .slow_issue_draw, .missed_vsync, .histogram]'

# usage: reversed_columns AWK_CONDITION; keeps those columns of a table, last first
reversed_columns() {
	awk -F, "NR == 1 { split(\$0, names) }
		{ row = \"\"; for (i = NF - 1; i > 0; i--) if ($1) row = row (row == \"\" ? \"\" : \",\") \$i; print row }"
}

for android in 10 14; do
	synth --android $android --frames 60 --spike-rate 0.2 >dump.txt
	grep -E '^(Flags|[0-9]+),' dump.txt >table.csv
	expected=$(figures "$counters" --strict table.csv)

	reversed_columns 1 <table.csv >other.csv
	same "reversed columns of $android" "$(figures "$counters" --strict other.csv)" "$expected"

	for filter in 'tail -n +2 table.csv' 'grep -E "^[0-9]+,|PROFILEDATA" dump.txt' 'tail -n +2 table.csv | tr , ";"'; do
		eval "$filter" >other.csv
		same "$filter" "$(figures "$counters" --strict other.csv)" "$expected"
		said 'these framestats rows lack their header'
	done

	sed '1s/^/VendorTime,/; 2,$s/^/7,/' table.csv >other.csv
	same 'an unknown column' "$(figures "$counters" --strict other.csv)" "$expected"
	said 'skipped the unknown or repeated column VendorTime'

	tail -n +2 table.csv | cut -d, -f1-12 >other.csv
	run 3 gfxreport report other.csv
	said '60 rows of frames without a header'

	reversed_columns 'names[i] != "DrawStart"' <table.csv >other.csv
	same 'no DrawStart' "$(figures "$counters" other.csv)" "$expected"
	said 'this table has no column DrawStart'

	# A cut block of these releases looks like a whole one of an earlier release.
	synth --graphicsstats 7 --android $android --frames 500 >graphicsstats.txt
	for whole in dump.txt graphicsstats.txt; do
		rm -rf copies
		for lines in $(seq 4 24); do
			for name in a z; do
				mkdir -p "copies/$lines$name"
				cp $whole "copies/$lines$name/m.txt"
				head -n "$lines" $whole >"copies/$lines$name/$name.txt"
			done
		done
		same "cut copies of $whole" "$(figures "$counters" copies --layout '{device}' | jq -c unique)" \
			"$(figures "$counters" $whole)"
	done
done

for column in FrameDeadline GpuCompleted SyncQueued; do
	reversed_columns "names[i] != \"$column\"" <table.csv >other.csv
	run 3 gfxreport report other.csv
	said "skipped a table that has no column $column;"
done

mkdir tie
cp graphicsstats.txt tie/a.txt
sed '/^Janky/q' graphicsstats.txt >tie/z.txt
import_anew 0 tie
same 'the copy that stands' "$(sql 'SELECT path FROM summaries WHERE NOT superseded')" a.txt

mkdir later
cp graphicsstats.txt later/whole.txt
sed -E 's/(Stats end: )[0-9]+/\19999999999999/; s/(rendered: )500/\1900/; /rendered/q' graphicsstats.txt >later/cut.txt
same 'a later cut entry' "$(figures "$counters" later)" "$(figures "$counters" graphicsstats.txt)"

sed '/^Package/a UID: 10123' graphicsstats.txt >other.txt
same 'a UID line' "$(figures '[.source, .total_frames]' --strict other.txt)" '[["graphicsstats",500]]'

# usage: android_6 SINCE FRAMES P90
android_6() {
	printf '%s\n' '** Graphics info for pid 70 [com.example.tide] **' "Stats since: $1ns" "Total frames rendered: $2" \
		'Janky frames: 9 (1.00%)' "90th percentile: $3ms" '95th percentile: 20ms' '99th percentile: 30ms' \
		'Number Missed Vsync: 1' 'Number High input latency: 0' 'Number Slow UI Thread: 2' \
		'Number Slow bitmap upload: 3' 'Number Slow shaders: 8' 'Number Slow draw: 4'
}
android_6 5 100 12 >other.txt
same 'other labels' "$(figures '[.slow_ui_thread, .slow_bitmap_upload, .slow_issue_draw]' --strict other.txt)" '[[2,3,4]]'
said 'skipped the unknown counter "Number Slow shaders"'

grep -E 'Janky|percentile' other.txt >grep.txt
run 3 gfxreport report grep.txt
said 'skipped 4 lines of summaries that lack "Total frames rendered"'

mkdir six
android_6 5 900 11 >six/a.txt
android_6 5 100 12 >six/b.txt
android_6 5 500 13 >six/c.txt
same 'percentiles across files' "$(figures '[.total_frames, .p90_ms]' six)" '[[900,11]]'
same 'percentiles of a part' "$(figures .p90_ms six --layout '{scenario}')" '[null,12,null]'
android_6 6 100 17 >six/d.txt
same 'percentiles of two periods' "$(figures '[.total_frames, .p90_ms, .p95_ms]' six)" '[[1000,null,20]]'

# usage: stages HEADER ROW SLOWEST_MS MESSAGE
stages() {
	printf '%b\n' "$1" "$2" "$2" >stages.txt
	same "$1" "$(figures '[.total_frames, .rows.max_ms + 0]' stages.txt | sed 's/\.0]/]/')" "[[2,$3]]"
	[[ -z $4 ]] || said "$4"
}
stages '\tDraw\tUpload\tProcess\tExecute' '\t2.00\t20.00\t3.00\t1.00' 26 'the unknown stage Upload counts'
stages '\tDraw\tPrepare\tProcess\tExecute\tSwap' '\t2.00\t1.00\t3.00\t1.00\t9.00' 16 'the unknown stage Swap counts'
stages '\tExecute\tProcess\tPrepare\tDraw' '\t2.00\t1.00\t3.00\t1.00' 7 ''
stages 'Frame\tDraw\tProcess\tExecute\tTotal' '1\t2.00\t3.00\t1.00\t6.00' 6 'column Frame, Total'
stages 'Run,Draw,Process,Execute,Target' 'a,2.00,3.00,1.00,16.67' 6 'column Run, Target'
stages '"Draw"\t"Process"\t"Execute"' '"2.00"\t"3.00"\t"1.00"' 6 ''
stages 'Draw\tProcess\tExecute\nNaN\t3.00\t1.00' '2.00\t3.00\t1.00' 6 'expected a number in column 1, found "NaN"'
stages '\tDraw\tProcess' '\t2.00\t3.00' 5 'no column Execute, so its frames seem shorter'
printf '\t2.00\t3.00\t1.00\n' >stages.txt
run 3 gfxreport report stages.txt
said '1 row of frames without a header'

# usage: timestats FRAMES; what grep leaves of a dump without its heading
timestats() {
	printf '%s\n' 'statsStart = 1773151501' "statsEnd = $((1773151501 + $1))" 'totalFrames = 7777' \
		'layerName = com.example.tide/Main#0' "totalFrames = $1" 'present2present histogram is as below:' "16ms=$1" \
		'post2present histogram is as below:' "30ms=$1"
}
{ timestats 10 && timestats 30; } >timestats.txt
same 'timestats without headings' "$(figures .total_frames --strict timestats.txt)" '[30]'
said 'did not use 2 other histograms'
timestats 10 | grep -v '^stats' | sed '$a totalFrames = 7777' >timestats.txt
same 'a total without its layer' "$(figures .total_frames timestats.txt)" '[10]'
said 'skipped 1 totalFrames line with no layerName'

# usage: poll FIRST_VSYNC STEP ROWS QUEUED_NS
poll() {
	echo 16666666
	for ((row = 0; row < $3; row++)); do
		present=$((100000000000 + ($1 + row * $2) * 16666666))
		printf '%d\t%d\t%d\n' $((present - $4)) $present $((present - 9))
	done
	echo
}
layers='[.window_name, .total_frames]'
both='[[null,119],["layer 2",79]]'
{ poll 0 2 60 5 && poll 1 3 40 7 && poll 118 2 61 5 && poll 118 3 41 7; } >polls.txt
same 'layers in turn' "$(figures "$layers" polls.txt)" "$both"
said 'contradicts the earlier ones'
{ poll 0 2 60 5 && poll 118 2 61 5 && poll 1 3 40 7 && poll 118 3 41 7; } >polls.txt
same 'one layer after the other' "$(figures "$layers" polls.txt)" "$both"
{ poll 0 2 120 5 && poll 1 3 80 7 | tail -n +2; } >polls.txt
same 'two blocks in a poll' "$(figures "$layers" polls.txt)" "$both"
{ poll 0 2 64 5 && poll 20 2 64 5 | sed 9d && poll 900 2 10 5; } >polls.txt
same 'one layer with a lost row' "$(figures "$layers" --strict polls.txt)" '[[null,82]]'
{ poll 0 2 64 5 && poll 20 2 64 5; } | grep $'\t' >polls.txt
same 'rows alone' "$(figures "$layers" --strict polls.txt)" '[[null,73]]'
said 'lack the refresh period'

mkdir layers
poll 0 2 60 5 >layers/a.txt
poll 40 2 60 5 >layers/b.txt
same 'one layer in two files' "$(figures '[.cautions[].key]' layers)" '[[]]'
for first_vsync in 0 1 7; do
	poll $first_vsync 3 40 7 >layers/b.txt
	same 'two layers in two files' "$(figures '[.cautions[].key]' layers)" '[["several-layers"]]'
done
same 'labelled layers' "$(figures '[.cautions[].key]' layers --layout '{scenario}')" '[[],[]]'

synth --android 10 --frames 100 >whole.txt
whole=$(figures "[$counters, .rows.janky_frames]" --strict whole.txt)
for options in -H -n -Hn; do
	grep $options . whole.txt >matches.txt
	same "the output of grep $options" "$(figures "[$counters, .rows.janky_frames]" --strict matches.txt)" "$whole"
done
sed '/^HISTOGRAM/a GPU HISTOGRAM: 1ms=0 2ms=100' whole.txt >no-gpu.txt
same 'Android 11 without GpuCompleted' "$(figures "[$counters, .rows.janky_frames]" no-gpu.txt)" "$whole"
said 'no column GpuCompleted'

printf '%s\n' Draw,Prepare,Process,Execute 1.5e+01,2E-01,3.00,1.0e0 1.00,1.00,1.00,1.00 >stages.csv
same 'stages with exponents' "$(figures '[.total_frames, .rows.max_ms]' --strict stages.csv)" '[[2,19.2]]'

# Enough of them for some to straddle the parser's buffers.
runs=$(printf '4, NaN, -Infinity, 5,Infinity, %.0s' {1..500})
echo '{"benchmarks": [{"name": "NaN-I", "sampledMetrics": {"frameDurationCpuMs": {"P50": NaN, "runs": [['"$runs"' 6]]}}}]}' >nan.json
same 'NaN and Infinity' "$(figures '[.scenario, .total_frames]' nan.json)" '[["NaN-I",1001]]'
said 'skipped 1,500 values'

# usage: screens BUSY...; of top, without times
screens() {
	for busy; do
		printf '%s\n' "100%cpu $busy%user 0%nice 0%sys $((100 - busy))%idle 0%iow 0%irq 0%sirq 0%host" \
			'  PID %CPU ARGS' "  400 $busy.0 com.example.tide" '  300  0.0 logd' ''
	done
}
samples() {
	run 0 gfxreport report --format json top
	jq .cpu[0].samples out
}
mkdir top
screens 10 20 30 40 >top/b.txt
for lines in 7 8 10 14 20; do
	for copy in a c; do
		head -n $lines top/b.txt >top/$copy.txt
		same "top and $lines lines of it" "$(samples)" 4
		rm top/$copy.txt
	done
done
screens 10 30 40 >top/a.txt
same 'another recording with like screens' "$(samples)" 7
