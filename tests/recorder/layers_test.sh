#!/usr/bin/env bash
# Finding the layer that draws, and names that must stay text.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"
view=$app/$app.Main
surface="SurfaceView[$view](BLAST)"

# usage: finds LAYER LISTED_LINE...
finds() {
	phone_with_layers "${@:2}"
	record 0 --surface "$app" -- draw 20 "$1"
	same 'recorded layers' "$(recorded_layers)" "$1"
}

recorded_layers() {
	sed -n 's/^# //p' rec/default/1/latency.txt | paste -sd ,
}

finds "SurfaceView - $view" "$view" "SurfaceView - $view" StatusBar
finds "SurfaceView - $view#0" "Background for -SurfaceView - $view#1" "SurfaceView - $view#0" \
	"SurfaceView - ${app}2/Main#5"
finds "$surface#92" "$surface#9" "$surface#92" "SurfaceView[$view]#93" "Background for SurfaceView[$view]#94" "$surface#10"
never_says warning
finds "1a2b3c4 $surface#71" "RequestedLayerState{1a2b3c4 SurfaceView[$view]#70 parentId=69 z=-2}" \
	"RequestedLayerState{1a2b3c4 $surface#71 parentId=70}" 'RequestedLayerState{Display 0#2}'
finds "$surface#71" "RequestedLayerState{$surface#71}"
import_anew 0 --strict rec
same 'polled frames' "$(sql "SELECT package, count(*) FROM frames WHERE source = 'sf-latency'")" "$app|20"

# The likeliest layer never draws, and another does.
finds "$surface#9" "$surface#9" "$surface#92"
said "warning: $surface#92 drew nothing"
for window in "$view#7" "VRI-$view#7" "5e1f0aa $view#7"; do
	finds "$window" "$surface#9" "$window" "ActivityRecord{5e1f0aa u0 $view t4}#5"
	said "warning: $surface#9 drew nothing"
	said "recorded the window $window"
done
! grep ActivityRecord phone/layer-polls || fail 'polled a layer that is no window'

for tracker in ring display; do
	# No layer draws during the iteration, though one did before it.
	phone_with_layers "$surface#9"
	echo $tracker >phone/tracker
	draw --earlier 50 "$surface#9"
	record 0 --surface "$app" -- true
	said "warning: $surface#9 drew nothing"
	import_anew 0 rec
	said 'no frames'
	same 'frames of a still layer' "$(layer_frames)" ''

	# A loading screen on the window comes before the game, and a menu after it.
	phone_with_layers "$view#7" "$surface#9"
	echo $tracker >phone/tracker
	# shellcheck disable=SC2016
	record 0 --surface "$app" -- sh -c 'draw 30 "$1" && draw 120 "$2" && draw 30 "$1"' sh "$view#7" "$surface#9"
	never_says warning
	import_anew 0 --strict rec
	same "the game's frames" "$(layer_frames)" '1|119|8333333'
done

# The window goes on drawing when the SurfaceView starts.
phone_with_layers "$view#7" "$surface#9"
# shellcheck disable=SC2016
record 0 --surface "$app" -- sh -c 'draw 30 "$1" && draw 150 "$2" "$1"' sh "$view#7" "$surface#9"
import_anew 0 --strict rec
same 'frames beside a busy window' "$(layer_frames)" '1|149|16666666'

# The game stalls while the window draws. A SurfaceView that only blanks itself is not the game.
phone_with_layers "$view#7" "$surface#9"
# shellcheck disable=SC2016
record 0 --surface "$app" -- sh -c 'draw 30 "$2" && draw 60 "$1" && draw 150 "$2" "$1"' sh "$view#7" "$surface#9"
import_anew 0 --strict rec
same 'frames around a stall' "$(layer_frames | cut -d '|' -f 2)" 179
phone_with_layers "$view#7" "$surface#9"
# shellcheck disable=SC2016
record 0 --surface "$app" -- sh -c 'draw 2 "$2" && draw 60 "$1"' sh "$view#7" "$surface#9"
same 'recorded layers' "$(recorded_layers)" "$view#7"
said "left out $surface#9"

# Two SurfaceViews at once are never mixed.
phone_with_layers "$surface#8" "$surface#9"
record 0 --surface "$app" -- draw 90 "$surface#9" "$surface#8"
import_anew 0 --strict rec
same 'frames of one of two layers' "$(layer_frames)" '1|89|16666666'

# The command starts the app, and then restarts it.
fresh_phone
# shellcheck disable=SC2016
record 0 --surface "$app" -- sh -c 'for layer; do echo "$layer" >phone/layers && draw 30 "$layer"; done' sh \
	"$surface#5" "$surface#8"
same 'layers of both processes' "$(recorded_layers)" "$surface#5,$surface#8"
import_anew 0 --strict rec
same 'frames of both processes' "$(layer_frames)" '1|58|8333333'

# A named layer is never replaced.
phone_with_layers "$surface#8" "$surface#9"
record 0 --layer "$surface#9" "$app" -- draw 20 "$surface#8"
said "warning: $surface#9 drew nothing"
said "$surface#8 did draw"
import_anew 0 rec
same 'frames of another layer' "$(layer_frames)" ''

fresh_phone
record 0 --surface "$app" -- true
said "found no layer of $app"
never_says QPR2

for options in --surface "--layer=$surface#9"; do
	phone_with_layers "$surface#9"
	echo none >phone/tracker
	record 0 "$options" "$app" -- true
	said 'Android 14 from QPR2'
	said --timestats
done

text="* \$(touch ran) \`touch ran\` '; \"a[\$(touch ran)]\" \\n %s"
finds "SurfaceView[$app/$text]#3" "SurfaceView[$app/$text]#3" "SurfaceView[$app/x]#a[\$(touch ran)]"
phone_with_layers " $text"
run 0 gfxreport-record --output "-$text" --scenario "$text" --layer " $text" "$app" -- draw 20 " $text"
import_anew 0 --strict "./-$text"
same scenario "$(sql "SELECT DISTINCT scenario FROM frames WHERE source = 'sf-latency'")" "$text"
same 'names that ran as commands' "$(find . -name ran)" ''
