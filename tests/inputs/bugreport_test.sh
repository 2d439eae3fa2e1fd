#!/usr/bin/env bash
# A synthetic bugreport: flat, zipped, nested and unpacked, it counts everything once and keeps nothing personal.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

seeds=$SOURCE_ROOT/tests/fuzz/seeds
mkdir -p report/proto report/FS/proc report/FS/data/anr
{
	printf '%s\n' '== dumpstate: 2026-03-10 14:05:01' \
		"Build fingerprint: 'example/tide/tide:10/AB1.260310.001/42:user/release-keys'" \
		'Command line: androidboot.serialno=SECRET123' 'DUMP OF SERVICE account:' '  Account {name=SECRET@example.com}' \
		'DUMP OF SERVICE meminfo:' 'Failure while dumping the app: ProcessRecord{SECRET}' 'DUMP OF SERVICE gfxinfo:'
	synth --android 10 --frames 40
	printf '%s\n' '--------- 0.1s was the duration of dumpsys gfxinfo' 'DUMP OF SERVICE graphicsstats:'
	cat "$seeds/graphicsstats-text/entry"
} >report/bugreport-tide.txt
printf 2.0 >report/version.txt
printf bugreport-tide.txt >report/main_entry.txt
cp "$seeds/incident/report" report/proto/incident_report.proto
printf 'processor\t: 0\n' >report/FS/proc/cpuinfo
synth --pid 7 --frames 5 >report/FS/data/anr/decoy
(cd report && zip -qr ../report.zip version.txt FS proto bugreport-tide.txt main_entry.txt)
tar cf nested.tar report.zip

figures() {
	gfxreport report --db db --format json | jq -c '.apps[] | [.source, .package, .total_frames, .janky_frames, .histogram]'
}

import_anew 0 --strict report/bugreport-tide.txt
expected=$(figures)
same 'entries' "$(wc -l <<<"$expected")" 2
for path in report.zip nested.tar report; do
	import_anew 0 --strict $path
	said 'unread 4 files'
	same $path "$(figures)" "$expected"
	same 'formats' "$(sql 'SELECT format, android_sdk FROM files ORDER BY 1' | xargs)" 'bugreport|29 incident-report|'
	same 'diagnostics' "$(sql 'SELECT count(*) FROM diagnostics')" 0
	if grep -qa SECRET db; then fail "$path: a personal line was stored"; fi
done

sed "/^View hierarchy/i *** SERVICE 'gfxinfo' DUMP TIMEOUT (10000ms) EXPIRED ***" report/bugreport-tide.txt >slow.txt
import_anew 0 slow.txt
said 'gave up on the section gfxinfo'
