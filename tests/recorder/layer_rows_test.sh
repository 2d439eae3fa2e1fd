#!/usr/bin/env bash
# An iteration has all of a layer's frames and no earlier ones, however the phone keeps them.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"
layer="SurfaceView[$app/$app.Main](BLAST)#9"

for tracker in ring display; do
	for options in --surface "--layer=$layer"; do
		phone_with_layers "$layer"
		echo $tracker >phone/tracker
		draw --earlier 200 "$layer"
		record 0 --iterations 3 "$options" "$app" -- draw 110 "$layer"
		never_says warning
		import_anew 0 --strict rec
		same "frames from $tracker with $options" "$(layer_frames)" '1|109|8333333 2|109|8333333 3|109|8333333'
		same files "$(cd rec/default/1 && echo *)" 'cpu.txt gfx.txt latency.txt'
		run 0 gfxreport report rec --source sf-latency --format json
		same 'rate and gaps' "$(jq -r '.apps[] | "\(.metrics.active_fps | round) \(.rows.unfinished_rows)"' out)" '120 0'
		same cautions "$(cautions rec)" '[]'
		run 0 gfxreport report rec
		! grep 'gfxreport-record' out || fail 'the report asks for the capture that it has'
	done
done

# A game whose rate halves fails the gate, and the same game passes it.
# usage: record_game FOLDER FRAMES OTHER_LAYER...
record_game() {
	phone_with_layers "$layer"
	echo display >phone/tracker
	record 0 --once --surface --iterations 3 "$app" -- draw "$2" "$layer" "${@:3}"
	mv rec "$1"
}
record_game before 110
record_game same 112
record_game slower 110 'StatusBar#1'
run 0 gfxreport batch same --baseline before -o results
same "the gate's source and cautions" "$(jq -r '.subjects[] | .source, .cautions[].key' results/compare.json)" sf-latency
run 1 gfxreport batch slower --baseline before -o results

# Another tool has cleared the layer, so that later polls show rows which the first did not.
phone_with_layers "$layer"
echo display >phone/tracker
draw --earlier 200 "$layer"
adb shell dumpsys SurfaceFlinger --latency-clear
record 0 --surface "$app" -- draw 120 "$layer"
import_anew 0 --strict rec
same 'frames after a clear' "$(layer_frames)" '1|119|8333333'

# The layer is another process's, and gfxinfo gives no time.
phone_with_layers 'Wallpaper#3'
draw --earlier 200 'Wallpaper#3'
rm phone/is-running
record 0 --layer 'Wallpaper#3' "$app" -- draw 20 'Wallpaper#3'
import_anew 0 rec
same 'frames without a clock' "$(layer_frames)" '1|19|8333333'

phone_with_layers "$layer"
record 0 --surface --frame-interval 600 "$app" -- true
said '533 ms at 120 Hz'
