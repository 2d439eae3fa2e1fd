#!/bin/bash
# trend leads with what is new, open, creeping, missing and fixed in a synthetic lab.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# Prints the slowdown, in percent, of a scenario on a device in a night, or nothing if it did not run.
planted() {
	case $1/$2 in
	old/*) (($3 > 18)) || echo 100 ;;
	fast/feed) echo $(($3 == 20 ? 170 : 100)) ;;
	*/search) echo $(($3 >= 9 ? 125 : 100)) ;;
	*/map) echo $((100 + 27 * $3 / 20)) ;;
	slow/chat) echo $(($3 >= 6 && $3 < 11 ? 130 : 100)) ;;
	fast/chat) (($3 == 20)) || echo 100 ;;
	*) echo 100 ;;
	esac
}

for night in {1..20}; do
	for cell in {fast,slow}/{feed,search,map,chat} old/{feed,chat}; do
		percent=$(planted "${cell%/*}" "${cell#*/}" "$night")
		[[ $percent ]] || continue
		seed=$((seed + 1))
		synth --seed $seed --pid $((1000 + seed)) --noise 0.015 --summary-only --frames 1500 --frames-per-dump 1500 \
			--slowdown "${percent}e-2" -o "n$night/$cell"
	done
	expect 0 import "n$night" --layout '{device}/{scenario}' --note "commit=c$night" --time "2026-03-$(printf %02d "$night")"
done

expect 0 trend --format json
holds '[.findings[] | [.kind, .scenario, .devices]] == [["new", "feed", ["fast"]], ["open", "search", ["fast", "slow"]],
	["creep", "map", ["fast", "slow"]], ["missing", "chat", ["fast"]], ["missing", null, ["old"]], ["fixed", "chat", ["slow"]]]'
holds '[.findings[] | select(.kind != "creep") | [.previous_run, .run, .fixed_run]] ==
	[["n19", "n20", null], ["n8", "n9", null], ["n19", "n20", null], ["n18", "n19", null], ["n5", "n6", "n11"]]'
holds '.findings[0] | .run_notes.commit == "c20" and .previous_run_notes.commit == "c19" and .package == "com.example.tide"
	and ([.changes[].metric] | sort) == ["janky_pct", "p90_ms"] and .change > 10'
holds '.trends | length >= 20'
expect 0 trend
says '20 runs up to n20: 1 new, 1 open, 1 creeping, 2 missing, 1 fixed'
says 'It came after n19 (commit=c19), with n20 (commit=c20).'
(($(wc -l <out) < 35)) || fail 'it does not fit a screen'
expect 0 trend --list
(($(wc -l <out) > 200)) || fail 'the runs are not listed'

# A series' steps, its sentence in the listing and its findings agree.
expect 0 trend --format json
# shellcheck disable=SC2016 # the variables are jq's
holds '. as $all | all(.findings[] | . as $finding | .changes[] | . as $change | $all.trends[] |
	select([.scenario, .device, .metric] == [$finding.scenario, $change.device, $change.metric]) |
	(.finding_kinds | index($finding.kind)) and ($finding.kind == "new" or $finding.kind == "creep" or
	any(.steps[]; .run == $change.run and .verdict == "regressed")); .)'
expect 0 trend --list --metric p90_ms --scenario feed --scenario map --device fast
says 'in n20, its latest run'
says 'WORSE: p90 crept +'
! grep -q 'no step' out || fail 'it says "no step" beside a finding'

expect 1 trend --fail-on-new
expect 1 trend --fail-on-new --format json
expect 0 trend --fail-on-new --scenario search
expect 0 trend --fail-on-new --scenario feed --margin 100% --margin janky_pct=90
expect 3 trend --fail-on-new --scenario chat
expect 3 trend --fail-on-new --run 'n[1-3]'
says 'too few to judge'

# Where each device makes a run of its own, the others are not missing from it.
for night in {1..5}; do
	for device in fast slow; do
		expect 0 import "n$night/$device" --db apart.db --run "n$night-$device" --device $device --layout '{scenario}' \
			--time "2026-03-0$night"
	done
done
expect 0 trend --db apart.db --scenario feed --fail-on-new --format json
holds '.findings == []'

# Stalls are watched where a log shows them, however smooth the frames.
for night in {1..12}; do
	pid=$((4100 + night))
	mkdir -p "logs/b$night"
	synth --seed "$night" --pid $pid --summary-only --frames 600 >"logs/b$night/gfx.txt"
	echo "03-10 10:00:00.000  $pid  $pid I Tide: started" >"logs/b$night/log.txt"
done
for minute in 1 2 3; do
	echo "03-10 10:0$minute:00.000  $pid  $pid I Choreographer: Skipped 90 frames!  The application may be doing too much work on its main thread."
done >>logs/b12/log.txt
expect 1 trend logs --layout '{run}' --fail-on-new --format json
holds '[.findings[] | [.kind, .metric, .run, .change]] == [["new", "stalls", "b12", 3]]'
