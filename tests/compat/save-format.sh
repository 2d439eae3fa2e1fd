#!/usr/bin/env bash
# usage: save-format.sh, with gfxreport and the generators on PATH
# Saves a small synthetic database of the current format, with every source in it, for databases_test.sh.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# shellcheck source=tests/compat/results.sh
source "$here/results.sh"

mkdir -p in/sources in/polls
cp "$here"/../fuzz/seeds/import/* in/sources
synth --pid 5001 --android 10 --frames 24 --frames-per-dump 12 --spike-rate 0.2 >in/polls/gfx.txt
cpu-synth --pid 5002 --length-ms 700 --cause-start-ms 200 --cause-length-ms 400 -o in/busy
mkdir in/traced
trace-synth --frames 12 --plant rival >in/traced/feed.perfetto-trace
trace-synth --frames 12 --plant binding --form atrace --start-ns 6000000000000 >in/traced/feed.txt
gfxreport import in --run saved --layout '{scenario}' --time 2026-03-10 --note commit=4f2a9c1
sqlite3 gfxreport.db .dump | sed "s|$(pwd -P)|/captures|g" >database.sql
format=$(sqlite3 gfxreport.db 'PRAGMA user_version')
echo "PRAGMA application_id = $(sqlite3 gfxreport.db 'PRAGMA application_id'); PRAGMA user_version = $format;" >>database.sql

rm gfxreport.db
sqlite3 gfxreport.db <database.sql
mkdir "$here/format-$format"
cp database.sql "$here/format-$format"
results >"$here/format-$format/results.json"
