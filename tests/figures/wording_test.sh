#!/bin/bash
# Tables give exact percentiles where there are any, a heading names all its phones, and no caution defies the data.
# shellcheck source=tests/figures/common.sh
source "$SOURCE_ROOT/tests/figures/common.sh"

make_capture lab/a/results.json benchmark 'Tern 2' 'frameDurationCpuMs=[[4.5, 4.5]]'
make_capture lab/b/results.json benchmark 'Auk 7' 'frameDurationCpuMs=[[3.3, 3.3]]'
for format in text markdown; do
	expect 0 report lab --layout '{device}' --by device --format $format
	says 4.5
	says 3.3
	says exact
	never_says rounded
done
expect 0 render lab --layout '{device}' --html -o page
grep -q '>3\.3</td>.*>exact<' page/report.html || fail "the page's summary is not exact"

mkdir -p rows
synth --seed 1 --pid 11 --frames 100 >rows/whole.txt
synth --seed 2 --pid 12 --frames 100 | sed '/PROFILEDATA/,/PROFILEDATA/d' >rows/counters.txt
expect 0 report rows
grep -q 'whole.txt .* [0-9]*\.[0-9]  exact$' out || fail "a file whose rows cover it is not exact"
grep -q 'counters.txt .* [0-9]*  rounded$' out || fail "a file without rows is not said to be rounded"

expect 0 report lab --layout '{device}' --by scenario
says 'scroll Auk 7 and Tern 2 macrobenchmark'
expect 0 report lab
says 'different phones ('
make_capture lab/c/results.json benchmark '' 'frameDurationCpuMs=[[5]]'
expect 0 report lab --layout '{device}' --by scenario
says 'Auk 7, Tern 2 and unnamed phones'

stage_table() {
	printf '** Graphics info for pid 1 [a.b] **\nProfile data in ms:\n\ta.b/.Main/android.view.ViewRootImpl@1\n'
	printf '\tDraw\tProcess\tExecute\n\t%s\t30.00\t1.00\n\n' "$1"
}
stage_table 50.00 >capped.txt
expect 0 report capped.txt
says 'caps each stage at 50 ms'
stage_table 50.01 >uncapped.txt
expect 0 report uncapped.txt
says 'stage table'
never_says '50 ms and'

# One dump is of one Android version, whichever model its columns suggest.
synth --seed 3 --android 10 --frames 50 >one.txt
expect 0 report one.txt --model android-7
never_says 'define jank differently'

# The report says in its own words how much of the test it has in detail, and whether that agrees with the phone.
expect 0 report rows/whole.txt --detail
says 'exact; matches the phone'
says 'issuing GPU commands'
never_says 'only for its latest frames'
synth --frames 480 --frames-per-dump 480 >quarter.txt
expect 0 report quarter.txt
says 'exact; 25.0% of frames'
says 'a row of details only for its latest frames'
says 'Slowest in detail'
never_says 'matches the phone'
sed 's/^Janky frames: [0-9]*/Janky frames: 77/' rows/whole.txt >other-rules.txt
expect 0 report other-rules.txt
says "do not add up to the phone's own counts"
never_says 'matches the phone'
