# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# Starts and stops the shells that run on the phone during an iteration.

# Returns once all is recording. A job's variable stays empty if it was not started.
start_sessions() {
	rm -f "$pipes"/*
	log_session='' poll_session='' trace_session=''
	{ [ -z "$saves_events" ] || start_log; } && [ "$signals" -eq 0 ] &&
		start_polls && [ "$signals" -eq 0 ] &&
		{ [ -z "$traces" ] || start_trace; } && [ "$signals" -eq 0 ]
}

# Returns once the counters are reset. The background jobs ignore signals, so that they live to take the last poll.
start_polls() {
	mkfifo "$pipes/control" "$pipes/stream" "$pipes/messages" || exit 2
	ignore_signals
	(exec 6>&- && file_stream "$folder") <"$pipes/stream" >"$pipes/layer-notes" &
	splitter=$!
	adb shell "$(cat "$parts/poll.mksh")" <"$pipes/control" >"$pipes/stream" 2>"$pipes/messages" 6>&- &
	poll_session=$!
	exec 3>"$pipes/control" 4<"$pipes/messages"
	catch_signals
	tell_phone "$process" "$layer" "$finds_layer" $((frame_interval_ms / 10)) $((layer_interval_ms / 10)) \
		$((cpu_interval_ms / 10)) >&3
	await_ready
}

# Reads a script's messages from descriptor 4 until it is ready, and leaves a job to pass on the rest.
await_ready() {
	is_ready=
	while [ -z "$is_ready" ] && IFS= read -r message <&4; do
		case $message in '@@ ready'*) is_ready=yes ;; *) say "$message" ;; esac
	done
	(ignore_signals && exec cat) <&4 >&2 3>&- 5>&- 6>&- &
	exec 4<&-
	[ -n "$is_ready" ]
}

# In a subshell, which a broken pipe may kill.
tell_phone() {
	(printf '%s\n' "$@") 2>/dev/null
}

# All scripts are told before any is waited for, so that the trace, the log and the counters end together.
stop_sessions() {
	[ -z "$trace_session" ] || tell_phone stop >&5
	[ -z "$poll_session" ] || tell_phone stop >&3
	[ -z "$log_session" ] || tell_phone stop >&6
	exec 3>&- 5>&- 6>&-
	loss=
	if [ -n "$trace_session" ]; then
		await_job "$trace_session" "$trace_session" 'the trace' && [ -s "$folder/$trace_file" ] ||
			loss="$tracer gave no whole trace"
	fi
	if [ -z "$poll_session" ]; then
		[ "$signals" -gt 0 ] || loss='the phone stopped answering'
	elif ! await_job "$splitter" "$poll_session" 'the last poll'; then
		loss='the phone stopped answering, or the disk is full'
	fi
	if [ -n "$log_session" ] && ! finish_events; then
		: "${loss:=the log broke off, so an ANR could have been missed (--no-events records without it)}"
	fi
	[ -z "$loss" ]
}

# usage: await_job JOB ITS_ADB WHAT
await_job() {
	for attempt in first last; do
		signals_before=$signals
		wait "$1" && return
		[ "$signals" -ne "$signals_before" ] || break
		[ "$attempt" = last ] || say "waiting for $3; press Ctrl-C again to give it up"
	done
	kill -s KILL "$2" 2>/dev/null
	return 1
}

ignore_signals() {
	trap '' INT TERM HUP
}

catch_signals() {
	trap 'signals=$((signals + 1))' INT TERM HUP
}
