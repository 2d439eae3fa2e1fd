# shellcheck shell=bash
# Draw the manual's charts in docs/images/ again, from samples/ and a synthetic CPU capture
need_packages libcmocka-dev
build gfxreport tests/cpu-synth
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
