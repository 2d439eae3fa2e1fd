#!/bin/bash
# batch: every file is written, whatever the outcome, and the two sides stay apart.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: junit FOLDER TESTS FAILURES ERRORS
junit() {
	local counts
	counts=$(python3 -c 'import sys, xml.etree.ElementTree as tree
root = tree.parse(sys.argv[1])
print(*(len(root.findall(".//" + tag)) for tag in ("testcase", "failure", "error")))' "$1/junit.xml")
	[[ $counts == "${*:2}" ]] || fail "junit.xml counts $counts"
}

scenario='<b>|&"feed'
capture "a/out/$scenario" 4 --summary-only
capture "b/out/$scenario" 4 --summary-only --slowdown 1.4
echo 'janky_pct = 90' >loose.ini
echo 'p50_ms = 1' >tight.ini

expect 1 batch b/out --baseline a/out --budget loose.ini -o first
says 'REGRESSED'
junit first 2 1 0
holds '.outcome == "failed"' first/compare.json
holds '.outcome == "passed"' first/check.json
holds 'length == 4 and all(keys == ["name", "unit", "value"] and .value > 0)' first/benchmark.json
grep -q REGRESSED first/report.html || fail 'the page lacks the verdict'
! grep -E '(^|[^\\])<b>' first/summary.md first/report.html || fail 'a name became markup'
[[ -n $(find first -name '*compare-iterations.png') && ! -e gfxreport.db ]] || fail 'a chart is missing, or a database was made'
touch b/out/*/1.txt
expect 1 batch b/out --baseline a/out --budget loose.ini -o second
diff -r -x '*.png' -x '*.html' first second

# What cannot be judged still leaves its files, and none from the batch before.
touch first/mine_compare-iterations.png outside.png
echo ../outside.png >>first/.gfxreport-batch
expect 3 batch b/out --baseline a/out --min-frames 5000 -o first
junit first 1 0 1
[[ ! -e first/check.json ]] || fail 'check.json is stale'
mkdir empty
expect 1 batch b/out --baseline empty --budget tight.ini -o first
junit first 2 1 1
expect 3 batch empty --budget loose.ini -o first
junit first 1 0 1
[[ ! -e first/report.json ]] || fail 'report.json is stale'
[[ $(find first -name '*.png' -o -name '*.html') == first/mine_compare-iterations.png && -e outside.png ]] ||
	fail 'a chart is stale, or a file that batch did not write is gone'

expect 0 batch a/out --db history.db -o first
says 'Nothing was gated'
expect 0 batch a/out --baseline history.db -o first
says 'probably the same captures'
expect 1 batch b/out --baseline history.db -o first
expect 2 batch b/out --baseline out --db history.db -o first
says 'name the captures with --run'
expect 1 batch b/out --run b --baseline out --db history.db -o first
expect 0 runs --db history.db --format json
holds '[.runs[] | [.run, .iterations]] == [["out", 4], ["b", 4]]'

# --db stores as import does: it relabels, refuses a default name from another path, and takes standard input.
expect 0 batch a/out --device pixel --db history.db -o first
expect 0 query --db history.db --format json "SELECT DISTINCT device FROM summaries WHERE run = 'out'"
holds '[.[].device] == ["pixel"]'
expect 2 batch b/out --db history.db -o first
says 'would get the same name'
expect 1 batch - --run piped --budget tight.ini --db history.db -o first < <(synth --frames 240)
holds '.apps[0].total_frames == 240' first/report.json
expect 0 report --db history.db --run piped --format json
holds '.apps[0].total_frames == 240'
mkfifo pipe
expect 2 batch pipe --db history.db -o first
says 'cannot be read twice'

# However a batch ends, no earlier verdict stays, and the user's own files do.
mkdir kept
touch kept/mine.png kept/notes.txt
only_mine_are_left() {
	[[ $(find kept -mindepth 1 | sort | xargs) == 'kept/mine.png kept/notes.txt' ]] || fail "left: $(ls -A kept)"
}
synth --frames 240 --summary-only >one.txt
for mistake in '--margin x' --no-such-option -z --budget '--budget=' '--db a --db b' '--source nothing'; do
	expect 0 batch one.txt --budget loose.ini -o kept
	read -ra words <<<"$mistake"
	expect 2 batch one.txt --output=kept "${words[@]}"
	only_mine_are_left
done
expect 0 batch one.txt --budget loose.ini -o kept
expect 0 batch --help -o kept
grep -q PASSED kept/summary.txt || fail 'asking for help removed the results'
expect 2 batch -o kept
only_mine_are_left
touch kept/check.json
expect 0 batch one.txt -o kept
rm kept/check.json || fail 'a name that an earlier batch used is not for ever its own'

# One batch is killed while it reads, and one while it moves its charts into place.
gfxreport batch - --db never.db -o kept <>pipe &
while [[ -e kept/.gfxreport-batch ]]; do sleep 0.05; done
kill -KILL $!
wait $! || true
only_mine_are_left
mkfifo kept/report.html
gfxreport batch one.txt -o kept &
until [[ $(find kept -maxdepth 1 -name '*.png' | wc -l) -gt 1 ]]; do sleep 0.05; done
kill -KILL $!
wait $! || true
expect 2 batch -o kept
only_mine_are_left

# A comment has a limit. The failures of both gates come first, and it says where the rest is.
for side in 300 400; do
	jq -n --argjson ms $side '{benchmarks: [range(12) | {name: tostring,
		metrics: {memoryKb: {runs: [$ms, $ms + 1, $ms + 2]}}}]}' >$side.json
done
printf 'memoryKb = 1\n[scenario=absent]\nmemoryKb = 1\n' >memory.ini
expect 1 batch 400.json --baseline 300.json --metric memoryKb --budget memory.ini -o long --device "$(printf %04000d 0)"
(($(wc -c <long/summary.md) <= 65536)) || fail 'summary.md is too long for a comment'
shown=$(grep -Ec '^### (REGRESSED|OVER BUDGET)' long/summary.md)
cut=$(sed -nE 's/^Cut here.* with ([0-9]+) more entries, is in summary.txt.*/\1/p' long/summary.md | xargs)
((shown >= 10 && shown + ${cut% *} + ${cut#* } == 24)) || fail "it shows $shown failures, and owns to cutting $cut"
[[ $(grep -Ec '^(REGRESSED|OVER BUDGET)' long/summary.txt) == 24 ]] || fail 'summary.txt is not whole'
says 'There is no benchmark.json'
[[ ! -e long/benchmark.json ]] || fail 'an empty benchmark.json was written'
expect 1 batch a/out --baseline a/out --budget tight.ini -o first
[[ $(head -n 1 first/summary.md) == '### FAILED'* ]] || fail 'a gate that passed stands before one that failed'

# No two cases of JUnit share a name.
expect 0 check --budget loose.ini --db history.db --run '*' --format junit
says ', run b)'
[[ $(grep -c '<testcase' out) -gt 2 && -z $(grep '<testcase' out | sort | uniq -d) ]] || fail 'case names repeat'
