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
