#!/usr/bin/env bash
# The database and the messages are the same with one thread and with two, on inputs of many batches.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

# usage: both STATUS ARGUMENT...; imports into 1/db and 2/db, each with that many threads
both() {
	local jobs
	for jobs in 1 2; do
		mkdir -p "$jobs"
		(cd "$jobs" && run "$1" gfxreport import --db db --jobs "$jobs" --time 2026-03-10 "${@:2}")
		cp err "$jobs/err"
		sqlite3 "$jobs/db" .dump >"$jobs/dump"
	done
	cmp 1/err 2/err || fail "the messages differ for $*"
	cmp 1/dump 2/dump || fail "the databases differ for $*"
}

frame_count() {
	sqlite3 2/db "SELECT count(*) FROM frames WHERE package = '$1'"
}

synth --package com.example.polls --frames 4000 --frames-per-dump 50 -o night/polls
synth --package com.example.apps --frames 4800 --dumps-per-process 1 -o night/apps
synth --package com.example.long --frames 3000 >night/zz-long.txt
cpu-synth --length-ms 60000 -o night/cpu
cp -R "$SOURCE_ROOT/samples" "$SOURCE_ROOT"/tests/fuzz/seeds/import night/
both 0 "$work/night" --note commit=4f2a9c1
same 'polled frames' "$(frame_count com.example.polls)" 4000
files=$(sqlite3 2/db 'SELECT count(*) FROM files')

# Stored files are still recognised once the reader no longer asks about each: unchanged, grown, or named twice.
synth --package com.example.long --frames 6000 >night/zz-long.txt
synth --package com.example.new --frames 2400 -o night/new
both 0 "$work/night" "$work/night"
same 'grown frames' "$(frame_count com.example.long)" 6000
same 'files' "$(sqlite3 2/db 'SELECT count(*) FROM files')" $((files + 20))

# So are those that a merge has added meanwhile.
synth --package com.example.merged --frames 2400 -o night/merged
run 0 gfxreport import night/merged --run night --db other.db
both 0 "$work/night/polls" "$work/other.db" "$work/night/merged" --run night
same 'files' "$(sqlite3 2/db 'SELECT count(*) FROM files')" $((files + 40))

# A failure on the writer's side stops the import, and stores nothing.
cp 2/dump before
mkdir elsewhere
cp -R night elsewhere/
both 2 "$work/night" "$work/elsewhere/night"
said 'would get the same name'
cmp before 2/dump || fail 'a failed import changed the database'

run 2 gfxreport import night --jobs 0
said 'expected a whole number'
