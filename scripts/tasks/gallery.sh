# shellcheck shell=bash
# Draw the manual's charts in docs/images/ again from samples/
build gfxreport
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p docs/images

# usage: picture CHART FOLDER [OPTION...]
picture() {
	local paths
	paths=$(build/gfxreport render "samples/$2" --chart "$1" -o "$work" "${@:3}")
	cp "${paths%%$'\n'*}" "docs/images/$1.png"
	echo "docs/images/$1.png"
}

for chart in histogram gpu stages causes; do
	picture "$chart" build-412
done
picture timeline build-412 --iteration 1 --iteration 2
picture percentiles . --package com.example.tide --scenario feed
picture apps field
picture days field --package com.example.courier
