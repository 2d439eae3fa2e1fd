#!/usr/bin/env bash
# Every way that a recording ends early, or does not start.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"

phone_is_idle() {
	! grep -qs '^State:.[^Z]' "/proc/$(<phone/shell-pid)/status"
}

# Ctrl-C is how a recording without a command ends, and the last frames are still fetched.
fresh_phone
start 'press Ctrl-C' "$app"
use-app
kill -INT -- "-$recorder"
ends_with 0
import_anew 0 --strict rec
same frames "$(frames_by_iteration)" 'default|1|300'

# An interrupted or failed test is kept, but not imported.
fresh_phone
# shellcheck disable=SC2016
start waiting --iterations 3 "$app" -- \
	sh -c 'use-app; [ "$GFXREPORT_ITERATION" = 1 ] || exec mksh -c "print -u2 waiting; while :; do sleep 0.1; done"'
kill -INT -- "-$recorder"
ends_with 130
same folders "$(cd rec/default && echo *)" '1 2.incomplete'
import_anew 0 --strict rec
same frames "$(frames_by_iteration)" 'default|1|300'
mv rec/default/2{.incomplete,}
import_anew 0 --strict rec
same frames "$(frames_by_iteration)" 'default|1|300 default|2|300'

fresh_phone
# shellcheck disable=SC2016
record 1 --iterations 3 "$app" -- sh -c '[ "$GFXREPORT_ITERATION" = 1 ] || exit 7'
said 'failed with exit status 7'
same folders "$(cd rec/default && echo *)" '1 2.incomplete'

# The cable is pulled.
fresh_phone
start 'press Ctrl-C' "$app"
kill -KILL "$(<phone/shell-pid)"
ends_with 2
said 'the phone stopped answering'
grep -q '^/proc/uptime:' rec/default/1.incomplete/cpu.txt || fail 'what had come was lost'

# The phone hangs.
fresh_phone
start 'press Ctrl-C' "$app"
kill -STOP "$(<phone/shell-pid)"
press_until_said() {
	kill -INT "$recorder" 2>/dev/null || true
	grep -q "$1" err
}
await press_until_said 'the phone stopped answering'
await phone_is_idle
said 'press Ctrl-C again'
ends_with 2

# The phone does not go on polling for a host that is gone.
fresh_phone
TMPDIR=$work start 'press Ctrl-C' "$app"
kill -KILL "$recorder"
ends_with 137 2>/dev/null
await phone_is_idle

# -s reaches adb and the command, and is not saved.
fresh_phone
# shellcheck disable=SC2016
serial='PRIVATE $(touch ran); x'
echo "$serial" >phone/wanted-serial
record 2 "$app" -- true
said 'adb cannot reach the phone'
record 0 -s "$serial" "$app" -- printenv ANDROID_SERIAL
same serial "$(<out)" "$serial"
! grep -r PRIVATE rec || fail 'the serial number was saved'

fresh_phone
rm phone/is-running
record 0 "$app" -- true
said "$app was not running"
import_anew 2 --strict rec
said 'No process found'

fresh_phone
rm phone/bin/pidof
record 0 "$app" -- true
said "could not read the threads of $app"

fresh_phone
refuses 'com.example.absent is not installed' com.example.absent
refuses 'name the app'
refuses 'is not a package name' 'com.example;touch ran'
refuses 'is not a package name' $'com.example\ntouch'
refuses 'cannot name a scenario' --scenario ../up "$app"
refuses 'is one line' --layer $'a\nb' "$app"
refuses 'not both' --layer a --surface "$app"
refuses 'poll no frames' --once "$app"
refuses 'needs a command' --iterations 2 "$app"
refuses 'needs a value' "$app" --layer
refuses 'unknown option' --fast "$app"
refuses 'put -- before' "$app" true
refuses 'cannot find the command' "$app" -- ./absent
for number in 0 08 -1 1e3 99999999999999999999 ''; do
	refuses 'expected a whole number' --iterations "$number" "$app" -- true
done
sed -i 's/\[34\]/[23]/' phone/properties
refuses 'Android 7 or later' "$app"
same 'names that ran as commands' "$(find . -name ran)" ''
