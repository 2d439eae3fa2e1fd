# shellcheck shell=bash
# What the tests of events share. All of their inputs are synthetic.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

seeds=$SOURCE_ROOT/tests/fuzz/seeds
# shellcheck disable=SC2034 # used by the tests
log=$seeds/logcat/threadtime

# usage: events COLUMNS [CONDITION], of the last import
events() {
	sql "SELECT $1 FROM events WHERE ${2:-1} ORDER BY kind, local_time, line"
}

counts() {
	sql 'SELECT kind, count(*), max(value) FROM events GROUP BY 1' | xargs
}

# usage: report FILTER [OPTION...]: jq's answer on the JSON report of the last import
report() {
	gfxreport report --db "$work/db" --format json "${@:2}" 2>/dev/null | jq -c "$1"
}

# usage: skipped TIME PID FRAMES
skipped() {
	echo "$1  $2  $2 I Choreographer: Skipped $3 frames!  The application may be doing too much work on its main thread."
}

# usage: am_anr TIME PID PROCESS
am_anr() {
	echo "$1  1000  1050 I am_anr  : [0,$2,$3,952680005,Input dispatching timed out (a, b)]"
}

# usage: section TITLE, with its lines on standard input
section() {
	echo "------ $1 (command) ------"
	cat
	echo "------ 0.1s was the duration of '$1' ------"
}

# usage: header TIME
header() {
	printf '%s\n' "== dumpstate: $1" "Build fingerprint: 'example/tide/tide:14/AB1.260310.001/42:user/release-keys'"
}
