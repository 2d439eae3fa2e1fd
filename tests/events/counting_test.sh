#!/usr/bin/env bash
# One event counts once, however many places show it and in whatever order they are imported.
# shellcheck source=tests/events/common.sh
source "$SOURCE_ROOT/tests/events/common.sh"

# usage: trace TIME PID METHOD
trace() {
	printf '%s\n' "----- pid $2 at $1 -----" 'Cmd line: com.acme.shop' '"main" prio=5 tid=1 Runnable' "  at $3(A.java:1)" ''
}

mkdir parts
grep -v ': \[' "$log" >parts/main.txt
grep ': \[' "$log" >parts/events.txt
sed -E 's/^(.{18}) +([0-9]+) +[0-9]+ (.) ([^:]*): /\1 \3\/\4( \2): /' "$log" >parts/again.txt
cp "$seeds/anr-trace/deadlock" parts/anr_1
cp "$seeds/anr-trace/deadlock" parts/anr_2
tail -n 2 "$seeds/dropbox-list/entries" >parts/list.txt
tail -n 1 "$seeds/logcat/other-forms" >parts/kernel.txt

everything() {
	sql 'SELECT * FROM events ORDER BY kind, local_time'
	report '[.stalls, .event_summary]'
}
import_anew 0 "$log"
once=$(counts)
import_anew 0 --strict parts --run r
same 'all places' "$(counts)" "$once"
same 'the joined ANR' "$(events "path, local_time, time_unix_ms, json_extract(details, '$.app_frame', '$.memory_pressure_pct')" "kind = 'anr'")" \
	'anr_1|2026-03-10 14:01:00.250|1773147660250|["com.acme.shop.Cart.total",41.5]'
expected=$(everything)
for order in '' -r; do
	rm db
	for file in $(find parts -type f | sort $order); do run 0 gfxreport import --db db --run r "$file"; done
	same "file by file $order" "$(everything)" "$expected"
done
mv db other.db
import_anew 0 other.db
same 'merged' "$(everything)" "$expected"

cp -r parts parts-b
run 0 gfxreport import --db db --run r --device b parts-b
same 'another device' "$(events 'count(*)' "kind = 'anr'")" 2

# One pid can have ANRs 12 s apart. A trace that prints whole seconds belongs to the second one.
{
	am_anr '03-10 14:00:00.500' 4100 com.acme.shop
	am_anr '03-10 14:00:12.500' 4100 com.acme.shop
	trace '2026-03-10 14:00:12' 4100 com.acme.shop.A.b
} >twice.txt
import_anew 0 twice.txt
same '12 s apart' "$(events "substr(local_time, -6), json_extract(details, '$.app_frame')" | xargs)" '00.500| 12.500|com.acme.shop.A.b'

# Skipped frames, a long frame and two ANRs are one stall of 68 s, and the next second's is another.
{
	am_anr '03-10 14:00:07.000' 4100 com.acme.shop
	am_anr '03-10 14:00:37.000' 4100 com.acme.shop
	skipped '03-10 14:01:07.990' 4100 6119
	echo '03-10 14:01:08.000  4100  4120 I HWUI    : Davey! duration=68000ms; Flags=0, IntendedVsync=81000000000, FrameInterval=148990000000, FrameStartTime=11111111, FrameCompleted=149000000000, '
	skipped '03-10 14:01:09.000' 4100 45
	skipped '03-10 14:01:07.000' 4200 90
	trace '2026-03-10 14:00:07' 4100 com.acme.shop.A.b
} >hang.txt
import_anew 0 hang.txt
same 'one stall' "$(report '[.stalls[] | [.pid, (.duration_ms | round), .events.anr, .events.skipped_frames, .method]]')" \
	'[[4100,68000,2,1,"com.acme.shop.A.b"],[4200,1000,0,1,null],[4100,500,0,1,null]]'

import_anew 0 "$log"
same 'a wait explains a stall' "$(report '.stalls[1] | [(.duration_ms | round), .method, .method_from]')" '[1520,"com.acme.shop.Db.count","lock_wait"]'

# A pid is named by its latest earlier start.
{
	skipped '03-10 13:00:00.000' 7 31
	echo '03-10 14:00:00.000  1000  1020 I am_proc_start: [0,7,10090,com.acme.first:ui,activity,x]'
	skipped '03-10 14:10:00.000' 7 32
	echo '03-10 15:00:00.000  1000  1020 I ActivityManager: Start proc com.acme.second for activity a/.B: pid=7 uid=10091'
	skipped '03-10 15:10:00.000' 7 33
} >reused.txt
import_anew 0 reused.txt
same 'a reused pid' "$(events 'package' | xargs -d '\n')" ' com.acme.first com.acme.second'

# A trace without a main thread never borrows the next process's.
sed '0,/^"main"/s/^"main" prio=5 tid=1/"other" prio=5 tid=9/' "$seeds/anr-trace/deadlock" >headless
import_anew 0 headless
same 'no main thread' "$(events "pid, json_extract(details, '$.top_frame')")" '4100|'
for name in dumptrace_ab12 trace_00 system_server_watchdog@1773147660000.txt; do
	cp "$seeds/anr-trace/deadlock" $name
	import_anew 3 $name
done
