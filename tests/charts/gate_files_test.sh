#!/bin/bash
# The gates' charts and page keep subjects apart, however alike their labels.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: has_charts FOLDER COUNT ENDING
has_charts() {
	(($(find "$1" -name "*$3.svg" | tr '[:upper:]' '[:lower:]' | sort -u | wc -l) == $2)) || fail "$1 lacks a chart"
}

# Each two of these scenarios and devices spell one file name, the last two where case is ignored.
for run in before after; do
	for place in a_b/c a/b_c Feed/c feed/c; do
		capture "$run/$place" 3
	done
done
layout='{scenario}/{device}/{iteration}'
expect 0 compare before after --layout "$layout" --margin 50% --metric p90_ms --svg -o compared
has_charts compared 4 compare-iterations
expect 0 trend before after --layout "$layout" --metric p90_ms --svg -o trends
has_charts trends 4 trend

# A scenario's timeline is overlaid with its own baseline, and not with that of captures without a scenario.
for run in old new; do
	capture "$run/feed" 3
	seed=$((seed + 1))
	synth --seed "$seed" --pid "$seed" >"$run/unlabelled.txt"
done
expect 3 batch new --baseline old -o results
sed -n 's|.*<script type="application/json" id="data">\(.*\)</script>|\1|p' results/report.html >data.json
# shellcheck disable=SC2016 # the variable is jq's
holds '.timelines as $all | [$all[] | select(.baseline) | [., $all[.baseline] | .switches.scenario]] | sort
	== [["", ""], ["feed", "feed"]]' data.json
