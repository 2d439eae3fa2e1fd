#!/usr/bin/env bash
# Each kind of event, in each form that logcat and Android Studio print.
# shellcheck source=tests/events/common.sh
source "$SOURCE_ROOT/tests/events/common.sh"

all='anr|1| binder_wait|1|640.0 fully_drawn|1|3010.0 gc_pause|1|2.58 gc_wait|1|61.5 launch|1|1204.0 lock_wait|1|1250.0'
all+=' long_frame|1|1520.0 low_memory_kill|1| skipped_frames|1|90.0 slow_input|2|2600.0 slow_message|1|340.0 vr_frames|1|66.0'
without_tids=${all/ gc_pause|1|2.58 gc_wait|1|61.5/}

import_anew 0 --strict "$log"
same 'threadtime' "$(counts)" "$all"
if grep -qa SECRET db; then fail 'text of the log was stored'; fi
same 'lock' "$(events "package, name, details" "kind = 'lock_wait'")" \
	'com.acme.shop|com.acme.shop.Db.count|{"owner_thread":"Sync","owner_tid":4130,"owner_method":"com.acme.shop.Db.save","thread":"main"}'
same 'ANR' "$(events 'local_time, time_unix_ms, pid, name, details' "kind = 'anr'")" \
	'03-10 14:01:00.250||4100|com.acme.shop/.Sync|{"reason":"broadcast","timeout_ms":10000,"memory_pressure_pct":41.5}'
same 'the logger of starts' "$(events package "kind = 'slow_message'")" system_server
same 'a long frame of Android 9' "$(events 'name, start_ns' "kind = 'long_frame'")" 'delay|81000000000'
same 'aligned by that frame' "$(events 'start_ns / 1000000, start_is_approximate' "kind = 'lock_wait'")" '81241|0'

# usage: in_form NAME EXPECTED REPLACEMENT, in which 1 is the time, 2 the pid, 3 the tid, 4 the priority, 5 the tag and 6 the message
in_form() {
	sed -E "s/^(.{18}) +([0-9]+) +([0-9]+) (.) ([^:]*): (.*)/$3/" "$log" >form.txt
	import_anew 0 --strict form.txt
	same "$1" "$(counts)" "$2"
	same "$1: stalls" "$(report '[.stalls[] | [.package, (.duration_ms / 100 | round)]]')" '[["com.acme.shop",100],["com.acme.shop",15]]'
}
in_form uid "$all" '\1 u0_a90  \2  \3 \4 \5: \6'
in_form 'year, usec and zone' "$all" '2026-\1123 +0100  \2  \3 \4 \5: \6'
same 'its Unix time' "$(events time_unix_ms "kind = 'anr'")" 1773147660250
in_form long "$all" '[ \1  \2: \3 \4\/\5 ]\n\6\n'
in_form 'old Studio' "$all" '2026-\1 \2-\3\/? \4\/\5: \6'
in_form Studio "$all" '2026-\1  \2-\3  \5  pid-\2  \4  \6'
in_form 'in a CI log' "$all" '2026-05-01T10:00:00.0000000Z \1  \2  \3 \4 \5: \6'
in_form time "$without_tids" '\1 \4\/\5( \2): \6'
in_form brief "$without_tids" '\4\/\5( \2): \6'
in_form process "$without_tids" '\4( \2) \6  (\5)'

for start in 1773147600 52; do
	awk -v start=$start '{ split($2, t, ":"); $1 = ""; $2 = sprintf("%.3f", start + t[2] * 60 + t[3]); print }' "$log" >seconds.txt
	import_anew 0 --strict seconds.txt
	same "seconds from $start" "$(counts)" "$all"
done
same 'monotonic' "$(events 'start_ns / 1000000' "kind = 'lock_wait'")" 60751

sed 's/$/\r/' "$log" | iconv -t UTF-16 >windows.txt
import_anew 0 --strict windows.txt
same 'UTF-16' "$(counts)" "$all"

import_anew 0 --strict "$seeds/logcat/other-forms"
same 'other forms' "$(counts)" 'low_memory_kill|1| skipped_frames|5|90.0'

import_anew 0 --strict "$seeds/am-start/cold"
same 'am start' "$(events 'package, value, details')" 'com.acme.shop|1204.0|{"launch_state":"COLD"}'

# A frame that never finished, and a line that was cut.
{
	grep Davey "$log" | sed 's/duration=1520/duration=9223372036774/; s/FrameCompleted=[0-9]*/FrameCompleted=9223372036854775807/'
	skipped '03-10 14:00:00.000' 7 40
	printf '03-10 14:00:01.204  1000  1030 I ActivityManager: Displayed com.acme.shop/.Main: +1s2'
} >damaged.txt
import_anew 0 damaged.txt
said 'damaged.txt:1: left out 1 line of a long frame'
said 'damaged.txt:3: skipped 1 line of an event'
same 'damaged' "$(counts)" 'skipped_frames|1|40.0'

# Lines that only look like events.
cat >none.txt <<'END'
03-10 14:00:00.000  1000  1020 I ActivityManager: Start proc 4100:com.acme.shop/u0a90 for activity
03-10 14:00:01.000  4100  4100 I Decoder : Skipped 90 frames!
03-10 14:00:02.000  4100  4100 I Vendor  : [am_anr  : [0,4100,com.acme.shop,1,reason]]
03-10 14:00:03.000  1000  1020 I am_kill : [0,4100,com.acme.shop,900,empty]
03-10 14:00:04.000  1000  1020 I am_low_memory: 12
03-10 14:00:05.000  1000  1020 I InputDispatcher: Application is not responding: Window{a}
03-10 14:00:06.000   400   400 E lowmemorykiller: Skip process 'com.acme.mail' (5200)
03-10 14:00:07.000  4100  4100 I Chat    : ANR in com.acme.shop is rare
END
import_anew 3 none.txt
said 'not a capture'

# --package names the process of a log that has only one.
skipped '03-10 14:00:00.000' 7 40 >one.txt
import_anew 0 one.txt --package com.acme.game --refresh-hz 80
same 'one process' "$(events 'package, duration_ns')" 'com.acme.game|500000000'
skipped '03-10 14:00:01.000' 8 40 >>one.txt
import_anew 0 one.txt --package com.acme.game
same 'two processes' "$(events 'count(package)')" 0
