#!/usr/bin/env bash
# Pins what scripts rely on: commands, options and their values, exit statuses, JSON keys, CSV and view columns,
# the names of metrics and output files, and fixed words such as verdicts. Nothing in interface.txt may ever go.
# UPDATE=1 adds what is new.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"
shopt -s inherit_errexit
pinned=$SOURCE_ROOT/tests/compat/interface.txt
# shellcheck source=tests/compat/interface_inputs.sh
source "$SOURCE_ROOT/tests/compat/interface_inputs.sh"

# Runs gfxreport for its results, whatever a gate's verdict.
results() {
	gfxreport "$@" 2>messages || [[ $? == [13] ]] || { cat messages >&2 && false; }
}

# usage: options NAME <HELP
options() {
	local option value choice
	sed -nE 's/^  ((-.), )?(--[a-z0-9-]+)( [^ ]+)?  .*/\3\2\4/p' | while read -r option value; do
		echo "option $1 $option${value:+ VALUE}"
		[[ $value != [a-z]*'|'* ]] || for choice in ${value//|/ }; do echo "choice $1 $option $choice"; done
	done
}

# usage: names KIND LEAD ARGUMENT...; the names that an error lists after LEAD, up to the end of its sentence
names() {
	{ gfxreport "${@:3}" 2>&1 || true; } | tr -s '\n ' ' ' | sed -E "s/.*$2 //; s/(\. |, with | $).*//; s/, | and /\n/g" |
		awk -v kind="$1" '{ print "name", kind, $0 }'
}

command_line() {
	local command
	for command in $(gfxreport --help | sed -n 's/^  \([a-z]*\)  .*/\1/p'); do
		echo "command $command"
		gfxreport "$command" --help | options "$command"
	done
	"$SOURCE_ROOT/recorder/gfxreport-record" --help | options gfxreport-record
	names chart 'one of:' render --chart none
	names source 'one of:' report --source none sources
	names model 'one of:' replay --model none sources
	names grouping 'some of' report --by none sources
	names layout 'not one of' report --layout '{none}' sources
	names selector 'its keys are' compare none=1 none=2 sources
	gfxreport check --list-metrics | sed -nE 's/^  ([a-z][A-Za-z0-9_]*) .*a (minimum|maximum) .*/metric \1 \2/p'
}

status() {
	local code=0
	gfxreport "$@" >/dev/null 2>&1 || code=$?
	echo "status $code $*"
}

# This also makes the databases that the later steps read.
statuses() {
	status --version
	status import samples
	status import missing
	status import budget.ini --db none.db
	status import history --layout '{run}' --db history.db
	status import nights/n1 nights/n2 nights/n3 --db nights.db
	status report --scenario none
	status report --no-such-option
	status report events
	status report events --format csv
	status report nights/n3 --strict
	status render events -o words
	status render events --chart histogram
	status replay events
	status export events --frames -
	status query 'DELETE FROM runs'
	status runs --run none
	status forget none
	status check --budget budget.ini --run build-411
	status check --budget budget.ini --run build-412
	status check --budget odd-budget.ini --run build-411
	status check --budget budget.ini nights/n3 --scenario login
	status compare build-411 build-412
	status compare build-412 build-411
	status compare build-411 build-412 --iteration 1
	status compare build-411 --variant build-412
	status compare --suffix None
	status compare --calibrate build-411 build-412 --save-margins margins.ini
	status compare --calibrate build-411
	status compare build-411 build-412 --margins margins.ini
	status trend --db history.db
	status trend --db history.db --fail-on-new
	status trend --db history.db --fail-on-new --run 'b[1-8]'
	status trend --db nights.db --fail-on-new
	status batch samples/build-412 --baseline samples/build-411 --budget budget.ini -o out
	status batch nights/n3 --baseline nights/n2 --db nights.db --history -o night
}

# usage: keys_of NAME <JSON. The keys of histograms and notes are data. An empty list is marked, for the check below.
# Cautions are made in many places, so those that show here are pinned even if values.py should miss them.
keys_of() {
	jq -r --arg name "$1" '
		def line: "json \($name) " + (map(if type == "number" then "[]" else ".\(.)" end) | join(""));
		[(paths | select(.[-2] | IN("histogram", "gpu_histogram", "notes") | not) | line),
			(paths(. == []) | "empty \(line)[]"),
			(.. | objects | .cautions, .obstacles | arrays[] | "value caution \(.key)")] | unique[]'
}

# usage: keys NAME ARGUMENT...
keys() {
	results "${@:2}" --format json | keys_of "$1"
}

report_keys() {
	results report "$@" --format json >report.json
	keys_of report <report.json
	jq -r '.apps[].diagnosis[] | "diagnosis \(.key) \(.evidence | keys[])"' report.json
}

# usage: comparison_keys BASELINE CANDIDATE OPTION...
comparison_keys() {
	keys compare compare "$@"
	keys variants compare "$1" --variant "${@:2}"
}

documents() {
	report_keys samples/build-412 samples/busy-phone samples/field sources --detail
	report_keys events
	report_keys logged
	report_keys rival.perfetto-trace
	report_keys diagnoses --layout '{device}' --package com.example.app
	keys replay replay
	keys runs runs
	keys check check --budget budget.ini
	keys check check --budget odd-budget.ini nights/n3
	comparison_keys build-411 build-412
	comparison_keys build-411 build-412 --iteration 1
	comparison_keys lab-1 lab-2 --layout '{device}'
	comparison_keys samples/traces/before samples/traces/after
	comparison_keys calm busy --layout '{iteration}'
	comparison_keys nights/n2 nights/n3
	keys variants compare build-411 --variant build-412 --variant missing
	keys variants compare --suffix -new nights/n3
	keys calibrate compare --calibrate build-411 build-412
	keys calibrate compare --calibrate 'n*' --db nights.db
	keys trend trend
	keys trend trend --db history.db
	keys trend trend --db nights.db
	keys_of benchmark <night/benchmark.json
	jq '{obstacles}' night/report.json | keys_of batch-report
	results export logged --trace - | keys_of timeline
	{ cat {out,night}/junit.xml && results check --budget budget.ini --format junit; } |
		grep -oE '<[a-z-]+|classname="[^"]*"' | sed 's/^/junit /'
}

# usage: columns NAME <CSV
columns() {
	sed -n '1s/,/\n/gp' | nl -w1 -s' ' | sed "s/^/csv $1 /"
}

tables() {
	local table view
	results report --detail --format csv | columns report
	results import sources samples/traces --db tables.db --run all
	results import events --db tables.db --run all
	for table in $(gfxreport export --help | sed -nE 's/^  --([a-z-]+) FILE +Write a table of .*/\1/p'); do
		results export --db tables.db "--$table" - | columns "export-$table"
	done
	results query --db tables.db --format csv "SELECT 'event ' || kind || coalesce(' ' || key, '') AS line
		FROM events LEFT JOIN json_each(details)" | tail -n +2
	for view in runs files diagnostics summaries buckets frames cpu_samples task_samples measurements events trace_frames \
		frame_slices; do
		gfxreport query --format json "PRAGMA table_info($view)" | jq -r ".[] | \"view $view \(.name)\""
	done
}

# usage: files COMMAND ARGUMENT..., which write to written/
files() {
	rm -rf written
	results "$@" >/dev/null
	find written -type f -printf "file $1 %P\n"
}

output_files() {
	find out night/history.html -maxdepth 1 -type f -printf 'batch-file %f\n'
	files render samples/build-412 --svg --html -o written
	files render samples/busy-phone --svg -o written
	files render samples/field --package '*.courier' --package '*.clock' --svg -o written
	files render samples/traces/after --iteration 1 --svg -o written
	files render diagnoses/percentiles.txt --svg -o written
	files render lab-1 --layout '{device}' --chart measurements --png -o written
	files render events --svg -o written
	files compare lab-1 lab-2 --layout '{device}' --svg -o written
	files compare build-411 --variant build-412 --svg -o written
	files trend --db history.db --html --svg -o written
	files export samples/field --day 2026-03-10 --package '*.tide' --graphicsstats written
}

{
	command_line
	statuses
	documents
	tables
	output_files
	python3 "$SOURCE_ROOT/tests/compat/values.py"
} >unsorted
grep -v '^empty ' unsorted | LC_ALL=C sort -u >now
if LC_ALL=C comm -23 "$pinned" now | grep .; then
	echo 'The lines above were promised, and are gone.'
	exit 1
fi
# Nothing yet gives a whole trend a caution.
if sed -n 's/^empty //p' unsorted | LC_ALL=C sort -u | LC_ALL=C comm -23 - now | grep -vxF 'json trend .cautions[]'; then
	echo 'No input fills the lists above, so their elements are not pinned. Add one to interface_inputs.sh.'
	exit 1
fi
[[ -z ${UPDATE:-} ]] || cp now "$pinned"
diff -u "$pinned" now
