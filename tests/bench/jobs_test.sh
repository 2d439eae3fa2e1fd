#!/usr/bin/env bash
# The database and the messages are the same with any number of threads, on inputs of many batches and large files.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

# usage: each STATUS ARGUMENT...; imports into 1/db, 2/db and 5/db, each with that many jobs
each() {
	local jobs
	for jobs in 1 2 5; do
		mkdir -p "$jobs"
		(cd "$jobs" && run "$1" gfxreport import --db db --jobs "$jobs" --time 2026-03-10 "${@:2}")
		cp err "$jobs/err"
		sqlite3 "$jobs/db" .dump >"$jobs/dump"
		cmp 1/err "$jobs/err" || fail "the messages differ with $jobs jobs for $*"
		cmp 1/dump "$jobs/dump" || fail "the databases differ with $jobs jobs for $*"
	done
}

frame_count() {
	sqlite3 2/db "SELECT count(*) FROM frames WHERE package = '$1'"
}

synth --package com.example.polls --frames 4000 --frames-per-dump 50 -o night/polls
synth --package com.example.apps --frames 4800 --dumps-per-process 1 -o night/apps
synth --package com.example.long --frames 3000 >night/zz-long.txt
cpu-synth --length-ms 60000 -o night/cpu
cp -R "$SOURCE_ROOT/samples" "$SOURCE_ROOT"/tests/fuzz/seeds/import night/
each 0 "$work/night" --note commit=4f2a9c1
same 'polled frames' "$(frame_count com.example.polls)" 4000
files=$(sqlite3 2/db 'SELECT count(*) FROM files')

# Stored files are still recognised once the reader no longer asks about each: unchanged, grown, or named twice.
synth --package com.example.long --frames 6000 >night/zz-long.txt
synth --package com.example.new --frames 2400 -o night/new
each 0 "$work/night" "$work/night"
same 'grown frames' "$(frame_count com.example.long)" 6000
same 'files' "$(sqlite3 2/db 'SELECT count(*) FROM files')" $((files + 20))

# So are those that a merge has added meanwhile.
synth --package com.example.merged --frames 2400 -o night/merged
run 0 gfxreport import night/merged --run night --db other.db
each 0 "$work/night/polls" "$work/other.db" "$work/night/merged" --run night
same 'files' "$(sqlite3 2/db 'SELECT count(*) FROM files')" $((files + 40))

# A failure on the writer's side stops the import, and stores nothing.
cp 2/dump before
mkdir elsewhere
cp -R night elsewhere/
each 2 "$work/night" "$work/elsewhere/night"
said 'would get the same name'
cmp before 2/dump || fail 'a failed import changed the database'

# Large files are read at once, plain or packed, sound or not, with small ones between them.
rm -r 1 2 5
mkdir -p traces/plain packed
trace() {
	trace-synth --package com.example.big --plant rival --seed "$1" --start-ns "${1}000000000000" "${@:2}"
}
trace 1 --frames 3000 >traces/plain/1.pftrace
trace 2 --frames 300 --form atrace >traces/plain/2.txt
synth --package com.example.between --frames 120 >traces/plain/3.txt
trace 4 --frames 300 --form perfetto-plain >traces/plain/4.pftrace
trace 5 --frames 600 >traces/plain/5.pftrace
trace 6 --frames 100 --form systrace | gzip -1 >traces/plain/6.html.gz
trace-synth --package com.example.cut --frames 600 >whole
head -c 900000 whole >traces/plain/7-cut.pftrace
gzip -1 <whole >whole.gz
head -c $(($(wc -c <whole.gz) * 3 / 4)) whole.gz >traces/plain/8-cut.gz
head -c 2000000 /dev/zero >traces/plain/9.mp4
trace 10 --frames 400 >packed/10.pftrace
trace 11 --frames 400 >packed/11.pftrace
zip -qr1 traces/packed.zip packed
trace 12 --frames 400 >packed/12.pftrace
tar -cf traces/streamed.tar -C packed 12.pftrace
each 0 "$work/traces" --layout 'plain/{iteration}'
same 'traced frames' "$(frame_count com.example.big)" 5500
same 'explained frames' "$(sqlite3 2/db "SELECT count(*) FROM trace_frames WHERE package = 'com.example.big'")" 5500
said 'the trace is cut off or damaged at byte'
said 'reading stopped at byte'
said 'does not fit the layout'

# In a stored run too, where one has grown, some are new and the rest are unchanged.
cp whole traces/plain/7-cut.pftrace
trace 13 --frames 400 >traces/plain/13.pftrace
trace 14 --frames 400 >traces/plain/14.pftrace
each 0 "$work/traces" --layout 'plain/{iteration}'
same 'traced frames' "$(frame_count com.example.big)" 6300
same 'grown frames' "$(frame_count com.example.cut)" 600

# A path that fails while others are being read stores nothing.
cp 2/dump before
each 2 "$work/packed" "$work/absent"
cmp before 2/dump || fail 'a failed import changed the database'

run 2 gfxreport import night --jobs 0
said 'expected a whole number'
