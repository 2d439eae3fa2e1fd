#!/bin/bash
# Which commands write history.html, and which links and days it holds. tests/browser/history_test.js uses the page.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: page_holds FOLDER JQ_CONDITION
page_holds() {
	sed -n 's|^<script type="application/json" id="data">\(.*\)</script>$|\1|p' "$1/history.html" >data.json
	holds "$2" data.json
}

capture b1/feed 2 --summary-only
capture b2/feed 3 --summary-only
expect 0 import b1 --note 'commit=a/b c?#%' --note sha=..
expect 0 trend --html --commit-url 'HTTP://example.com/c/{commit}#top'
says 'wrote gfxreport-out/history.html'
[[ $(ls gfxreport-out) == history.html ]] || fail '--html drew charts too'
page_holds gfxreport-out '[.runs[0].notes[].url] == ["HTTP://example.com/c/a%2Fb%20c%3F%23%25#top", null]'
expect 0 trend --html --svg -o both --commit-url 'https://example.com/c/{sha}'
[[ $(ls both) == *history.html* && $(ls both) == *.svg* ]] || fail 'expected the page and charts'
page_holds both '[.runs[0].notes[].url] == [null, null]'
expect 0 trend --html --commit-url 'https://example.com/?id={revision}'
says 'no run was imported with --note revision=VALUE'

for pattern in 'javascript:alert({commit})' 'file:///{commit}' '//example.com/{commit}' 'https://{commit}/' \
	'https://example.com{commit}' 'https:///{commit}' 'https://example.com/' 'https://example.com/{a}/{b}' \
	' https://example.com/{commit}' $'https://example.com/\xff{commit}'; do
	expect 2 trend --html -o refused --commit-url "$pattern"
	says 'expected an http or https address'
done
[[ ! -e refused ]] || fail 'a refused pattern left a folder'
expect 2 trend --commit-url 'https://example.com/{commit}'
says 'give --html too'

# batch shows the whole database with tonight's run, also when its gate fails, and leaves no stale page.
printf '[*]\np90_ms = 1\n' >budget.ini
expect 1 batch b2 --run b2 --db gfxreport.db --history --budget budget.ini -o results
page_holds results '[.runs[].name] == ["b1", "b2"] and .subjects[0].iteration_names == [["1", "2"], ["1", "2", "3"]]'
expect 0 batch b2 -o results
[[ ! -e results/history.html ]] || fail 'the earlier page stayed'
expect 2 batch b2 --history -o results
says '--history needs --db'

# Iterations are taken from subtotals unless a metric needs rows, and both ways give the same values.
capture polled/feed 3 --frames 900 --frames-per-dump 300
capture polled/map 2 --summary-only
echo "03-10 10:00:00.000  $((1000 + seed))  $((1000 + seed)) I Choreographer: Skipped 90 frames!  The application may be doing too much work on its main thread." >polled/map/2.log
usual=(polled --metric p90_ms --metric gpu_p50_ms --metric janky_pct --metric frozen_frames --metric stalls --html)
values='[.subjects[] | .iteration_names, (.metrics[] | select(.key != "rows_p90_ms") | [.key, .lines[].iterations])]'
expect 0 trend "${usual[@]}" -o quick
page_holds quick '.subjects[1].metrics[-1] | .key == "stalls" and .lines[0].iterations == [[null, 1]]'
quick=$(jq -c "$values" data.json)
expect 0 trend "${usual[@]}" --metric rows_p90_ms -o plain
page_holds plain "$values == $quick"

# A day that two runs both hold counts once, and a clock that is years off adds only a short gap.
day() {
	synth --graphicsstats "$1" --start-unix-ms "$(($2 * 86400000))" --frames "$3"
}
{ day 7 100 50 && day 7 20000 200; } >first.txt
{ day 7 20000 200 && day 7 20002 300 && day 8 20002 400; } >second.txt
expect 0 import first.txt second.txt --db field.db --device phone
expect 0 trend --db field.db --html -o field
page_holds field '(.days | length) == 18 and [.subjects[] | select(.by == "day") | .metrics[0].lines[] |
	[.name, .first, (.frames | map(values))]] == [["version 7", 0, [50, 200, 300]], ["version 8", 17, [400]]]'
