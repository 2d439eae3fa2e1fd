#!/usr/bin/env bash
# Events as metrics of `check`, `compare` and `trend`, and beside the frames that they overlap.
# shellcheck source=tests/events/common.sh
source "$SOURCE_ROOT/tests/events/common.sh"

app=com.example.tide

# usage: build NAME PID: five iterations with the same frame times as any other build, and a log with a launch
build() {
	for i in 1 2 3 4 5; do
		mkdir -p "$1/$i"
		synth --seed $i --pid $(($2 + i)) --start-ns $((($2 + i) * 20000000000)) --frames 330 --frames-per-dump 330 --summary-only >"$1/$i/gfx.txt"
		echo "03-10 14:0$i:00.000  1000  1020 I ActivityManager: Displayed $app/.Feed: +$((500 + i))ms" >"$1/$i/log.txt"
	done
}

# usage: verdict METRIC, of the last comparison
verdict() {
	jq -r --arg metric "$1" '.comparisons[] | select(.metric == $metric) | .verdict' out
}

compare() {
	run "$1" gfxreport compare "${@:2}" --layout '{iteration}/*' --format json
}

build good 4000
build hung 4100
build other 4200
am_anr '03-10 14:03:30.000' 4103 $app >>hung/3/log.txt
am_anr '03-10 14:03:30.000' 7000 com.acme.mail >>other/3/log.txt
compare 0 good other
compare 1 good hung
same 'a new ANR' "$(verdict anrs)" regressed
run 1 gfxreport compare good hung --layout '{iteration}/*'
shown 'ANRs went from 0 to 1'
build again 4300
am_anr '03-10 14:02:30.000' 4302 $app >>again/2/log.txt
compare 0 hung again
compare 0 good hung --metric p90_ms
cp -r good unlogged && rm unlogged/*/log.txt
compare 0 unlogged good
compare 3 unlogged hung
compare 0 good unlogged
shown 'a new ANR would not show'

# The launches in its log do not stand in for a capture of frames that failed.
for failure in "No process found for: $app" ''; do
	for side in good other; do
		rm -rf dead-$side && cp -r $side dead-$side
		for dump in dead-"$side"/*/gfx.txt; do printf %s "${failure:+$failure$'\n'}" >"$dump"; done
	done
	compare 3 dead-good dead-other
done

printf '%s\n' '[*]' 'anrs = 0' 'launch_ms = 503' >budget.ini
run 0 gfxreport check --budget budget.ini other
run 1 gfxreport check --budget budget.ini hung
run 3 gfxreport check --budget budget.ini unlogged
printf '%s\n' '[*]' 'launch_ms = 502' >budget.ini
run 1 gfxreport check --budget budget.ini hung
shown 'The app had 1 ANR'

# usage: starts NAME MS, and headset NAME FPS: tests without any frames
starts() {
	mkdir -p "$1"
	for i in 1 2 3 4 5; do sed "s/1204/$(($2 + i))/" "$seeds/am-start/cold" >"$1/$i.txt"; done
}
headset() {
	mkdir -p "$1"
	for i in 1 2 3 4 5; do
		printf "03-10 14:0$i:0%s.000  %s 9 I VrApi   : FPS=%s/72,Stale=%s,\n" 1 70 0 0 2 70 "$2" 2 3 70 "$2" $i 4 80 30 50 >"$1/$i.txt"
	done
}
starts quick 1000
starts slow 1300
run 0 gfxreport compare quick quick --layout '{iteration}'
run 1 gfxreport compare quick slow --layout '{iteration}' --format json
same 'a slower start' "$(verdict launch_ms)" regressed
run 1 gfxreport batch slow --baseline quick --layout '{iteration}' --db batch.db -o results
same 'its iterations' "$(jq -c '.apps[].measurements[] | [.name, (.min, .median, .max | round), (.iterations | length)]' results/report.json)" \
	'["launch_ms",1301,1303,1305,5]'
headset smooth 72
headset choppy 60
run 1 gfxreport compare smooth choppy --layout '{iteration}' --format json
same 'a lower frame rate' "$(jq -c '.comparisons[] | select(.metric == "vr_fps") | [.verdict, (.baseline, .candidate | round)]' out)" '["regressed",72,60]'
run 0 gfxreport compare choppy smooth --layout '{iteration}'

for number in {1..12}; do starts "history/b$number" $((number < 8 ? 1000 : 1400)); done
import_anew 0 history --layout '{run}/{iteration}'
run 0 gfxreport trend --db db
shown 'launch time'
shown b8

# A lock wait that ends as the slowest frame does. The clock reading and the dump's Uptime line put it on the frames' clock.
mkdir beside
synth --pid 4100 --frames 110 --spike-rate 0.05 >beside/gfx.txt
import_anew 0 beside
end_ms=$(sql 'SELECT (start_ns + duration_ns) / 1000000 FROM frames ORDER BY duration_ns DESC LIMIT 1')
wait_line='I art: Long monitor contention with owner Sync (9) at void a.B.c()(B.java:9) waiters=0 in int a.Db.count() for 15ms'
printf '%s\n' "Uptime: $end_ms Realtime: $end_ms" "nowRTC=1773151200000=2026-03-10 14:00:00.000 nowELAPSED=$end_ms" \
	"03-10 14:00:00.000  4100  4100 $wait_line" "03-10 14:00:00.000  4100  4111 ${wait_line/Db/Background}" \
	"03-10 14:00:00.000  4200  4200 ${wait_line/Db/Other}" "03-10 13:59:00.000  4100  4100 ${wait_line/Db/Earlier}" >beside/log.txt
run 0 gfxreport report beside
same 'beside the frames' "$(grep 'janky frames\? .*a\.' out | sed -E 's/[0-9.]+ to [0-9.]+ s +[0-9]+ janky frames?/STRETCH/' | xargs)" \
	'Logged in jank STRETCH lock wait 15 ms (a.Db.count)'
run 0 gfxreport report beside --format json
same 'in JSON' "$(jq -c '[.apps[].stretch_events[] | [.kind, .name, .duration_ms == 15, .stretch.end_ns > .start_ns]]' out)" \
	'[["lock_wait","a.Db.count",true,true]]'
run 0 gfxreport render beside --svg --chart timeline -o charts
grep -q 'lock wait 15 ms' charts/*.svg || fail 'the chart does not mark the wait'

# With a CPU recording, the worst stretches are told one by one, and each names the events within it.
cpu-synth --cause hog -o hog
run 0 gfxreport report hog --format json
end_ms=$(jq '.app_cpu[0].stretches[0].start_ns / 1e6 + 20 | floor' out)
import_anew 0 hog
read -r pid package < <(sql 'SELECT pid, package FROM frames LIMIT 1' | tr '|' ' ')
printf '%s\n' "Uptime: $end_ms Realtime: $end_ms" "nowRTC=1773151200000=2026-03-10 14:00:00.000 nowELAPSED=$end_ms" \
	"03-10 13:59:00.000  1000  1050 I am_proc_start: [0,$pid,10090,$package,activity,x]" \
	"03-10 14:00:00.000  $pid  $pid $wait_line" >hog/log.txt
run 0 gfxreport report hog
shown 'Logged then: lock wait 15 ms (a.Db.count).'
run 0 gfxreport report hog --format json
same 'beside a stretch' "$(jq -c '.app_cpu[0].stretches | [(.[0].events[] | .name), (.[1:][].events[])]' out)" '["a.Db.count"]'
