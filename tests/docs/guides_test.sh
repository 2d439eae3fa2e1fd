#!/usr/bin/env bash
# The commands that the guides give for a phone, run as they are printed against the recorder's stand-in.
# commands_test.sh runs their console blocks. Only the YAML for CI is not run.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"

# Saves each sh or ini block of a guide under the name in its first line's comment, or else as 1.sh, 2.sh and so on.
save_blocks() {
	rm -f [0-9].sh
	sed "s/com\.example\.app/$app/" "$SOURCE_ROOT/docs/guides/$1" | awk '
		/^```(sh|ini)$/ { getline; file = /^# / ? $2 : ++unnamed ".sh" }
		/^```/ { file = "" }
		file { print > file }'
}

shows() {
	grep -qF -- "$1" "${2:-out}" || fail "expected in ${2:-the output}: $1"
}

# The reader's test: it starts the app, whose frames are as slow as the installed APK says.
cat >test.sh <<'END'
#!/bin/bash
touch phone/is-running
installed=$(<phone/installed)
exec use-app --instantly --slowdown "${installed##*=}"
END
chmod +x test.sh
echo "package=$app version=1 key=release slowdown=1" >main.apk
echo "package=$app version=2 key=release slowdown=1.4" | tee change.apk >nightly.apk
fresh_phone
cp change.apk phone/installed

save_blocks jank.md
same 'blocks of the jank guide' "$(echo [0-9].sh)" '1.sh 2.sh 3.sh 4.sh'
run 0 sh -e 1.sh
./test.sh
run 0 sh -e 2.sh
shows ' of 300 frames'
run 0 sh -e 3.sh
shows '5 iterations'
run 0 sh -e 4.sh
same 'traces' "$(find traced -name '*.perfetto-trace' | wc -l)" 5

save_blocks bugreport.md
same 'blocks of the bugreport guide' "$(echo [0-9].sh)" '1.sh 2.sh'
sed "s/com\.example\.tide/$app/g" "$SOURCE_ROOT/samples/bugreport/bugreport.txt" >phone/bugreport.txt
run 0 sh -e 1.sh
shows 'Store.count'
run 0 sh -e 2.sh
shows 'Store.count' ticket.md
shows 'Store.count' triage/report.html

save_blocks gate-and-watch.md
same 'scripts' "$(echo ./*.sh)" './gate.sh ./morning.sh ./night.sh ./test.sh'
run 1 sh gate.sh
shows '| feed | **REGRESSED' results/summary.md
shows '| search | **REGRESSED' results/summary.md
ANDROID_SERIAL=absent run 3 sh gate.sh
[[ ! -e results ]] || fail 'the last verdict outlived a gate without a phone'

export NIGHT=night-1 COMMIT=4f2a9c1
for device in first second; do
	rm -rf "$NIGHT"
	DEVICE=$device run 0 sh night.sh
done
run 3 sh morning.sh # one night is too little history
shows 'night-1' morning/history.html
same 'the merged night' "$(sqlite3 lab.db 'SELECT run, count(DISTINCT device), count(DISTINCT scenario) FROM summaries')" 'night-1|2|2'
