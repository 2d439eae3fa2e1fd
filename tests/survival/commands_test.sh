#!/usr/bin/env bash
# Signals, other imports, full disks, missing permissions and broken outputs, as the command meets them.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"
set -m # else jobs ignore SIGINT

for pid in 1 2 3; do synth --seed $pid --pid $pid --start-ns ${pid}000000000000 --frames 1200 --frames-per-dump 120 >$pid.txt; done
mkdir store
export GFXREPORT_DB=$work/store/db
run 0 gfxreport import 1.txt --run night
before=$(gfxreport report)

check_untouched() {
	same "report after $1" "$(gfxreport report)" "$before"
	same "files after $1" "$(ls store)" db
	same "integrity after $1" "$(sqlite3 store/db 'PRAGMA integrity_check; PRAGMA journal_mode' | xargs)" 'ok delete'
}

# Leaves an import in mid-transaction: it has read more than a pipe holds, and waits for the rest on descriptor 3.
begin_import() {
	rm -f pipe
	mkfifo pipe
	gfxreport import - --run night <pipe 2>held.err &
	held=$!
	exec 3>pipe
	cat 2.txt >&3
}

for signal in INT TERM KILL; do
	begin_import
	same 'a report during an import' "$(gfxreport report)" "$before"
	kill -$signal $held
	exec 3>&-
	run $((128 + $(kill -l $signal))) wait $held
	[[ $signal == KILL ]] || grep -q interrupted held.err || fail "SIG$signal was not explained"
	[[ $signal == KILL ]] || same "files after SIG$signal" "$(ls store)" db
	check_untouched SIG$signal
done

for kib in 1 20 40 70 100 150; do
	run 2 bash -c "ulimit -f $kib; exec gfxreport import 2.txt --run night"
	said "$work/store/db"
	check_untouched "a limit of $kib KiB"
	run 2 bash -c "ulimit -f $kib; exec gfxreport import 2.txt --db store/new"
	same 'files after a failed first import' "$(ls store)" db
done

cp store/db pristine
for modes in '555 644' '555 444' '755 444'; do
	chmod "${modes#* }" store/db
	chmod "${modes% *}" store
	same "report with modes $modes" "$(unprivileged gfxreport report)" "$before"
	run 0 unprivileged gfxreport query 'SELECT count(*) FROM frames'
	run 2 unprivileged gfxreport import 2.txt --run night
	said 'permission'
	chmod 755 store
	chmod 644 store/db
	cmp store/db pristine
	check_untouched "modes $modes"
done

# Another SQLite client may leave the file in WAL mode.
sqlite3 store/db 'PRAGMA journal_mode = WAL' >/dev/null
chmod 444 store/db
chmod 555 store
same 'report on a read-only file in WAL mode' "$(unprivileged gfxreport report)" "$before"
chmod 755 store
chmod 644 store/db

run 2 bash -c 'gfxreport report >/dev/full'
said 'No space left'
run 2 bash -c 'gfxreport report >&-'
run 2 bash -c 'ulimit -f 1; exec gfxreport render --png -o charts'
same 'charts after a failed write' "$(ls charts)" ''
run 141 bash -o pipefail -c "gfxreport query 'SELECT * FROM frames' | true"
run 0 bash -c 'gfxreport import 1.txt --db closed.db <&- >&- 2>&-'
same 'a database made with closed streams' "$(sqlite3 closed.db 'PRAGMA integrity_check')" ok
check_untouched 'broken outputs'

# The second import waits, whether or not the database exists yet.
for total in 3600 2400; do
	begin_import
	gfxreport import 3.txt --run night 2>second.err 3>&- &
	second=$!
	until grep -q waiting second.err; do kill -0 $second && sleep 0.1; done
	exec 3>&-
	run 0 wait $held
	run 0 wait $second
	same 'files after two imports' "$(ls store)" db
	same 'frames of two imports' "$(sqlite3 store/db 'SELECT count(*) FROM frames')" $total
	rm store/db second.err
done

pids=()
for number in {1..8}; do
	gfxreport import 1.txt --run "crowd-$number" 2>>err &
	pids+=($!)
done
for pid in "${pids[@]}"; do wait "$pid" || fail 'one of eight imports at once failed'; done
same 'frames of eight imports' "$(sqlite3 store/db 'SELECT count(*) FROM frames')" 9600
