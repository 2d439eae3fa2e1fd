#!/bin/bash
# A placeholder is no app's name, and --package claims none of the system's layers, in an old database either.
# shellcheck source=tests/figures/common.sh
source "$SOURCE_ROOT/tests/figures/common.sh"
game=com.example.game

# usage: frames_of_game COUNT REPORT_ARGUMENT...
frames_of_game() {
	expect 0 report "${@:2}" --format json
	holds "[.apps[] | select(.package == \"$game\") | .total_frames] | add == $1"
}

for names in zygote64 zygote usap32 '<pre-initialized>' /system/bin/app_process64 "zygote64,$game" "$game:ui,usap64"; do
	make_capture named trace 50x16.667 smooth "$names"
	frames_of_game 50 named
done
printf '** Graphics info for pid 1 [<pre-initialized>] **\nTotal frames rendered: 9\nJanky frames: 1 (11.11%%)\n' >early.txt
frames_of_game 9 early.txt --package $game

make_capture in/trace trace 50x16.667 smooth zygote64 StatusBar "Splash Screen $game" PopupWindow:1f
frames_of_game 100 in/trace --package $game
make_capture in/timestats timestats 1 60 'SurfaceView[Game](BLAST)#1' "$game#2" VRI-StatusBar#3 none VendorOverlay#4 \
	"${game}pad#5" "VRI-Splash Screen $game#6"
frames_of_game 400 in/timestats --package $game

# This puts back the names that the first release stored.
expect 0 import in --package $game
sqlite3 gfxreport.db "UPDATE track_records SET package = '$game' WHERE package IS NULL;
	UPDATE track_records SET package = 'zygote64', process = 'zygote64' WHERE pid = 100;
	UPDATE summary_records SET package = '$game'; DELETE FROM meta WHERE key LIKE 'version of %'"
frames_of_game 500
expect 0 import gfxreport.db --db merged.db
frames_of_game 500 --db merged.db
expect 0 query --format json "SELECT count(*) AS n FROM frames WHERE package = '$game'"
holds '.[0].n == 100'

# A renamed track is found again by a later trace of the same frames, whether or not that name had a track already.
make_capture first/trace trace 50x16.667 smooth zygote64
make_capture longer/trace trace 80x16.667 smooth zygote64
as_released() {
	sqlite3 old.db "UPDATE track_records SET package = 'zygote64', process = 'zygote64', identity = 7 WHERE id = 1;
		DELETE FROM meta WHERE key LIKE 'version of %'"
}
expect 0 import first --run r --db old.db
as_released
expect 0 import longer --run r --db old.db
frames_of_game 80 --db old.db
rm old.db
expect 0 import first --run r --db old.db
sqlite3 old.db 'UPDATE track_records SET identity = 7'
expect 0 import longer --run r --db old.db
as_released
frames_of_game 80 --db old.db

# usage: benchmark MODEL TEST SECONDS_OF_COOLING
benchmark() {
	jq -n --arg model "$1" --arg name "$2" --argjson slept "$3" '{context: {build: {model: $model}}, benchmarks: [{name: $name,
		thermalThrottleSleepSeconds: $slept, metrics: {timeToInitialDisplayMs: {runs: [300, 301, 302]}}}]}' >"phones/$1-$2.json"
}
# Phones are only said to be mixed where an entry pools them.
mkdir phones
benchmark A feed 0
benchmark B login 90
expect 0 import phones --db phones.db
never_says 'taken for one device'
expect 0 report --db phones.db --format json
holds '[.apps[] | [.cautions[].key]] == [[], ["hot-device"]]'
echo 'timeToInitialDisplayMs = 400' >start.ini
expect 0 check --db phones.db --budget start.ini
says 'the test login waited for it to cool'
benchmark B feed 0
expect 0 import phones --db phones.db
says 'taken for one device'
expect 0 report --db phones.db --format json
holds '[.apps[] | any(.cautions[]; .key == "mixed-devices")] == [true, false]'
