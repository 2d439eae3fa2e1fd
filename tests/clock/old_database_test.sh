#!/usr/bin/env bash
# The first release wove the synthetic latency polls of two boots, each a steady 30 FPS, into one track.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"
cat "$SOURCE_ROOT"/analyzer/store/schema/*.sql "$SOURCE_ROOT/tests/clock/woven-boots.sql" | sqlite3 old.db

expect_two_boots() {
	gfxreport report --db "$1" --run in --detail --format json | jq -e '.apps[0].metrics.active_fps | round == 30'
	gfxreport query --db "$1" --format json \
		"SELECT count(*) AS n FROM frames WHERE run = 'in' AND duration_ns = 33333333" | jq -e '.[0].n == 8'
}

expect_two_boots old.db
gfxreport import old.db --db merged.db
expect_two_boots merged.db
gfxreport import "$SOURCE_ROOT/samples/build-411" --db old.db
expect_two_boots old.db
