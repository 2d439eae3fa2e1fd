# shellcheck shell=bash
# What the gates' script tests share. They run in a scratch folder.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
	echo "line ${BASH_LINENO[-2]}: $*" >&2
	cat out err >&2
	exit 1
}

# usage: expect STATUS ARGUMENT...
expect() {
	local status=0
	gfxreport "${@:2}" >out 2>err || status=$?
	((status == $1)) || fail "gfxreport ${*:2} exited with $status, not $1"
}

# Whether the last command printed this, however it wrapped.
says() {
	[[ $(cat out err | tr -s ' \n' ' ') == *"$1"* ]] || fail "it did not say: $1"
}

# usage: holds JQ_CONDITION [FILE]
holds() {
	jq -e "$1" "${2:-out}" >/dev/null || fail "not true: $1"
}

# usage: capture RUN/SCENARIO ITERATIONS [SYNTH_OPTION...]
seed=0
capture() {
	mkdir -p "$1"
	echo 'layout = {scenario}/{iteration}' >"${1%/*}/gfxreport.ini"
	for ((iteration = 1; iteration <= $2; iteration++)); do
		seed=$((seed + 1))
		synth --seed "$seed" --pid $((1000 + seed)) --noise 0.01 --frames 240 "${@:3}" >"$1/$iteration.txt"
	done
}

# usage: startup FILE TIMES_MS
startup() {
	echo "{\"benchmarks\": [{\"name\": \"cold[a=1,b=2]\", \"className\": \"Start\", \"sampledMetrics\": {},
		\"metrics\": {\"timeToInitialDisplayMs\": {\"runs\": [$2]}, \"memoryKb\": {\"runs\": [$2]}}}]}" >"$1"
}
