# shellcheck shell=bash
# Draw the manual's charts in docs/images/ again, from samples/ and synthetic CPU captures and traces
need_packages libcmocka-dev python3
need_browser
build gfxreport tests/cpu-synth tests/trace-synth
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p docs/images

# usage: picture CHART FOLDER [OPTION...]
picture() {
	local paths
	paths=$(build/gfxreport render "$2" --chart "$1" -o "$work" "${@:3}")
	cp "${paths%%$'\n'*}" "docs/images/$1.png"
	echo "docs/images/$1.png"
}

for chart in histogram gpu stages causes; do
	picture "$chart" samples/build-412
done
picture timeline samples/build-412 --iteration 1 --iteration 2
picture percentiles samples --package com.example.tide --scenario feed
picture apps samples/field
picture days samples/field --package com.example.courier

build/tests/cpu-synth --cause hog -o "$work/busy-phone"
for chart in frames-cpu cores threads; do
	picture "$chart" "$work/busy-phone"
done
build/tests/cpu-synth --cause frequency -o "$work/slow-phone"
picture frequency "$work/slow-phone"

mkdir "$work/scroll"
build/tests/trace-synth --plant binding --queued-frames 1 >"$work/scroll/1.perfetto-trace"
build/tests/trace-synth --plant upload --plant-rate 0.04 --seed 2 --start-ns 6000000000000 >"$work/scroll/2.perfetto-trace"
for chart in why anatomy; do
	picture "$chart" "$work/scroll"
done

build/gfxreport batch samples/build-412 --baseline samples/build-411 -o "$work/gate" >/dev/null || (($? == 1))
node tests/browser/picture.js "$work/gate/report.html#frame=208" docs/images/report-page.png 1355
echo docs/images/report-page.png

python3 tests/synth/lab.py "$work/lab"
build/gfxreport trend "$work"/lab/* --html -o "$work" --commit-url 'https://git.example.com/tide/commit/{commit}' >/dev/null
node tests/browser/picture.js "$work/history.html" docs/images/history-page.png 1320
node tests/browser/picture.js "$work/history.html#app=com.example.tide&scenario=map&device=entry-phone&source=gfxinfo&run=night-46" \
	docs/images/history-series.png 760
printf '%s\n' docs/images/history-{page,series}.png
