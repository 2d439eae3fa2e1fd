#!/usr/bin/env bash
# The recorder saves the app's events of each iteration and nothing else of the log, and gfxreport judges them.
# All log lines are synthetic.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"
export app app_pid
# A test command that runs its argument with this file's functions, once they are saved.
# shellcheck disable=SC2016
test_of=(bash -c 'source functions && eval "$0"')

system_logs() { phone_log "$1" 900 950 I "${@:2}"; }

# usage: anr_begins PID PROCESS
anr_begins() { system_logs events am_anr "[0,$1,$2,952680005,Input dispatching timed out (no window, yet)]"; }

anr_is_reported() {
	system_logs system ActivityManager "ANR in $2 ($2/.Main)" "PID: $1" 'Reason: Input dispatching timed out (no window)' \
		'Load: PRIVATE' '----- Output from /proc/pressure/cpu -----' 'some avg10=41.50 avg60=2.00 avg300=0.90 total=8100' \
		'CPU usage from 0ms to 5000ms later:' '  40% 77/com.example.PRIVATE: 30% user + 10% kernel'
}

# usage: log_every_kind PID PROCESS
log_every_kind() {
	local main=(phone_log main "$1" "$1" I)
	system_logs events am_proc_start "[0,$1,10090,$2,activity,{$2/.Main}]"
	system_logs system ActivityManager "Start proc $1:$2/u0a90 for activity {$2/.Main}"
	system_logs system ActivityTaskManager "Displayed $2/.Main for user 0: +1s204ms" "Fully drawn $2/.Main: +3s10ms"
	system_logs events wm_activity_launch_time "[0,734,$2/.Other,450]"
	"${main[@]}" Choreographer 'Skipped 90 frames!  The application may be doing too much work on its main thread.'
	"${main[@]}" HWUI 'Davey! duration=1520ms; Flags=0,'
	"${main[@]}" VrApi 'FPS=66/72,Prd=40ms,Stale=6,'
	"${main[@]}" Looper 'Slow dispatch took 340ms main h=android.os.Handler c=null m=7'
	"${main[@]}" "${2: -15}" 'Long monitor contention with owner Sync (41) at void a.B.c()(B.java:9) waiters=0 in int a.D.e() for 1.250s' \
		'WaitForGcToComplete blocked Alloc on Background for 61.5ms' \
		'Alloc concurrent copying GC freed 10(1MB) AllocSpace objects, paused 80us,2.5ms total 140.2ms'
	phone_log events "$1" "$1" I dvm_lock_sample "[$2,1,main,600,D.java,20,B.java,9,100]"
	phone_log events "$1" "$1" I binder_sample "[android.app.IActivityManager,12,640,$2,100]"
	system_logs system InputDispatcher "5e1f0aa $2/.Main (server) spent 2400ms processing KeyEvent(PRIVATE)"
	anr_begins "$@"
	anr_is_reported "$@"
	phone_log main 300 300 I lowmemorykiller "Kill '$2' ($1), uid 10090, oom_score_adj 0 to free 81000kB rss"
}

noisy_test() {
	log_every_kind 7001 "$app"
	phone_log main 7001 7001 I Shop 'PRIVATE password' 'Skipped 3 PRIVATE items' 'Background PRIVATE sync' 'ANR in PRIVATE'
	phone_log main 7001 7002 I art 'WaitForGcToComplete blocked PRIVATE for 61.5ms'
	log_every_kind 7001 "$app.PRIVATE"
	log_every_kind 7003 "PRIVATE.$app"
}

stalling_test() {
	local now_ns
	now_ns=$(phone_now_ns)
	phone_log main "$app_pid" "$app_pid" I Choreographer 'Skipped 60 frames!  The application may be doing too much work'
	echo "$now_ns $(phone_now_ns)" >stall-end-ns
	synth --package "$app" --pid "$app_pid" --frames 100 --spike-rate 0.3 --start-ns $((now_ns - 1000000000)) \
		>phone/dumps/stalled.txt
	ln -sf stalled.txt phone/dumps/current
}

logcat_dies() {
	until kill -KILL "$(<phone/logcat-pid)" 2>/dev/null; do sleep 0.02; done
}
declare -f >functions

events() {
	sql 'SELECT kind, count(*) FROM events GROUP BY 1' | xargs
}

# Every kind is kept once, from a process that the test starts. Other apps, with a reused pid too, and the past are not.
fresh_phone
log_every_kind "$app_pid" "$app"
run 0 gfxreport-record -o rec "$app" -- "${test_of[@]}" noisy_test
! grep PRIVATE rec/default/1/events.txt || fail 'other text of the log was saved'
import_anew 0 --strict rec
same events "$(events)" "anr|1 binder_wait|1 fully_drawn|1 gc_pause|1 gc_wait|1 launch|2 lock_wait|2 long_frame|1 \
low_memory_kill|1 skipped_frames|1 slow_input|1 slow_message|1 vr_frames|1"
same packages "$(sql 'SELECT DISTINCT package FROM events')" "$app"
same "the ANR's pressure" "$(sql "SELECT details LIKE '%41.5%' FROM events WHERE kind = 'anr'")" 1

# The baseline is watched and has no ANR: the late report of an earlier one is not its own.
fresh_phone
anr_begins "$app_pid" "$app"
# shellcheck disable=SC2016
run 0 gfxreport-record -o quiet --once --iterations 3 "$app" -- \
	"${test_of[@]}" '((GFXREPORT_ITERATION > 1)) || anr_is_reported "$app_pid" "$app"; use-app --instantly'
never_says warning
echo 'anrs = 0' >budget.ini
run 0 gfxreport batch quiet --budget budget.ini -o results

# One ANR in one iteration fails the gate.
fresh_phone
# shellcheck disable=SC2016
run 0 gfxreport-record -o hung --once --iterations 3 "$app" -- \
	"${test_of[@]}" '((GFXREPORT_ITERATION != 2)) || anr_begins "$app_pid" "$app"; use-app --instantly'
run 1 gfxreport batch hung --baseline quiet -o results
same 'what regressed' "$(jq -c '.comparisons[] | select(.verdict == "regressed") | [.metric, .baseline_values, .candidate_values]' \
	results/compare.json)" '["anrs",[0,0,0],[0,1,0]]'

# A stall is named beside its frames, on a phone that has slept and is not on UTC.
fresh_phone
run 0 gfxreport-record -o rec --once "$app" -- "${test_of[@]}" stalling_test
run 0 gfxreport report rec
grep -q 'Logged in jank .* janky frame.* skipped frames 1000 ms' out || fail "the stall is not beside its frames: $(<out)"
import_anew 0 --strict rec
read -r earliest_ns latest_ns <stall-end-ns
same "the stall's end, within 0.5 s" "$(sql "SELECT start_ns + duration_ns BETWEEN $earliest_ns - 5e8 AND $latest_ns + 5e8,
	start_is_approximate FROM events")" '1|0'

# A watched iteration whose app never ran has measured nothing.
rm -r hung/default/2
fresh_phone
rm phone/is-running
run 0 gfxreport-record -o rec "$app" -- true
mv rec/default/1 hung/default/2
run 3 gfxreport batch hung --baseline quiet -o results
grep -q 'No process found' results/summary.txt || fail "the gate gave another reason: $(<results/summary.txt)"

# A log that is off, or that breaks off, never reads as one without ANRs.
fresh_phone
touch phone/log-is-off
run 0 gfxreport-record -o rec "$app" -- use-app --instantly
said 'ANRs and stalls are not recorded'
run 3 gfxreport batch rec --budget budget.ini -o results
same 'the count of ANRs' "$(jq .subjects[0].limits[0].value results/check.json)" null

fresh_phone
run 2 gfxreport-record -o rec "$app" -- "${test_of[@]}" logcat_dies
said 'the log broke off'
same folders "$(cd rec/default && echo *)" 1.incomplete
