#!/usr/bin/env bash
# What the recorder writes, what gfxreport makes of it, and what it costs the phone.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"

# Iterations and scenarios, on a phone with cpufreq
fresh_phone
mkdir -p phone/cpu/cpu0/cpufreq
echo 900000 >phone/cpu/cpu0/cpufreq/scaling_cur_freq
echo 1800000 >phone/cpu/cpu0/cpufreq/cpuinfo_max_freq
record 0 --scenario feed --iterations 2 "$app" -- use-app
record 0 --scenario=login "$app" -- use-app
import_anew 0 --strict rec
same frames "$(frames_by_iteration)" 'feed|1|300 feed|2|300 login|1|300'
same 'CPU recordings' "$(sql 'SELECT DISTINCT scenario, iteration FROM cpu_samples ORDER BY 1, 2' | xargs)" \
	'feed|1 feed|2 login|1'
same frequency "$(sql 'SELECT DISTINCT freq_khz FROM cpu_samples WHERE core = 0 AND freq_khz')" 900000
same "the app's threads" "$(sql 'SELECT DISTINCT pid, tid FROM task_samples WHERE is_thread')" "$app_pid|$app_pid"
same 'another process' "$(sql "SELECT count(*) > 0 FROM task_samples WHERE pid = $$")" 1
same sources "$(sql 'SELECT DISTINCT source FROM summaries')" gfxinfo
run 0 gfxreport report --db db --format json
same 'CPU on the clock of the frames' "$(jq -r '[.cpu[].alignment] | unique[]' out)" exact
run 0 gfxreport report --db db
grep -q 'Stand-in 1' out || fail 'the report does not name the model'
! grep -r PRIVATE rec || fail 'a private line was saved'
! grep -r Debuggable rec || fail 'a release build was called debuggable'
same 'UID lines' "$(grep '^UID' rec/graphicsstats.txt | sort -u)" 'UID: 10102'
same cautions "$(cautions rec)" '[]'
import_anew 0 --strict rec/graphicsstats.txt
same graphicsstats "$(sql 'SELECT DISTINCT package, source FROM summaries')" "$app|graphicsstats"

record 2 --scenario feed "$app" -- true
said 'rec/feed exists'
sed -i 's/^package.*/package = com.example.other/' rec/gfxreport.ini
record 2 "$app" -- true
said "is not from a recording of $app"

# The command starts the app, after a poll that did not find it.
fresh_phone
rm phone/is-running
# shellcheck disable=SC2016
record 0 "$app" -- timeout 60 sh -c 'until [ "$(grep -c gfxinfo phone/started)" -gt 2 ]; do sleep 0.02; done
	touch phone/is-running && use-app'
import_anew 0 --strict rec
same frames "$(frames_by_iteration)" 'default|1|300'

# A debug build on a phone that warms up
fresh_phone
echo 'DEBUGGABLE HAS_CODE' >phone/flags
record 0 "$app" -- sed -i 's/Status: 0/Status: 3/' phone/services/thermalservice
same conditions "$(grep -E '^(Debuggable|Thermal)' rec/default/1/gfx.txt | paste -sd ,)" \
	"Debuggable: $app,Thermal Status: 0,Thermal Status: 3"
said 'add --surface'

# An old phone without these services
fresh_phone
rm phone/services/*
record 0 "$app" -- use-app
import_anew 0 --strict rec
same frames "$(frames_by_iteration)" 'default|1|300'

# The phone has no other programs, and a poll starts one process however many files it reads.
fresh_phone
record 0 --cpu-interval 50 "$app" -- use-app
polls=$(grep -c '^Applications Graphics' rec/default/1/gfx.txt)
readings=$(grep -c '^/proc/uptime:' rec/default/1/cpu.txt)
((polls >= 3 && readings >= 3)) || fail "only $polls polls and $readings readings"
same 'processes started' "$(wc -l <phone/started)" $((polls + readings + 11))
[[ ! -e rec/default/1/events.txt && ! -s phone/log ]] || fail '--no-events touched the log'
! grep 'not found' err || fail 'the phone lacks a program'

# Polls follow the display's top rate. This adb shows the settings that the phone is sent.
mkdir spy
printf '#!/bin/bash\ntee -a %q | %q "$@"\n' "$work/settings" "$(command -v adb)" >spy/adb
chmod +x spy/adb
for case in 'fps=60.0 fps=120.00001 fps=90.0:50 25' 'fps=30.0:100 50' 'fps=165.0:36 18' 'no modes:50 25'; do
	fresh_phone
	rm -f settings
	echo "${case%:*}" >phone/services/display
	PATH=$work/spy:$PATH run 0 gfxreport-record -o rec --no-events --surface "$app" -- true
	same "hundredths between polls of gfxinfo and of a layer for ${case%:*}" "$(sed -n 4,5p settings | xargs)" "${case#*:}"
done
