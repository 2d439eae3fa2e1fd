#!/bin/sh
# usage: make-samples.sh FOLDER, with the generators on PATH
# Writes the folders of samples/. The files at its top are not generated.
set -eu
out=$1
recorder_layout='layout = {scenario}/{iteration}'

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
	echo "$recorder_layout" >"$out/$1/gfxreport.ini"
}

# usage: day PACKAGE VERSION DAY FRAMES SLOWDOWN SPIKE_RATE
day() {
	synth --package "com.example.$1" --graphicsstats "$2" --start-unix-ms $((1773129600000 + $3 * 86400000)) \
		--seed $(($2 + $3)) --frames $(($4 + $4 * ($3 * 7 % 5) / 10)) --slowdown "$5" --spike-rate "$6" --noise 0.02
}

build build-411 10 1
build build-412 20 1.9

mkdir -p "$out/first-dump"
synth --seed 8 --layout-slowdown 1.9 --frames 480 --frames-per-dump 480 >"$out/first-dump/gfx.txt"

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

# The same hang in a bugreport, beside another app's stall and two days of five apps' frames.
mkdir -p "$out/bugreport"
cat >"$out/bugreport/bugreport.txt" <<END
== dumpstate: 2026-03-10 14:05:00
Build fingerprint: 'example/synthetic/synthetic:14/AB1.260310.001/1:user/release-keys'
------ MEMORY INFO (/proc/meminfo) ------
MemTotal: 6291456 kB
MemAvailable: 2411724 kB
------ SYSTEM LOG (logcat -v threadtime -d *:v) ------
$(grep -v am_anr "$out/hang/logcat.txt")
03-10 14:02:00.000  1000  1020 I ActivityManager: Start proc 4300:com.example.courier/u0a91 for activity
03-10 14:02:02.480  1000  1030 I ActivityTaskManager: Displayed com.example.courier/.Inbox: +2s480ms
03-10 14:03:20.000  4300  4300 I binder_sample: [android.content.IContentProvider,1,1840,com.example.courier,100]
03-10 14:03:20.010  4300  4300 I Choreographer: Skipped 112 frames!  $advice
------ EVENT LOG (logcat -b events -v threadtime -d *:v) ------
03-10 09:12:00.000  1000  1020 I am_proc_start: [0,2200,10080,com.example.launcher,activity,com.example.launcher/.Home]
$(grep am_anr "$out/hang/logcat.txt")
------ VM TRACES AT LAST ANR (/data/anr/anr_2026-03-10-14-01-00) ------
$(cat "$out"/hang/anr_*)
------ SYSTEM PROPERTIES (getprop) ------
[ro.product.model]: [Synthetic Phone]
------ DUMPSYS (dumpsys) ------
DUMP OF SERVICE SurfaceFlinger:
  refresh-rate              : 60.00 Hz
DUMP OF SERVICE power:
  Battery Saver is currently: OFF
DUMP OF SERVICE thermalservice:
Thermal Status: 0
DUMP OF SERVICE graphicsstats:
END
for number in -1 0; do
	day courier 218 "$number" 12000 1.3 0.08
	day launcher 34 "$number" 20000 0.7 0.015
	day tide 411 "$number" 7000 1 0.03
	day atlas 90 "$number" 2500 1.2 0.1
	day clock 7 "$number" 9 0.6 0.02
done >>"$out/bugreport/bugreport.txt"

# Eight nights of a lab's host, with one iteration of two scenarios. The feed is slower from the last night on.
# usage: host NAME DEVICE FIRST_SEED SLOWDOWN
host() {
	seed=$3
	for night in 1 2 3 4 5 6 7 8; do
		folder=$out/lab/$1/night-$night
		for scenario in feed search; do
			seed=$((seed + 1)) layout_slowdown=1
			[ "$night $scenario" != '8 feed' ] || layout_slowdown=1.9
			mkdir -p "$folder/$scenario/1"
			synth --seed $seed --pid $seed --slowdown "$4" --layout-slowdown $layout_slowdown --noise 0.01 \
				--frames 3000 --frames-per-dump 3000 --summary-only >"$folder/$scenario/1/gfx.txt"
		done
		printf '%s\n' "$recorder_layout" "device = $2" "time = 2026-03-0${night}T02:00:00Z" \
			"note = commit=$(printf %07x $((night * 27644437 % 268435456)))" >"$folder/gfxreport.ini"
	done
}

host host-a flagship 1000 0.85
host host-b mid-range 2000 1
