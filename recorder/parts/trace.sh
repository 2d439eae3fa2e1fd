# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# The host's side of --trace.
TRACE_CATEGORIES='am dalvik gfx input res view wm'

# Perfetto reads a configuration as text from Android 10, where many phones leave its services off.
choose_tracer() {
	sdk=$(in_answer '^\[ro\.build\.version\.sdk\]' | tr -cd 0-9)
	if [ "$sdk" -ge 29 ] && [ "$(in_answer -Ec '^\[init\.svc\.traced(_probes)?\]: \[running\]$')" -eq 2 ]; then
		tracer=perfetto trace_file=trace.perfetto-trace trace_config=$(perfetto_config | tr '\n' ' ')
	else
		tracer=atrace trace_file=trace.atrace trace_config="$TRACE_CATEGORIES sched freq binder_driver"
		say 'perfetto is not usable on this phone, so atrace will trace; it keeps only the end of a long test'
	fi
}

# Perfetto refuses a field that it does not know, and passes over an unknown data source or event.
perfetto_config() {
	cat <<END
buffers { size_kb: 65536 }
buffers { size_kb: 4096 }
data_sources { config { name: "linux.ftrace" ftrace_config {
  ftrace_events: "sched/sched_switch"
  ftrace_events: "sched/sched_waking"
  ftrace_events: "sched/sched_wakeup_new"
  ftrace_events: "sched/sched_blocked_reason"
  ftrace_events: "power/cpu_frequency"
  ftrace_events: "binder/binder_transaction"
  ftrace_events: "binder/binder_transaction_received"
  ftrace_events: "task/task_newtask"
  ftrace_events: "task/task_rename"
  ftrace_events: "ftrace/print"
$(for category in $TRACE_CATEGORIES; do echo "  atrace_categories: \"$category\""; done)
  atrace_apps: "$process"
  buffer_size_kb: 8192
  drain_period_ms: 250
$([ "$sdk" -lt 31 ] || echo '  compact_sched { enabled: true }')
} } }
data_sources { config { name: "android.surfaceflinger.frametimeline" } }
data_sources { config { name: "linux.system_info" target_buffer: 1 } }
data_sources { config { name: "linux.process_stats" target_buffer: 1
  process_stats_config { scan_all_processes_on_start: true record_thread_names: true } } }
write_into_file: true
file_write_period_ms: 2500
flush_period_ms: 5000
duration_ms: 3600000
max_file_size_bytes: 2000000000
END
}

# Returns once the phone traces.
start_trace() {
	mkfifo "$pipes/trace-control" "$pipes/trace-messages" || exit 2
	ignore_signals
	adb shell "$(cat "$parts/trace.mksh")" <"$pipes/trace-control" 2>"$pipes/trace-messages" >"$folder/$trace_file" 3>&- 6>&- &
	trace_session=$!
	exec 5>"$pipes/trace-control" 4<"$pipes/trace-messages"
	catch_signals
	tell_phone "$tracer" "$process" "$trace_config" >&5
	await_ready
}
