#!/usr/bin/env bash
# --trace: a whole trace of each iteration, and a phone that is left as it was however the recording ends.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"

# usage: phone_of SDK [STATE_OF_PERFETTO]
phone_of() {
	fresh_phone
	sed -i "s/\[34\]/[$1]/; s/\[running\]/[${2:-running}]/" phone/properties
}

# usage: trace STATUS ARGUMENT...
trace() {
	run "$1" gfxreport-record -o rec --trace "${@:2}"
}

is_clean() {
	[[ $(<phone/tracing/tracing_on) == 0 && -z $(ls -A phone/traces) ]] &&
		{ [[ ! -e phone/tracer-pid ]] || ! grep -qs '^State:.[^Z]' "/proc/$(<phone/tracer-pid)/status"; }
}

# usage: has_trace FILE
has_trace() {
	cmp "$1" phone/last-trace || fail "$1 is not what the tracer wrote"
	is_clean || fail 'the tracer or its file was left on the phone'
}

# The command runs only once the phone traces.
phone_of 34
trace 0 --iterations 3 "$app" -- grep -qx 1 phone/tracing/tracing_on
has_trace rec/default/3/trace.perfetto-trace
same 'dumps, with the resets' "$(grep -c gfxinfo phone/started)" 6
import_anew 0 --strict rec
same frames "$(sql "SELECT iteration, count(*) FROM frames WHERE package = 'com.example.game' GROUP BY 1" | xargs)" \
	'1|120 2|120 3|120'
# shellcheck disable=SC2016 # the backticks are Markdown's
same "the manual's configuration" "$(sed -n '/^```textproto/,/^```$/{/```/!p}' "$SOURCE_ROOT/docs/capturing.md" |
	sed "s/com.example.app/$app/" | xargs)" "$(xargs <phone/trace-config)"

for phone in 34:trace.perfetto-trace 29:trace.perfetto-trace '29 stopped:trace.atrace' 28:trace.atrace; do
	read -ra release <<<"${phone%:*}"
	phone_of "${release[@]}"
	trace 0 "$app" -- grep -qx 1 phone/tracing/tracing_on
	has_trace "rec/default/1/${phone#*:}"
done
said 'atrace will trace'
import_anew 0 --strict rec
same "atrace's frames" "$(sql "SELECT count(*) FROM frames WHERE source = 'atrace'")" 20
same "atrace's options" "$(<phone/trace-config)" "--async_start -b 16384 -a $app am dalvik gfx input res view wm sched freq"

for phone in 34:trace.perfetto-trace 26:trace.atrace; do
	sdk=${phone%:*} file=${phone#*:}
	phone_of "$sdk"
	trace 1 "$app" -- false
	has_trace "rec/default/1.incomplete/$file"

	phone_of "$sdk"
	start 'press Ctrl-C' --trace "$app"
	kill -INT -- "-$recorder"
	ends_with 0
	has_trace "rec/default/1/$file"

	phone_of "$sdk"
	start waiting --trace "$app" -- mksh -c 'print -u2 waiting; while :; do sleep 0.1; done'
	kill -INT -- "-$recorder"
	ends_with 130
	has_trace "rec/default/1.incomplete/$file"

	phone_of "$sdk"
	TMPDIR=$work start 'press Ctrl-C' --trace "$app"
	kill -KILL "$recorder"
	ends_with 137 2>/dev/null
	await is_clean
	await test -s "rec/default/1.incomplete/$file"

	phone_of "$sdk"
	echo start >phone/tracer-fault
	trace 2 "$app" -- touch ran
	said 'gave no whole trace'
	[[ ! -e ran ]] || fail 'the command ran untraced'
	is_clean || fail 'a failed start left the phone tracing'
done

phone_of 34
echo early >phone/tracer-fault
# shellcheck disable=SC2016
trace 2 "$app" -- timeout 60 sh -c 'touch phone/is-testing; while [ -d "/proc/$(cat phone/tracer-pid)" ]; do sleep 0.02; done'
said 'perfetto ended before the test'
has_trace rec/default/1.incomplete/trace.perfetto-trace

# Even a shell that is killed leaves no file.
phone_of 34
start 'press Ctrl-C' --trace "$app"
kill -KILL "$(<phone/shell-pid)"
same 'files on the phone' "$(ls -A phone/traces)" ''
kill "$(<phone/tracer-pid)"
kill -INT -- "-$recorder"
ends_with 2
await is_clean
