#!/usr/bin/env bash
# Finding and polling a SurfaceView, and names that must stay text.
# shellcheck source=tests/recorder/common.sh
source "$SOURCE_ROOT/tests/recorder/common.sh"
view=$app/$app.Main

# usage: finds LAYER LISTED_LINE...
finds() {
	fresh_phone
	echo "$1" >phone/drawing-layer
	printf '%s\n' "${@:2}" >phone/layers
	record 0 --surface "$app" -- true
	[[ -s rec/default/1/latency.txt ]] || fail "did not poll $1"
}

finds "SurfaceView - $view" "$view" "SurfaceView - $view" StatusBar
finds "SurfaceView - $view#0" "Background for -SurfaceView - $view#1" "SurfaceView - $view#0" \
	"SurfaceView - ${app}2/Main#5"
finds "SurfaceView[$view](BLAST)#92" "SurfaceView[$view](BLAST)#9" "SurfaceView[$view](BLAST)#92" \
	"SurfaceView[$view]#93" "Background for SurfaceView[$view]#94" "SurfaceView[$view](BLAST)#10"
finds "1a2b3c4 SurfaceView[$view](BLAST)#71" "RequestedLayerState{1a2b3c4 SurfaceView[$view]#70 parentId=69 z=-2}" \
	"RequestedLayerState{1a2b3c4 SurfaceView[$view](BLAST)#71 parentId=70}" 'RequestedLayerState{Display 0#2}'
finds "SurfaceView[$view](BLAST)#71" "RequestedLayerState{SurfaceView[$view](BLAST)#71}"
import_anew 0 --strict rec
same 'polled frames' "$(sql "SELECT package, count(*) FROM frames WHERE source = 'sf-latency'")" \
	"$app|$(($(wc -l <phone/layer-polls) * 10))"

fresh_phone
record 0 --surface "$app" -- true
said "found no SurfaceView of $app"

# The command starts the app, and then restarts it.
fresh_phone
# shellcheck disable=SC2016
record 0 --surface "$app" -- timeout 60 sh -c 'for layer; do
	echo "$layer" | tee phone/layers >phone/drawing-layer
	until grep -qFx "$layer" phone/layer-polls; do sleep 0.02; done
done' sh "SurfaceView[$view](BLAST)#5" "SurfaceView[$view](BLAST)#8"
import_anew 0 --strict rec

text="* \$(touch ran) \`touch ran\` '; \"a[\$(touch ran)]\" \\n %s"
finds "SurfaceView[$app/$text]#3" "SurfaceView[$app/$text]#3" "SurfaceView[$app/x]#a[\$(touch ran)]"
fresh_phone
echo " $text" >phone/drawing-layer
run 0 gfxreport-record --output "-$text" --scenario "$text" --layer " $text" "$app" -- true
import_anew 0 --strict "./-$text"
same scenario "$(sql "SELECT DISTINCT scenario FROM frames WHERE source = 'sf-latency'")" "$text"
same 'names that ran as commands' "$(find . -name ran)" ''
