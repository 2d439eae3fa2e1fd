# shellcheck shell=bash
# What the recorder's tests share: a scratch folder, a running app, and short ways to record it.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"
# shellcheck source=tests/recorder/phone.sh
source "$SOURCE_ROOT/tests/recorder/phone.sh"

# The name is this test's own, since the stand-in sees all of the machine's processes. The app ends with the test.
app=com.example.test$$
(exec -a "$app" tail --pid=$$ -f /dev/null) &>/dev/null &
app_pid=$!

fresh_phone() {
	rm -rf rec
	new_phone "$work/phone" "$app" "$app_pid"
}

# usage: record STATUS ARGUMENT..., into rec/
record() {
	run "$1" gfxreport-record -o rec --frame-interval 50 "${@:2}"
}

# usage: await COMMAND...
await() {
	local deadline=$((SECONDS + 60))
	until "$@"; do
		((SECONDS < deadline)) || fail "gave up waiting for: $*"
		sleep 0.02
	done
}

frames_by_iteration() {
	sql "SELECT scenario, iteration, count(*) FROM frames GROUP BY 1, 2" | paste -sd ' '
}
