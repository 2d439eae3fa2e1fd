# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# Saves an iteration's events from the phone's log. The rest of the log passes through a pipe and reaches no file.

# A log that is switched off looks like one in which nothing went wrong, so a line is written to it and read back.
check_log() {
	mark=$(new_mark 0)
	adb shell "log -t gfxreport-record Testing $mark &&
		timeout 15 logcat -b main -m 1 -e '^Testing $mark' -s gfxreport-record" </dev/null 2>/dev/null |
		grep -aq "Testing $mark" && return
	saves_events=
	say "warning: the phone's log is off or cannot be read, so ANRs and stalls are not recorded;" \
		'see "Logger buffer sizes" in its developer options'
}

# usage: new_mark NUMBER; prints a word that no other iteration has logged.
new_mark() {
	echo "id=$1-$$-$(date +%s)"
}

# Returns once the iteration's start is marked in the log.
start_log() {
	mkfifo "$pipes/log-control" "$pipes/log" "$pipes/log-messages" || exit 2
	log_count=$((${log_count:-0} + 1))
	mark=$(new_mark "$log_count")
	ignore_signals
	LC_ALL=C awk -v process="$process" -v package="$package" -v mark="$mark" -f "$parts/keep-events.awk" \
		<"$pipes/log" >"$folder/events.txt" &
	log_filter=$!
	adb shell "$(cat "$parts/log.mksh")" <"$pipes/log-control" >"$pipes/log" 2>"$pipes/log-messages" &
	log_session=$!
	exec 6>"$pipes/log-control" 4<"$pipes/log-messages"
	catch_signals
	tell_phone "$process" "$mark" >&6
	await_ready
}

# The nowRTC lines tie the log's clock to the time since boot, and gfxinfo's Uptime lines tie that to the frames' clock.
finish_events() {
	await_job "$log_filter" "$log_session" 'the log' || return
	[ ! -f "$pipes/uptimes" ] || sed -n '1p;$p' "$pipes/uptimes" >>"$folder/events.txt"
}
