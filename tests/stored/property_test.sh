#!/usr/bin/env bash
# After each of a random sequence of changes, every stored report equals a fresh one.
# usage: property_test.sh [SEED [STEPS]]
# shellcheck source=tests/stored/common.sh
source "$SOURCE_ROOT/tests/stored/common.sh"
RANDOM=${1:-1}
seeds=$SOURCE_ROOT/tests/fuzz/seeds

# Between them, these fill every part of a report.
mkdir -p in/{growing,latency,timestats,benchmark,stages,bugreport,logs,days}
synth --frames 600 --frames-per-dump 70 --spike-rate 0.03 -o in/polls
synth --frames 600 --frames-per-dump 200 --seed 2 -o in/other-boot
synth --frames 360 --android 10 --hz 90 --package com.example.courier --pid 77 --dumps-per-process 1 -o in/courier
synth --frames 3000 --frames-per-dump 60 --pid 78 --spike-rate 0.05 >long.txt
cpu-synth --cause hog --pid 4100 -o in/hog
cpu-synth --cause frequency --pid 4200 --start-ns 9000000000000 -o in/frequency
end_ms=$(gfxreport report in/hog --format json | jq '.app_cpu[0].stretches[0].start_ns / 1e6 + 20 | floor')
printf '%s\n' "Uptime: $end_ms Realtime: $end_ms" "nowRTC=1773151200000=2026-03-10 14:00:00.000 nowELAPSED=$end_ms" \
	'03-10 13:59:00.000  1000  1050 I am_proc_start: [0,4100,10090,com.example.tide,activity,x]' \
	'03-10 14:00:00.000  4100  4100 I Looper  : Slow dispatch took 150ms main h=android.os.Handler c=null m=7' \
	>in/hog/log.txt
cp "$seeds"/cpuinfo/blocks "$seeds"/cpu-recording/top in/frequency
cp "$seeds"/sf-latency/polls in/latency
cp "$seeds"/sf-timestats/dump in/timestats
cp "$seeds"/macrobenchmark/results in/benchmark
cp "$seeds"/gfxinfo/* in/stages
cp "$seeds"/bugreport/markers "$seeds"/device-state/services "$seeds"/device-facts/properties in/bugreport
cp "$seeds"/logcat/* "$SOURCE_ROOT"/samples/hang/* in/logs
cp "$SOURCE_ROOT"/samples/field/* in/days
echo '[ro.product.model]: [Android SDK built for x86]' >in/courier/getprop.txt

grown_lines=0
grow() {
	grown_lines=$((grown_lines + 300))
	head -n "$grown_lines" long.txt >in/growing/gfx.txt
}
grow
folders=(in/*)

# usage: pick VARIABLE CHOICE... A subshell would not advance RANDOM.
pick() {
	local choices=("${@:2}")
	printf -v "$1" %s "${choices[RANDOM % ${#choices[@]}]}"
}

change_at_random() {
	local name folder labels
	pick name a b
	pick folder "${folders[@]}"
	pick labels '' '' '--scenario feed' '--iteration 1' '--iteration 2' '--device tablet' '--refresh-hz 120' \
		--since-first-dump
	# shellcheck disable=SC2086 # the labels are several words
	case $((RANDOM % 8)) in
	0) grow && gfxreport import in/growing --run "$name" --db db ;;
	1) pick labels '--scenario feed' '--iteration 1' '--device tablet' && gfxreport forget "$name" $labels --db db ;;
	2) gfxreport forget "$name" --db db ;;
	3) rm -f other.db && gfxreport import "$folder" --run "$name" $labels --db other.db &&
		store-reports other.db && gfxreport import other.db --db db ;;
	*) gfxreport import "$folder" --run "$name" $labels --db db ;;
	esac >out 2>err || (($? == 3)) || fail 'a change failed'
}

run 0 gfxreport import in --run together --db db
run 0 gfxreport import in --run apart --layout '{device}/*' --db db
store-reports db --save-memory
same 'the stored runs' "$(stored_runs)" 'apart together'
check_stored_reports text json csv markdown
MALLOC_PERTURB_=1 store-reports fresh.db
same 'the bytes, computed again' "$(sqlite3 fresh.db 'SELECT checksum FROM report_records')" \
	"$(sql 'SELECT checksum FROM report_records')"
run 0 gfxreport report --run apart --format json --db db
same 'the empty parts' "$(jq -r '{cpu, stalls, device_state, stretches: [.app_cpu[].stretches[]]} +
	([.apps[] | to_entries[] | select(.value | type == "array")] | group_by(.key) |
		map({(.[0].key): map(.value[])}) | add) | to_entries[] | select(.value == []) | .key' out | xargs)" stages # which need --detail
run 0 gfxreport forget together apart --db db

for ((step = 0; step < ${2:-30}; step++)); do
	change_at_random
	# This keeps the reports that the change left, so a stale one is checked too.
	if ((step % 2)); then store-reports db; else store-reports db --save-memory; fi
	check_stored_reports text json
done
