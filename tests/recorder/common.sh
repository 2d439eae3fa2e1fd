# shellcheck shell=bash
# What the recorder's tests share: a scratch folder, a running app, and short ways to record it.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"
# shellcheck source=tests/recorder/phone.sh
source "$SOURCE_ROOT/tests/recorder/phone.sh"

# The name is this test's own, since the stand-in sees all of the machine's processes. The app ends with the test.
app=com.example.test$$
# Android names a main thread with the last 15 characters of its package, and Linux with its program's name.
ln -s "$(command -v tail)" "${app: -15}"
start_app() {
	(exec -a "$app" "./${app: -15}" --pid=$$ -f /dev/null) &>/dev/null &
	app_pid=$!
}
start_app

fresh_phone() {
	rm -rf rec
	new_phone "$work/phone" "$app" "$app_pid"
}

# usage: phone_with_layers LISTED_LINE...
phone_with_layers() {
	fresh_phone
	printf '%s\n' "$@" >>phone/layers
}

# usage: record STATUS ARGUMENT..., into rec/. It leaves the log out, which keeps the tests of other things quick.
record() {
	run "$1" gfxreport-record -o rec --no-events --frame-interval 50 "${@:2}"
}

# usage: refuses MESSAGE ARGUMENT...
refuses() {
	record 2 "${@:2}"
	said "$1"
	[[ ! -e rec ]] || fail "$*: a folder was left"
}

# Starts the recorder as a terminal would, in a process group of its own, and waits for it to print TEXT.
# usage: start TEXT ARGUMENT...
start() {
	: >err
	set -m
	env --default-signal gfxreport-record -o rec "${@:2}" 2>err </dev/null &
	recorder=$!
	set +m
	await grep -q "$1" err
}

ends_with() {
	local status=0
	wait "$recorder" || status=$?
	same 'exit status' "$status" "$1"
}

frames_by_iteration() {
	sql "SELECT scenario, iteration, count(*) FROM frames GROUP BY 1, 2" | paste -sd ' '
}

# For each iteration, the number of a layer's intervals and the longest
layer_frames() {
	sql "SELECT iteration, count(*), max(duration_ns) FROM frames WHERE source = 'sf-latency' AND counted GROUP BY 1" |
		paste -sd ' '
}

# usage: cautions RECORDING; the keys of the report's cautions, as JSON
cautions() {
	gfxreport report "$1" --format json | jq -c '[.apps[].cautions[].key] | unique'
}
