#!/usr/bin/env bash
# Two builds are installed in turn, and no gate passes a recording of them that did not finish.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"

echo "package=$app version=1 key=release slowdown=1" >old.apk
echo "package=$app version=2 key=release slowdown=1.4" >'-new build.apk'
echo "package=$app version=1 key=release flag=DEBUGGABLE slowdown=1" >debug.apk
echo 'package=com.example.other version=1 key=release' >other.apk
echo 'a page that says 404' >broken.apk

# The user's test: it starts the app, whose frames are as slow as the installed APK says.
cat >test.sh <<'END'
#!/bin/bash
touch phone/is-running
installed=$(<phone/installed)
echo "$GFXREPORT_ITERATION${GFXREPORT_BUILD:+:$GFXREPORT_BUILD}:${installed##*=}" >>phone/tested
exec use-app --instantly --slowdown "${installed##*=}"
END
chmod +x test.sh

# usage: record_builds STATUS CANDIDATE ARGUMENT...
record_builds() {
	run "$1" gfxreport-record -o rec --once --no-events --baseline old.apk --candidate "${@:2}"
}

gate() {
	run "$1" gfxreport batch rec/candidate --baseline rec/baseline -o results "${@:2}"
}

# The app is not on the phone yet, and the candidate is a later version.
fresh_phone
rm phone/installed
record_builds 0 '-new build.apk' --uninstall --warm-up 1 --iterations 3 "$app" -- ./test.sh
never_says warning
same order "$(xargs <phone/tested)" \
	'0:candidate:1.4 0:baseline:1 1:baseline:1 1:candidate:1.4 2:candidate:1.4 2:baseline:1 3:baseline:1 3:candidate:1.4'
same folders "$(cd rec && echo */*/*)" "$(echo {baseline,candidate}/default/{1,2,3})"
gate 1
run 0 gfxreport batch rec/baseline --baseline rec/candidate -o results
record_builds 2 old.apk "$app" -- ./test.sh
said 'rec/baseline/default exists'

# From here the folder has a whole scenario that passes, which must not hide another that did not finish.
mv rec/baseline slower && mv rec/candidate rec/baseline && mv slower rec/candidate
echo 'janky_pct = 100' >budget.ini

# usage: fails STATUS MESSAGE CANDIDATE ARGUMENT...
fails() {
	record_builds "$1" "$3" --scenario login "${@:4}"
	said "$2"
	gate 3
	grep -q login results/summary.txt || fail "the gate does not name the scenario: $(<results/summary.txt)"
}

touch phone/app-data
fails 2 'baseline: adb could not install the app: Android puts no older version' old.apk "$app" -- ./test.sh
[[ -e phone/app-data ]] || fail "the app's data was removed unasked"
run 3 gfxreport batch rec/candidate --budget budget.ini -o results
rm phone/installed
fails 2 "other.apk was installed, but it is not an APK of $app" other.apk "$app" -- ./test.sh
touch phone/old-adb
fails 2 INSTALL_PARSE_FAILED_NOT_APK broken.apk "$app" -- ./test.sh
# shellcheck disable=SC2016
fails 1 'iteration 1 of 1, candidate: the command failed' debug.apk "$app" -- sh -c './test.sh; [ $GFXREPORT_BUILD = baseline ]'
# shellcheck disable=SC2016
fails 130 interrupted debug.apk "$app" -- sh -c 'kill -TERM $PPID'
fails 2 'cannot reach the phone' debug.apk -s absent "$app" -- ./test.sh

# Another attempt replaces those. Each side has its own build's facts, and its events.
run 0 gfxreport-record -o rec --once --scenario login --baseline old.apk --candidate debug.apk "$app" -- ./test.sh
same files "$(cd rec && echo */login*/*/*)" "$(echo {baseline,candidate}/login/1/{cpu,events,gfx}.txt)"
same 'debug builds' "$(grep -rl Debuggable rec)" rec/candidate/login/1/gfx.txt
import_anew 0 --strict rec/candidate

# One build can be warmed up too.
fresh_phone
cp old.apk phone/installed
record 0 --warm-up 2 "$app" -- ./test.sh
same rounds "$(xargs <phone/tested) $(cd rec && echo */*)" '0:1 0:1 1:1 default/1'

fresh_phone
refuses 'give both' --baseline old.apk "$app" -- true
refuses 'cannot read the file ./absent.apk' --baseline old.apk --candidate absent.apk "$app" -- true
refuses 'not named .apk' --baseline old.apk --candidate test.sh "$app" -- true
refuses 'need a command' --baseline old.apk --candidate old.apk "$app"
refuses 'needs a value' --baseline '' --candidate old.apk "$app" -- true
refuses '--uninstall needs' --uninstall "$app" -- true
refuses 'needs a command' --warm-up 1 "$app"
refuses 'from 0 to 100' --warm-up -1 "$app" -- true
