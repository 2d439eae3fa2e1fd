#!/bin/sh
# usage: make-samples.sh FOLDER, with the generators on PATH
# Writes the captures of samples/. Its README and .ini files are not generated.
set -eu
out=$1

# usage: build NAME FIRST_SEED LAYOUT_SLOWDOWN
build() {
	for iteration in 1 2 3 4 5; do
		folder=$out/$1/feed/$iteration
		mkdir -p "$folder"
		{
			echo 'ro.build.version.sdk=34'
			echo 'ro.product.model=Synthetic Phone'
			synth --seed $(($2 + iteration)) --pid $((4800 + $2 + iteration)) --layout-slowdown "$3" --noise 0.015 \
				--start-ns $((($2 + iteration) * 20000000000)) --frames 330 --frames-per-dump 110
		} >"$folder/gfx.txt"
	done
}

# usage: day PACKAGE VERSION DAY FRAMES SLOWDOWN SPIKE_RATE
day() {
	synth --package "com.example.$1" --graphicsstats "$2" --start-unix-ms $((1773129600000 + $3 * 86400000)) \
		--seed $(($2 + $3)) --frames $(($4 + $4 * ($3 * 7 % 5) / 10)) --slowdown "$5" --spike-rate "$6" --noise 0.02
}

build build-411 10 1
build build-412 20 1.9

# usage: traces NAME FIRST_SEED FORMAT_MS; named as Macrobenchmark names them
traces() {
	mkdir -p "$out/traces/$1"
	for iteration in 0 1 2 3; do
		trace-synth --seed $(($2 + iteration)) --start-ns $((($2 + iteration) * 20000000000)) --format-ms "$3" --frames 45 \
			--other-turns 2 --plant binding --plant-rate 0 >"$out/traces/$1/FeedBenchmark_scroll_iter00$iteration.perfetto-trace"
	done
}

traces before 30 0.7
traces after 40 3.7

cpu-synth --cause hog -o "$out/busy-phone"

mkdir -p "$out/field"
for number in 0 1 2 3 4 5 6; do
	if [ "$number" -lt 4 ]; then day courier 217 "$number" 9000 1.1 0.05; fi
	if [ "$number" -gt 2 ]; then day courier 218 "$number" 12000 1.3 0.08; fi
	day launcher 34 "$number" 20000 0.7 0.015
	day tide 411 "$number" 7000 1 0.03
	day atlas 90 "$number" 2500 1.2 0.1
	day clock 7 "$number" 9 0.6 0.02
done >"$out/field/graphicsstats.txt"

# Three stalls of one app. The last is an ANR, whose trace shows a lock.
mkdir -p "$out/hang"
advice='The application may be doing too much work on its main thread.'
cat >"$out/hang/logcat.txt" <<END
03-10 13:40:00.000  1000  1020 I ActivityManager: Start proc 4100:com.example.tide/u0a90 for activity
03-10 13:40:01.204  1000  1030 I ActivityTaskManager: Displayed com.example.tide/.Feed: +1s204ms
03-10 13:52:10.010  4100  4100 I Choreographer: Skipped 90 frames!  $advice
03-10 13:55:40.300  4100  4100 I Choreographer: Skipped 42 frames!  $advice
03-10 14:01:00.250  1000  1050 I am_anr  : [0,4100,com.example.tide,952680005,Input dispatching timed out]
03-10 14:01:07.100  4100  4100 I Choreographer: Skipped 720 frames!  $advice
END
cat >"$out/hang/anr_2026-03-10-14-01-00" <<END
----- pid 4100 at 2026-03-10 14:01:00 -----
Cmd line: com.example.tide

"main" prio=5 tid=1 Blocked
  at com.example.tide.Store.count(Store.java:41)
  - waiting to lock <0x0a1b2c3d> (a com.example.tide.Store) held by thread 17
  at com.example.tide.Feed.onResume(Feed.java:80)

"Sync" prio=5 tid=17 Native
  at android.database.sqlite.SQLiteConnection.nativeExecute(Native method)
  at com.example.tide.Store.save(Store.java:9)

----- end 4100 -----
END
