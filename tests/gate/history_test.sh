#!/bin/bash
# trend names the run at which a metric stepped, and forget prunes a history.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

for number in {1..12}; do
	capture "b$number/feed" 1 --summary-only --frames 3000 --slowdown "1.$((number < 8 ? 0 : 3))"
	expect 0 import "b$number"
done
expect 0 trend --list -o charts
says 'WORSE: p90 stepped +'
says 'The run before it is b7'
[[ $(find charts -name '*trend.png' | wc -l) == 2 ]] || fail 'expected two charts'
expect 0 trend --metric p50_ms --format json
holds '.trends | length == 1 and (.[0] | (.runs | length) == 12 and [.steps[] | [.run, .verdict]] == [["b8", "regressed"]])'
expect 0 trend --metric p50_ms --margin 50% --format json
holds '.trends[0].steps == []'
expect 0 trend --list --run 'b[1-3]'
says 'finding a step takes 5'
expect 0 trend --iteration 1
expect 3 trend --iteration 2
expect 3 trend --metric active_fps
expect 2 trend --metric p91_ms
expect 2 trend --metric nope
says 'neither a metric nor'

# Rows in all runs but the last give the percentiles that histograms alone give, and a late measurement is found.
capture exact1/feed 2
capture exact2/feed 2
capture coarse/feed 2 --summary-only
startup coarse/start.json 300,310
for run in exact1 exact2 coarse; do
	expect 0 import $run --db mixed.db
done
expect 0 trend --db mixed.db --run 'exact*' --format json
holds '.trends[0].percentiles_from == "frames"'
expect 0 import coarse --db mixed.db --run earlier --time 2001-01-01
expect 0 trend --db mixed.db --run earlier --run 'exact*' --source gfxinfo --metric p90_ms --format json
estimates=$(jq -c '[.trends[0].runs[1:][].value]' out)
expect 0 trend --db mixed.db --run 'exact*' --run coarse --metric p90_ms --metric memoryKb --format json
holds ".trends[] | select(.metric == \"p90_ms\") | .percentiles_from == \"histogram\" and [.runs[:2][].value] == $estimates"
holds '.trends[] | select(.metric == "memoryKb") | [.runs[] | [.run, .value]] == [["coarse", 305]]'

# Frames that a run shares with the one before are noticed, and so is a run in which nothing was measured.
cp -r exact1 again
mkdir -p broken/feed
cp exact1/gfxreport.ini broken
echo 'adb: no devices/emulators found' | tee broken/feed/{1,2}.txt >/dev/null
expect 0 trend broken exact1 again
says 'Run again: It has 480 frames in common with the run before it'
says 'feed of run broken was not measured. In iterations 1, 2'

# A trace shows processes that the test was not about.
for run in 1 2; do
	mkdir -p traced/$run
	trace-synth --form atrace --seed $run --frames 100 --package org.tide >traced/$run/app.txt
	trace-synth --form atrace --seed $run --frames 100 --package org.idle --start-ns 900000000000 |
		grep -v RenderThread >traced/$run/idle.txt
done
expect 0 trend traced --layout '{run}/*' --format json
holds '([.trends[].package] | unique) == ["org.tide"] and [.cautions[].key] == ["other-processes"]'
expect 0 trend traced --layout '{run}/*' --package org.idle --format json
holds '([.trends[].package] | unique) == ["org.idle"]'

runs_are() {
	expect 0 runs --format json
	holds "[.runs[].run] | join(\" \") == \"$1\""
}

expect 0 forget --older-than 1d
says 'Forgot 0 of 12 runs'
expect 0 forget --keep 2 --dry-run
expect 0 forget 'b?' --keep 3
runs_are 'b7 b8 b9 b10 b11 b12'
expect 0 forget --older-than 2999-01-01 --keep 4
runs_are 'b9 b10 b11 b12'
for arguments in '--keep 0' '--keep 1.5' '--older-than 3' '--older-than 2026-02-30' '--keep 1 --scenario feed'; do
	read -ra words <<<"$arguments"
	expect 2 forget "${words[@]}"
done

# A name is not a glob, and the space comes back.
rm gfxreport.db
capture big/feed 1 --frames 20000
expect 0 import big --run 'b*'
expect 0 import b1
before=$(wc -c <gfxreport.db)
expect 0 forget --keep 1
runs_are b1
(($(wc -c <gfxreport.db) < before / 2)) || fail 'the file did not shrink'
