#!/usr/bin/env bash
# Links in place of outputs, missing fonts, and too little memory.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

synth --seed 1 --frames 240 --frames-per-dump 120 >gfx.txt

# A link stays a link, whether its target is missing, empty, or another link.
mkdir cache jobs
ln -s ../cache/missing.db jobs/missing.db
: >cache/empty.db
ln -s cache/empty.db empty.db
ln -s "$work/cache/far.db" near.db
ln -s near.db chain.db
for pair in jobs/missing.db:missing empty.db:empty chain.db:far; do
	run 0 gfxreport import gfx.txt --db "${pair%:*}"
	[[ -L ${pair%:*} ]] || fail "${pair%:*} was replaced"
	same "frames behind ${pair%:*}" "$(sqlite3 "cache/${pair#*:}.db" 'SELECT count(*) FROM frames')" 240
done
same 'files beside the targets' "$(echo cache/*)" 'cache/empty.db cache/far.db cache/missing.db'
ln -s unmounted/history.db lost.db
run 2 gfxreport import gfx.txt --db lost.db
said 'lost.db, which is a link to unmounted/history.db: No such file'
ln -s loop.db loop.db
run 2 gfxreport import gfx.txt --db loop.db
said 'symbolic links'

# A database whose name is that of the lock survives.
cp cache/far.db results-new
run 0 gfxreport import gfx.txt --db results
cmp cache/far.db results-new

ln -s cache/charts charts
run 0 gfxreport render gfx.txt --html -o charts/today
[[ -L charts && -s cache/charts/today/report.html ]] || fail 'the folder behind a link was not made'
ln -s cache/tables/frames.csv frames.csv
run 0 gfxreport export --db chain.db --frames frames.csv
[[ -L frames.csv ]] || fail 'frames.csv was replaced'
cp cache/tables/frames.csv whole.csv
run 2 bash -c 'ulimit -f 1; exec gfxreport export --db chain.db --frames frames.csv'
cmp whole.csv frames.csv
run 0 gfxreport export --db chain.db --frames /dev/stdout
cmp whole.csv out

run 0 gfxreport render gfx.txt -o charts
! grep -q font err || fail 'a complaint of fonts where there are some'
echo '<fontconfig/>' >fonts.conf
for command in 'render --png' 'render --html' batch; do
	# shellcheck disable=SC2086
	FONTCONFIG_FILE=$work/fonts.conf run 0 gfxreport $command gfx.txt -o charts
	same "notes of $command without fonts" "$(grep -c 'no font was found' err)" 1
done
run 0 gfxreport import gfx.txt --db odd.db --run $'private-\xf4\x8f\xbf\xbd'
run 0 gfxreport render --db odd.db -o charts
said 'no installed font has all the characters'

# The sanitizers reserve terabytes of addresses, and macOS does not enforce the limit.
limited() {
	(ulimit -v "$1" && exec gfxreport "${@:2}") >out 2>err
}
if limited 1000000 --version && ! limited 1000 --version; then
	least_kib=10000
	until limited $least_kib --version; do ((least_kib += 2000)); done
	# Just below that, the loader gives up (127), or a library fails as it starts.
	for ((kib = least_kib - 2000; kib < least_kib; kib += 50)); do
		limited $kib --version || (($? == 2 || $? == 127)) || fail "death by signal in $kib KiB"
	done
	failures=0
	for command in 'import gfx.txt --db limited.db' 'report gfx.txt --format json' 'render gfx.txt -o charts'; do
		for ((kib = least_kib; kib < least_kib + 40000; kib += 2500)); do
			status=0
			# shellcheck disable=SC2086
			limited $kib $command || status=$?
			((status == 0)) && continue
			((status == 2)) || fail "$command in $kib KiB: exit status $status"
			said 'memory'
			((++failures))
		done
	done
	((failures)) || fail 'no limit was low enough to test anything'

	# Threads that each reserved a heap would fail under some limits, and succeed under lower ones.
	mkdir traces
	for seed in 1 2 3; do trace-synth --frames 1000 --seed $seed >traces/$seed.pftrace; done
	for ((kib = least_kib + 100000; kib < least_kib + 350000; kib += 25000)); do
		limited $kib import traces --jobs 3 --dry-run || fail "three traces in $kib KiB: $(cat err)"
	done

	# Without --jobs, no threads are started that the limit has no room for.
	kib=$least_kib
	until limited $kib import traces --jobs 1 --dry-run; do ((kib += 5000)); done
	limited $((kib + 1000)) import traces --dry-run || fail "the default jobs where one fits: $(cat err)"
fi
