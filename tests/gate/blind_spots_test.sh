#!/bin/bash
# What could slip past a gate, or alarm it for nothing: freezes, frames on both sides, cautions and a bucket's edge.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: dump PID < FRAME_TIMES_MS; a synthetic summary, of frames under 32 ms or frozen ones
dump() {
	awk -v pid="$1" '
		{ frames[$1 >= 700 ? 900 : $1 < 5 ? 5 : int($1)]++ }
		END {
			printf "** Graphics info for pid %d [com.example.tide] **\n\nStats since: 5000ns\n", pid
			printf "Total frames rendered: %d\nJanky frames: 0 (0.00%%)\n", NR
			printf "Number Slow issue draw commands: 0\nNumber Frame deadline missed: 0\nHISTOGRAM:"
			for (ms = 5; ms <= 4950; ms += ms < 32 ? 1 : ms < 48 ? 2 : ms == 48 ? 5 : ms < 133 ? 4 : ms == 133 ? 17 : 50)
				printf " %dms=%d", ms, frames[ms]
			print ""
		}'
}

# usage: bell MEAN_MS DEVIATION_MS; 300 frame times
bell() {
	python3 -c 'import statistics, sys
bell = statistics.NormalDist(*map(float, sys.argv[1:]))
print(*(bell.inv_cdf((i + 0.5) / 300) for i in range(300)), sep="\n")' "$@"
}

# usage: side NAME MEAN_MS DEVIATION_MS FREEZES_OF_EACH_ITERATION...
side() {
	rm -rf "$1"
	mkdir "$1"
	echo 'layout = {iteration}' >"$1/gfxreport.ini"
	bell "$2" "$3" >times.txt
	for freezes in "${@:4}"; do
		seed=$((seed + 1))
		{ cat times.txt && seq 901 $((900 + freezes)); } | dump $seed >"$1/$seed.txt"
	done
}

# usage: frozen STATUS VERDICT 'BASELINE_FREEZES' 'CANDIDATE_FREEZES' [OPTION...]
frozen() {
	read -ra counts <<<"$3"
	side a 9 2 "${counts[@]}"
	read -ra counts <<<"$4"
	side b 9 2 "${counts[@]}"
	expect "$1" compare a b --format json "${@:5}"
	holds ".comparisons[] | select(.metric == \"frozen_frames\") | .gated and .verdict == \"$2\""
}
frozen 0 same '0 0 0 0 0' '0 0 0 0 0'
frozen 1 regressed '0 0 0' '1 1 1'
frozen 1 regressed '0 0 0 0 0' '1 1 1 1 1' --whole-margin
frozen 1 regressed '0 1 0 0 0' '1 3 1 6 2'
frozen 0 unclear '1 0 2 0 1' '2 1 0 1 2'
frozen 0 same '0 0 0 0 0' '1 1 1 1 1' --margin frozen_frames=3
frozen 0 suspect '0 0 0 0 0' '0 0 1 0 0'
frozen 1 regressed '0 0 0 0 0' '1 1 0 1 1'
holds '.comparisons[] | select(.metric == "frozen_frames") | .p_more_often - 5 / 210 | fabs < 0.0001'
expect 1 compare a b
says 'frozen frames went from 0 to 4, and are in 4 of 5 iterations'
says 'Each value is a mean over iterations'
echo 'p50_ms = 30' >loose.ini
expect 0 check --budget loose.ini b
says '4 frozen frames took 700 ms or more'
expect 0 trend a b --format json
holds '.trends[] | select(.metric == "frozen_frames") | [.runs[].value] == [0, 4]'

# A steady change of 3% or less across an edge is none, however narrow the frames. One of 10% is found.
while read -r status before after deviation; do
	side a "$before" "$deviation" 0 0 0 0 0
	side b "$after" "$deviation" 0 0 0 0 0
	expect "$status" compare a b
	((status)) || says 'buckets are too coarse'
	expect 0 compare b a
	((status)) || ! grep -q improved out || fail 'an edge made an improvement'
done <<EOF
0 6.9 7.1 0.3
0 6.9 7.1 0.1
0 6.99 7.01 0.001
0 11.9 12.1 0.05
1 6.9 7.6 0.3
1 7.5 8.25 0.3
1 6.9 8.1 0.01
1 9 9.9 2
EOF
for run in {1..8}; do
	side "run$run" "$( ((run < 5)) && echo 6.95 || echo 7.05)" 0.02 0
done
expect 0 trend run? --format json
holds 'all(.trends[]; .steps == [])'

# One process serves both builds in turn, without a reset.
mkdir -p one two both/{one,two}
echo 'layout = {iteration}' | tee one/gfxreport.ini >two/gfxreport.ini
for iteration in {1..5}; do
	bell 8 1 >>all && dump 100 <all | tee "one/$iteration.txt" >"both/one/$iteration.txt"
	bell 8.2 1 >>all && dump 100 <all | tee "two/$iteration.txt" >"both/two/$iteration.txt"
done
expect 3 compare one two
says 'The same 2,700 frames are counted on both sides'
expect 0 import one two
expect 3 compare run=one run=two
expect 3 compare --calibrate run=one run=two
expect 3 batch two --baseline run=one --db gfxreport.db --run again -o results
expect 0 trend --run one --run two
says 'Run two: It has 2,700 frames in common'
expect 0 compare scenario=one scenario=two both --layout '{scenario}/{iteration}'

# Captures of the baseline that were left in the candidate's folder, as counters and as bare rows.
capture base/feed 5 --frames 120
capture new/feed 5 --frames 120
cp base/feed/[12].txt new/feed
expect 3 compare base new
says 'The same 240 frames'
sed -i -n '/^Flags,/p; /^[0-9]*,[0-9]/p' {base,new}/feed/*.txt
expect 3 compare base new
says 'The same 240 frames'

# Whatever a report warns of, each gate says too, in its shortest form as well.
capture cool/feed 3
capture hot/feed 3
sed -i '1i Thermal Status: 4\nDebuggable: com.example.tide' hot/feed/2.txt
expect 0 report hot --format json
jq -r '.apps[0].cautions[].message' out >cautions
(($(wc -l <cautions) >= 2)) || fail 'the report has no cautions to pass on'
for command in 'compare cool hot' 'compare hot cool --format junit' 'check --budget loose.ini hot' 'trend cool hot' \
	'compare --calibrate cool hot' 'batch hot --baseline cool -o results' 'batch hot --budget loose.ini -o results'; do
	read -ra words <<<"$command"
	expect 0 "${words[@]}"
	while read -r caution; do says "${caution:0:40}"; done <cautions
done
expect 0 compare cool hot
says 'Candidate: The phone was hot'

# check says that its percentile is a label, and gives the exact one beside it.
expect 0 report cool --detail --format json
exact=$(jq .apps[0].metrics.rows_p50_ms out)
expect 0 check --budget loose.ini cool --format json
holds ".subjects[0].limits[1] | .value == ($exact | floor) and .exact_value == $exact"
expect 0 check --budget loose.ini cool
says 'the label of its bucket'

# A metric that some iterations lack.
startup every.json '300, 305, 298, 302, 301'
jq '.benchmarks[0].metrics.timeToInitialDisplayMs.runs |= .[:3]' every.json >some.json
expect 0 compare every.json some.json
says 'The candidate has timeToInitialDisplayMs in only 3 of 5 iterations'
