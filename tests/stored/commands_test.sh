#!/usr/bin/env bash
# When commands store a report, use it, and do without it.
# shellcheck source=tests/stored/common.sh
source "$SOURCE_ROOT/tests/stored/common.sh"

synth --frames 101000 -o in/large/1
synth --frames 240 --pid 77 -o in/large/2
synth --frames 120 --pid 78 -o more
import_anew 0 in --layout '{run}/{iteration}/*'
run 0 gfxreport import more --db db
same 'only a large run' "$(stored_runs)" large
run 0 gfxreport forget more --db db
check_stored_reports text json csv markdown
before=$(cksum db)
whole=$(printed fresh.db)
same 'the default run' "$(printed stored.db)" "$whole"
same 'every run' "$(printed stored.db --run '*')" "$whole"
same 'one source' "$(printed stored.db --source gfxinfo)" "$whole"

for options in '--iteration 2' '--package none' '--window none' '--by iteration' '--from 1600' --detail --skip-flagged \
	'--merge device' '--burst-gap-ms 20' '--refresh-hz 120'; do
	# shellcheck disable=SC2086 # several words
	[[ $(printed stored.db --format json $options) != "$(printed stored.db --format json)" ]] ||
		fail "the stored report was taken for $options"
done
same 'an override' "$(printed db --refresh-hz 120)" "$(printed fresh.db --refresh-hz 120)"
run 0 gfxreport render --svg --chart timeline --db db -o charts
same 'the file after reading' "$(cksum db)" "$before"

for damage in "packed = x''" "packed = substr(packed, 1, 99)" "packed = 'x' || substr(packed, 2)" 'packed = 7' \
	'checksum = checksum - 1'; do
	cp db damaged.db
	sqlite3 damaged.db "UPDATE report_records SET $damage"
	same "after $damage" "$(printed damaged.db)" "$whole"
done

sqlite3 stored.db "UPDATE meta SET value = 0 WHERE key = 'version of cpu' OR key = 'version of framestats'"
[[ $(printed stored.db) != "$whole" ]] || fail 'the stored report outlived the cache that it rests on'

run 0 gfxreport import more --run large --dry-run --db db
same 'after a dry run' "$(stored_runs)" large
run 0 gfxreport import more --run large --iteration 3 --db db
same 'after a small addition' "$(stored_runs)" ''
run 0 gfxreport import in --layout '{run}/{iteration}/*' --db db
same 'after importing most of the run again' "$(stored_runs)" large
check_stored_reports json
run 0 gfxreport forget large --iteration 3 --db db
same 'after forgetting a part' "$(stored_runs)" large
check_stored_reports json

trace-synth --frames 12 --plant rival >in/large/2/trace
run 0 gfxreport import in --layout '{run}/{iteration}/*' --db db
same 'with a trace' "$(stored_runs)" ''

# No file changes here, but the paths that the report shows grow by a folder.
mkdir outer
mv more outer
import_anew 0 outer/more --run moved
store-reports db
run 0 gfxreport import outer --run moved --db db
run 0 gfxreport report --format json --db db
same 'the path' "$(jq -r '.apps[0].rows.worst[0].path' out)" more/dump-1.txt
