#!/bin/bash
# summary.md: the verdict and the grid are visible, and so is whatever stops or weakens the gate. The rest is folded.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: benchmarks FILE SCENARIOS [JQ_FILTER]. Each synthetic scenario has a warm-up and four steady iterations.
benchmarks() {
	mkdir -p "$(dirname "$1")"
	seed=$((seed + 1))
	jq -n --argjson count "$2" --argjson seed $seed '{benchmarks: [range($count) as $s | {name: "s\($s)",
		metrics: {timeToInitialDisplayMs: {runs: [600, 300, 301, 299, 300 + $seed / 100]}}}]}' | jq "${3:-.}" >"$1"
}
slower() {
	echo ".benchmarks[$1].metrics[].runs[] *= $2"
}

# usage: comment STATUS ARGUMENT... It leaves the visible lines in `out`.
comment() {
	expect "$1" batch "${@:2}" -o results
	[[ $(grep -c '^<details>' results/summary.md) == $(grep -c '^</details>' results/summary.md) ]] ||
		fail 'a fold is left open'
	sed '/^<details>/,/^<\/details>/{/^<details>/!d}' results/summary.md | grep . >out
	: >err
}

for device in a b c; do
	for side in base same slow; do
		benchmarks $side/$device.json 8
	done
done
benchmarks slow/b.json 8 "$(slower 5 1.2) | $(slower 6 1.5)"
echo 'timeToInitialDisplayMs = 400' >budget.ini
lab=(--baseline base --layout '{device}' --budget budget.ini)

comment 0 same "${lab[@]}"
(($(wc -l <out) < 15)) || fail 'an unchanged build takes 15 lines or more'
[[ $(head -n 1 out) == '### PASSED'* ]] || fail 'the verdict does not lead'
says '| Scenario | a | b | c |'
says '| s7 | same | same | same |'
says 'PASSED: within the budget'
says 'warm-up iterations set aside in all 24'
grep -q 'Set aside as a warm-up' results/summary.md || fail 'the fold lacks the details'

comment 1 slow "${lab[@]}"
says '|---| | s6 | same | **REGRESSED: timeToInitialDisplayMs +50.0%; OVER BUDGET: timeToInitialDisplayMs** | same | | s5 |'
says 'REGRESSED s6, b: timeToInitialDisplayMs is 50.0% slower. REGRESSED s5, b'

# A dead app, a hot phone and a disturbed iteration stay in sight.
for side in old new; do
	capture $side/feed 5 --summary-only
	capture $side/search 5 --summary-only
done
echo 'No process found for: com.example.tide' >new/search/5.txt
printf 'IsStatusOverride: false\nThermalEventListeners:\nThermal Status: 3\n' >>old/feed/1.txt
synth --seed 99 --pid 99 --frames 240 --summary-only --slowdown 2 >old/feed/3.txt
comment 3 new --baseline old
says '| search | **NOT MEASURED** |'
says 'No process found'
says 'Caution in feed: Baseline: The phone was hot'
says 'unusually slow iterations set aside in feed'

# What both gates say is told once.
echo 'janky_pct = 90' >loose.ini
comment 3 new --baseline old --budget loose.ini
[[ $(grep -c 'No process found' out) == 1 ]] || fail 'an obstacle is told twice'
! grep 'more like it' out || fail 'an obstacle is counted twice'

# A large grid keeps what failed, and says what it leaves out.
benchmarks many-base.json 40
benchmarks many.json 40 "$(slower 39 1.5)"
comment 1 many.json --baseline many-base.json
says '|---|---| | s39 | **REGRESSED'
says 'The grid leaves out 28 scenarios, which passed.'
(($(wc -l <out) < 22)) || fail 'a large lab fills the screen'

# No name can end the fold, add a cell or mention anyone.
name='</details>|@team **x'
benchmarks odd-base.json 2 ".benchmarks[0].name = \"$name\""
benchmarks odd.json 2 ".benchmarks[0].name = \"$name\" | $(slower 0 1.5)"
comment 1 odd.json --baseline odd-base.json
says '| \</details\>\|@&#8288;team \*\*x | **REGRESSED'
! grep -F "$name" results/summary.md results/report.html || fail 'a name became markup'

# One capture a side is a quick look: it has no verdict, and is no error.
expect 3 compare old new --scenario feed --iteration 2
says 'One capture a side, so no verdict'
says 'com.example.tide, feed: p50 '
! grep -E 'INCOMPLETE|NO VERDICT|error:' out err || fail 'one capture a side raises an alarm'
expect 3 compare old new --scenario feed --iteration 2 --format json
holds '.outcome == "incomplete" and .comparisons[0].verdict == "too-few"'
expect 3 batch new/feed/2.txt --baseline old/feed/2.txt -o results
! grep error: err || fail 'one capture a side is an error of batch'
grep -q '^| com.example.tide | p50 [-+]' results/summary.md || fail 'the grid lacks the differences'
expect 3 compare old new --iteration 5
says 'INCOMPLETE'

# The entry that regressed is drawn in full, though others are jankier.
for side in before after; do
	for scenario in a b c d; do
		capture $side/$scenario 3 --summary-only --spike-rate 0.2
	done
done
capture before/quiet 3 --summary-only --spike-rate 0 --slowdown 0.6
capture after/quiet 3 --summary-only --spike-rate 0
expect 1 batch after --baseline before -o results
[[ -e results/com.example.tide_quiet_after_histogram.png && -e results/0_compare-changes.png ]] ||
	fail 'the regression lacks its charts'
for part in '<td>' '<article' 'id="entry-1"'; do
	grep -m 1 -A 2 "$part" results/report.html >out
	says quiet
done
expect 1 compare before after
says 'com.example.tide Verdict quiet REGRESSED'
