# shellcheck shell=bash
# What the gates' script tests share.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"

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
