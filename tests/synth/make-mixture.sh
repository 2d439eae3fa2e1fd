#!/bin/sh
# usage: make-mixture.sh DATABASE COUNT, with gfxreport and the generators on PATH
# Makes a synthetic database that fills every view, and grows with COUNT in each way that a real one can:
# COUNT runs, a run of COUNT phones, and a phone that was captured COUNT times as long.
set -eu
database=$1 count=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
source_root=$(dirname "$0")/../..

# usage: capture FOLDER LENGTH
capture() {
	mkdir -p "$1"
	synth --frames $(($2 * 120)) --spike-rate 0 -o "$1/polls"
	cpu-synth --cpu-only --period-ms 500 --length-ms $(($2 * 2000)) -o "$1/cpu"
	for part in $(seq "$2"); do
		start_ns=$((6000000000000 + part * 1000000000))
		synth --package com.example.courier --graphicsstats 217 --start-unix-ms $((1773129600000 + part * 86400000)) \
			>"$1/day-$part.txt"
		trace-synth --frames 12 --plant binding --start-ns $start_ns >"$1/trace-$part"
		# It repeats the frames of the trace before it, which the views must show once.
		trace-synth --frames 8 --plant binding --start-ns $start_ns >"$1/trace-$part-again"
		printf '03-10 14:%02d:%02d.010  4100  4100 I Choreographer: Skipped 40 frames!  %s\n' \
			$((part / 60 % 60)) $((part % 60)) 'The application may be doing too much work on its main thread.' \
			>"$1/logcat-$part.txt"
		echo 'No process found for: com.example.tide' >"$1/warning-$part.txt"
	done
}

capture "$work/in/long/phone" "$count"
# The copies have the same pids, times and days, so only their labels tell them apart.
capture "$work/short" 1
cp "$source_root"/tests/fuzz/seeds/import/macrobenchmark "$source_root"/tests/fuzz/seeds/import/sf-* "$work/short"
mkdir "$work/in/fleet"
for number in $(seq "$count"); do
	mkdir "$work/in/night-$number"
	cp -Rl "$work/short" "$work/in/night-$number/phone"
	cp -Rl "$work/short" "$work/in/fleet/phone-$number"
done
gfxreport import "$work/in" --layout '{run}/{device}' --db "$database"
