#!/usr/bin/env bash
# A whole bugreport's events and state, and its first screen.
# shellcheck source=tests/events/common.sh
source "$SOURCE_ROOT/tests/events/common.sh"

# usage: day_of_app PACKAGE DAY JANKY
day_of_app() {
	local start_ms=$(($(date -ud "$2 10:00" +%s) * 1000))
	printf '%s\n' "Package: $1" 'Version: 1' "Stats since: ${start_ms}ns" "Stats end: $((start_ms + 1000))ns" \
		'Total frames rendered: 1000' "Janky frames: $3 (0.00%)"
	grep -E '^(Number|..th)' "$seeds/graphicsstats-text/entry"
	printf '%s\n' "HISTOGRAM: 5ms=$((1000 - $3)) 20ms=$3" ''
}

mkdir -p report/FS/data/{anr,system/dropbox}
{
	header '2026-03-10 14:01:30'
	printf '%s\n' 'MemTotal: 4194304 kB' 'MemAvailable: 1048576 kB' | section 'MEMORY INFO'
	echo 'some avg10=35.00 avg60=2.00 avg300=0.90 total=8100' | section 'PSI io'
	{
		echo '03-10 13:59:00.000  4100  4100 I Chat    : ------ not a section ------'
		grep -v ': \[' "$log"
		skipped '03-10 14:01:20.000' 4400 45
	} | section 'SYSTEM LOG'
	grep ': \[' "$log" | section 'EVENT LOG'
	{
		skipped '12-31 23:00:00.000' 4100 6000
		cat "$log"
	} | section 'LAST LOGCAT'
	echo "<6>[  470.500000] lowmemorykiller: Killing 'm.acme.calendar' (5300), adj 0," | section 'KERNEL LOG'
	sed 's/4100/4500/' "$seeds/anr-trace/deadlock" | section 'VM TRACES JUST NOW'
	section 'VM TRACES AT LAST ANR' <"$seeds/anr-trace/deadlock"
	printf '%s\n' '[ro.product.model]: [Tide <8>]' '[persist.sys.timezone]: [/etc/localtime]' | section 'SYSTEM PROPERTIES'
	cat "$seeds/device-state/services"
	echo 'DUMP OF SERVICE vendor:'
	skipped '03-10 14:01:25.000' 4100 500
	echo 'DUMP OF SERVICE dropbox:'
	cat "$seeds/dropbox-list/entries"
	echo 'DUMP OF SERVICE gfxinfo:'
	synth --package com.acme.news --frames 9000 --frames-per-dump 9000 --spike-rate 0.3 --summary-only
	echo 'DUMP OF SERVICE graphicsstats:'
	day_of_app com.acme.old 2025-10-01 900
	day_of_app com.acme.shop 2025-10-01 800
	day_of_app com.acme.shop 2026-03-08 10
	for app in mail:30 maps:20 news:5; do day_of_app "com.acme.${app%:*}" 2026-03-10 "${app#*:}"; done
} >report/bugreport-tide.txt
printf 2.0 >report/version.txt
printf bugreport-tide.txt >report/main_entry.txt
{ cat "$seeds/anr-trace/deadlock" && echo "Build fingerprint: 'example/tide/tide:13/OLD/1:user/release-keys'"; } >report/FS/data/anr/anr_2026-03-10
sed 's/4100/4600/' "$seeds/anr-trace/deadlock" >report/FS/data/anr/trace_00
gzip <"$seeds/anr-trace/dropbox" >report/FS/data/system/dropbox/data_app_anr@1773043202000.txt.gz
head -n 3 "$seeds/anr-trace/dropbox" | gzip >report/FS/data/system/dropbox/data_app_anr@1772956800000.txt.gz
(cd report && zip -qr ../report.zip version.txt FS bugreport-tide.txt main_entry.txt)

import_anew 0 --strict report.zip
if grep -qa SECRET db; then fail 'text of the log was stored'; fi
same 'ANRs' "$(events 'local_time, time_unix_ms / 1000, pid, start_ns / 1000000, start_is_approximate' "kind = 'anr'")" \
	'2026-01-02 08:00:00.000|1767337200|||
2026-03-08 09:00:00.000|1772956800|4200||
2026-03-09 09:00:00.000|1773043200|4200||
2026-03-10 14:01:00.250|1773147660|4100|460250|1'
same 'skipped frames' "$(events 'local_time, package, start_ns NOTNULL' "kind = 'skipped_frames'")" \
	'2025-12-31 23:00:00.000||0
2026-03-10 14:00:10.010|com.acme.shop|1
2026-03-10 14:01:20.000|com.acme.news|1'
same 'kills' "$(events pid "kind = 'low_memory_kill'" | xargs)" '5300 5200'
same 'state' "$(report '.device_state[] | [.device_model, .android_release, .refresh_hz == 90, .memory_available_kb, .thermal_status,
	.skin_temperature_c, .cpu_temperature_c == 71, .battery_temperature_c, .battery_saver, .swap_total_kb]')" \
	'["Tide <8>","14",true,1048576,2,41.5,true,31.5,true,null]'
same 'a deadlock' "$(report '.stalls[] | select(.pid == 4100) | .anr // empty | [.is_deadlock, .top_frame, .lock_owners[].thread]')" \
	'[true,"okio.Buffer.read","Sync"]'
same 'old stalls come last' "$(report '[.stalls[].is_recent]')" '[true,true,true,true,true,false,false]'

run 0 gfxreport report report.zip
head -n 24 out >screen && mv screen out
shown 'Tide <8> Android 14 bugreport of 2026-03-10 14:01'
shown '90 Hz, 1.0 of 4.0 GB of memory available, moderate throttling'
shown 'battery saver on, tasks waiting for storage 35%'
shown '7 stalls, with 4 ANRs (the app did not respond); 5 in the last 7 days'
shown 'ANR, input 2026-03-10 14:01 Cart.total'
shown 'ranked by janky frames from 2026-03-08 to 2026-03-10'
shown 'cause com.acme.mail'

run 0 gfxreport report report.zip --format markdown
shown '| Cart.total'
run 0 gfxreport render report.zip --html --svg -o pages
if ! grep -q '<h2>Tide &lt;8&gt;' pages/report.html || ! grep -q '<td>Cart.total' pages/report.html; then fail 'the page lacks the stalls'; fi
run 0 gfxreport render "$seeds/anr-trace/deadlock" --svg -o pages
run 0 gfxreport report "$seeds/anr-trace/deadlock"
shown 'held by thread "Sync", in com.acme.shop.Db.save, which was waiting in turn: a deadlock'
run 0 gfxreport report --db db --package com.acme.maps
shown 'No stall or ANR of the selected apps was logged'
same 'the timeline' "$(gfxreport export --db db --trace - 2>/dev/null | jq -c '.traceEvents[] | select(.name == "long frame") | [.ts, .dur] | map(round)')" \
	'[81000000,1520000]'

{
	header '2027-01-01 00:10:00'
	printf '%s  1 1 I Tag: text\n' '12-31 23:50:00.000' '01-01 00:09:00.000' '12-31 23:40:00.000' | section 'SYSTEM LOG'
	cat "$seeds/device-state/services"
} >calm.txt
run 0 gfxreport report calm.txt
shown 'No stall or ANR was logged. The system log covers 2026-12-31 23:40 to 2027-01-01 00:09 (29 min).'

sed 's/2027-01-01/2027-02-01/; s/^01-01/02-01/; s/^12-31/01-31/' calm.txt >later.txt
run 0 gfxreport report calm.txt later.txt
shown '2 bugreports, the latest of 2027-02-01'
shown 'in several files, perhaps with gaps, lies between 2026-12-31 23:40 and 2027-02-01 00:09.'

printf %s "$(cat "$seeds/dropbox-list/entries")" >list.txt
import_anew 0 list.txt
same 'a list without its last line end' "$(events 'package, pid' 'pid NOTNULL')" 'com.acme.shop|4100'

# An app hung for 68 s in one method, 14 times in two days, beside five months of graphicsstats.
mkdir -p hangs/FS/data/anr
for i in {0..13}; do
	pid=$((4100 + i))
	start_s=$(($(date -ud '2026-03-10 14:00' +%s) - (13 - i) * 3 * 3600))
	am_anr "$(date -ud @$((start_s + 6)) '+%m-%d %T.000')" $pid com.acme.shop >>hang-events
	skipped "$(date -ud @$((start_s + 68)) '+%m-%d %T.000')" $pid 6120 >>hang-log
	sed "s/4100/$pid/; s/at 2026[^ ]* [^ ]*/at $(date -ud @$((start_s + 7)) '+%F %T')/" "$seeds/anr-trace/deadlock" >"hangs/FS/data/anr/anr_$i"
done
{
	header '2026-03-10 14:05:00'
	section 'SYSTEM LOG' <hang-log
	section 'EVENT LOG' <hang-events
	cat "$seeds/device-state/services"
	echo 'DUMP OF SERVICE graphicsstats:'
	for day in 2025-10-10 2026-01-10 2026-03-10; do
		for app in shop mail maps news chat; do day_of_app com.acme.$app $day 50; done
	done
} >hangs/bugreport-tide.txt
(cd hangs && zip -qr ../hangs.zip .)
run 0 gfxreport report hangs.zip
shown "The table counts only those days of graphicsstats. Each app's section below counts all its days."
head -n 24 out >screen && mv screen out
shown 'com.acme.shop 14 68 s ANR, input 2026-03-10 14:01 Cart.total'
shown 'It stalled there 14 times in 39.0 h.'
run 0 gfxreport report hangs.zip --package com.acme.shop
shown 'com.acme.shop was 5.00% janky (50 of 1,000 frames) from 2026-03-10 to 2026-03-10 UTC'

# The picture of a report keeps its tables' columns.
run 0 gfxreport render "$seeds/anr-trace/deadlock" --svg -o words
grep -q 'monospace" xml:space="preserve"[^>]*>  App  *Stalls' words/report.svg || fail 'the picture loses the columns'

# A systrace page whose megabytes of script quote other formats is only a trace.
page=$seeds/atrace-text/page
{
	sed '/^<script>$/q' "$page"
	line=$(printf "/* # tracer: nop TRACE: PROCESS DUMP <script class=\"trace-data\" type=\"application/text\"> */%.0s" {1..1600})
	for _ in {1..18}; do echo "$line"; done
	cat "$log" "$seeds/am-start/cold" "$seeds/anr-trace/deadlock"
	sed '1,/^<script>$/d' "$page"
} >viewer.html
import_anew 0 --strict "$page"
frames=$(sql 'SELECT count(*), sum(duration_ns) FROM trace_frames')
import_anew 0 --strict viewer.html
same 'a page with its viewer' "$(sql 'SELECT count(*), sum(duration_ns) FROM trace_frames') $(events 'count(*)')" "$frames 0"
{
	sed '/<\/body>/,$d' "$page"
	printf '%s\n{"a": "%01200000d"}</script>\n</body>\n</html>\n' '<script class="trace-data" type="application/text">' 0
} >long-json.html
run 0 gfxreport report long-json.html
never_says 'cut off'
