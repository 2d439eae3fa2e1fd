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
