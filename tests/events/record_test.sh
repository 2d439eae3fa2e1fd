#!/usr/bin/env bash
# The path of an event's record through merging, counting, `forget` and `export`. The records are synthetic rows.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

mkdir -p in/1 in/2
synth --frames 3 >in/1/gfx.txt
synth --frames 3 --pid 7 >in/2/gfx.txt
gfxreport import in --db seed.db --layout '{iteration}' 2>/dev/null
# Each iteration's file has the same launch, from both of its sources, and the same skipped frames.
sqlite3 seed.db "WITH e(kind, source, line, pid, package, name, value, duration_ns, ms, digest) AS (VALUES
		('launch', 'log', 1, NULL, 'com.acme.shop', 'com.acme.shop/.Main', 800, 800000000, 0, 1),
		('launch', 'event-log', 2, NULL, 'com.acme.shop', 'com.acme.shop/.Main', 800, 800000000, 3, 2),
		('skipped_frames', 'log', 3, 7, NULL, NULL, 60, NULL, 900, 3))
	INSERT INTO event_records SELECT o.id, kind, source, line, 0, duration_ns, pid, pid, NULL, package, name, value, NULL,
		'local', (1773151501000 + ms) * 1000000, 3600, digest FROM origin_records o, e"

events() {
	gfxreport query --db db --format csv \
		'SELECT iteration, kind, package, local_time, time_unix_ms, duration_ns / 1000000 FROM events ORDER BY 2' | tail -n +2 | tr -d '\r'
}
package=$(sqlite3 seed.db 'SELECT DISTINCT package FROM summaries')
expected="1,launch,com.acme.shop,2026-03-10 14:05:01.003,1773147901003,800
1,skipped_frames,$package,2026-03-10 14:05:01.900,1773147901900,999"

import_anew 0 seed.db
said '6 event records'
same 'merged' "$(events)" "$expected"
same 'exported' "$(gfxreport export --db db --events - --package com.acme.shop --format jsonl | jq -r .name)" com.acme.shop/.Main

sql "UPDATE counted_event_records SET package = 'wrong'; UPDATE meta SET value = 0 WHERE key = 'version of events'"
same 'under older rules' "$(events)" "$expected"

run 0 gfxreport forget --db db --run in --iteration 1
same 'after forgetting' "$(events | cut -c1-8 | xargs)" '2,launch 2,skippe'
run 0 gfxreport forget --db db --run in
same 'left over' "$(sql 'SELECT count(*) FROM event_records UNION SELECT count(*) FROM counted_event_records')" 0
