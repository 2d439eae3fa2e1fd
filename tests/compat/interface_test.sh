#!/usr/bin/env bash
# Pins what scripts rely on: commands, options, choices, exit statuses, JSON keys, CSV and view columns, batch's files.
# Nothing in interface.txt may ever go. UPDATE=1 adds what is new.
set -euo pipefail
pinned=$SOURCE_ROOT/tests/compat/interface.txt
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
ln -s "$SOURCE_ROOT/samples" samples
ln -s "$SOURCE_ROOT/tests/fuzz/seeds/import" sources
printf '[*]\njanky_pct = 3\n' >budget.ini

options() {
	local command option choice value
	for command in $(gfxreport --help | sed -n 's/^  \([a-z]*\)  .*/\1/p'); do
		echo "command $command"
		gfxreport "$command" --help | sed -nE 's/^  ((-.), )?(--[a-z0-9-]+)( [^ ]+)?  .*/\3\2\4/p' |
			while read -r option value; do
				echo "option $command $option${value:+ VALUE}"
				[[ $value != [a-z]*'|'* ]] || for choice in ${value//|/ }; do echo "choice $command $option $choice"; done
			done
	done
}

# usage: keys NAME ARGUMENT...
keys() {
	local name=$1
	shift
	{ gfxreport "$@" --format json 2>/dev/null || [[ $? == [13] ]]; } | jq -r --arg name "$name" '
		[paths | select(.[-2] | IN("histogram", "gpu_histogram", "notes") | not)
			| map(if type == "number" then "[]" else ".\(.)" end) | join("")]
		| unique[] | "json \($name) \(.)"'
}

status() {
	local code=0
	gfxreport "$@" >/dev/null 2>&1 || code=$?
	echo "status $code $*"
}

interface() {
	options
	status import samples
	status import missing
	status import budget.ini --db none.db
	status report --scenario none
	status report --no-such-option
	status check --budget budget.ini --run build-411
	status check --budget budget.ini --run build-412
	status compare build-411 build-412
	status compare build-411 build-412 --iteration 1
	status batch samples/build-412 --baseline samples/build-411 --budget budget.ini -o out
	find out -maxdepth 1 -type f -not -name '*.png' | sed 's|^out/|batch-file |'
	keys report report samples/build-412 samples/busy-phone samples/field sources --detail
	mkdir events
	cp -R "$SOURCE_ROOT"/tests/fuzz/seeds/{logcat,anr-trace,device-state} events
	keys report report events
	cpu-synth --cause hog -o logged
	printf '%s\n' 'Uptime: 5006000 Realtime: 91406000' 'nowRTC=1773151200000=2026-03-10 14:00:00.000 nowELAPSED=91406000' \
		'03-10 13:59:00.000  1000  1050 I am_proc_start: [0,4821,10090,com.example.tide,activity,x]' \
		'03-10 14:00:00.000  4821  4821 I Looper: Slow dispatch took 6000ms main h=a.B c=null m=7' >logged/log.txt
	keys report report logged
	trace-synth --plant rival >rival.perfetto-trace
	keys report report rival.perfetto-trace
	keys replay replay
	keys runs runs
	keys check check --budget budget.ini
	keys compare compare build-411 build-412
	keys calibrate compare --calibrate build-411 build-412
	keys compare compare build-411 build-412 --iteration 1
	for side in 1 2; do
		mkdir lab-$side
		jq -n "{benchmarks: [{name: \"cold\", className: \"Start\", sampledMetrics: {},
			metrics: {timeToInitialDisplayMs: {runs: [90$side, 300, 305, 298, 302]}}}]}" >lab-$side/a.json
		sed 's/305/306/' lab-$side/a.json >lab-$side/b.json
	done
	keys compare compare lab-1 lab-2 --layout '{device}'
	keys compare compare samples/traces/before samples/traces/after
	keys variants compare build-411 --variant build-412 --variant missing
	status compare build-411 --variant build-412
	status compare --suffix None
	keys trend trend
	for number in {1..12}; do
		synth --seed "$number" --pid "$number" --summary-only --frames 3000 --frames-per-dump 3000 \
			--slowdown "1.$((number < 8 ? 0 : 3))" -o "history/b$number"
	done
	status import history --layout '{run}' --db history.db
	keys trend trend --db history.db
	gfxreport report --detail --format csv 2>/dev/null | sed -n '1s/,/\n/gp' | nl -w1 -s' ' | sed 's/^/csv report /'
	for view in runs files diagnostics summaries buckets frames cpu_samples task_samples measurements events trace_frames \
		frame_slices; do
		gfxreport query --format json "PRAGMA table_info($view)" | jq -r ".[] | \"view $view \(.name)\""
	done
}

interface >unsorted
LC_ALL=C sort -u unsorted >now
if LC_ALL=C comm -23 "$pinned" now | grep .; then
	echo 'The lines above were promised, and are gone.'
	exit 1
fi
[[ -z ${UPDATE:-} ]] || cp now "$pinned"
diff -u "$pinned" now
