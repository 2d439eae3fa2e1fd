#!/usr/bin/env bash
# --once leaves the app alone while it draws, and what it writes is enough for a gate.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"

# usage: record_once FOLDER SYNTH_OPTION...
record_once() {
	fresh_phone
	run 0 gfxreport-record -o "$1" --once --cpu-interval 50 --iterations 3 "$app" -- use-app --unpolled "${@:2}"
	never_says warning
}

# usage: figure RECORDING KEY
figure() {
	gfxreport report "$1" --format json | jq ".apps[0].$2"
}

record_once before
same 'dumps, with the resets' "$(grep -c gfxinfo phone/started)" 6
import_anew 0 --strict before
same frames "$(figure before total_frames)" 900
same 'janky frames' "$(figure before janky_frames)" 0
same cautions "$(cautions before)" '[]'

fresh_phone
record 0 --cpu-interval 50 --iterations 3 "$app" -- use-app --unpolled
(($(figure rec janky_frames) > 0)) || fail 'the polls of the stand-in delayed no frame'

record_once same --slowdown 1.001
run 0 gfxreport batch same --baseline before -o results
same "the gate's cautions" "$(jq -r '.cautions[].key, .subjects[].cautions[].key' results/compare.json)" low-coverage
record_once slower --slowdown 1.4
run 1 gfxreport batch slower --baseline before -o results

# One dump cannot hold the frames of a process that has died.
has_read() {
	grep -qs "^/proc/$1/task/" rec/default/1.incomplete/cpu.txt
}
fresh_phone
kill "$app_pid"
wait "$app_pid" || true
gfxreport-record -o rec --once --cpu-interval 50 "$app" -- bash -c 'until [[ -e finished ]]; do sleep 0.02; done' 2>err &
recorder=$!
await grep -q 'iteration 1' err
for _ in first second; do
	start_app
	await has_read "$app_pid"
	kill "$app_pid"
	wait "$app_pid" || true
done
touch finished
wait "$recorder"
said "$app restarted"
