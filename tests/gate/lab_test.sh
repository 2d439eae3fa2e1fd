#!/bin/bash
# compare in a lab: warm-ups, slow iterations, several devices and unlike sides.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

startup before.json '450, 305, 298, 302, 301, 300, 299, 303, 304, 297'
startup after.json '500, 335, 328, 332, 331, 330, 329, 333, 334, 327'
expect 1 compare before.json after.json
says 'Set aside as a warm-up'
says 'is 450.0 and 500.0 ms there, against 301.0 and 331.0 ms in the rest'
expect 1 compare before.json after.json --format json
holds '.comparisons[0] | (.baseline_values | length) == 10 and .set_aside.candidate == [{index: 0, reason: "warm-up"}]'
holds '.comparisons[0] | .change < 10 and .set_aside.change_with_all > 10 and (.borrows_variance | not)'
holds '.across_devices == []'

# Each run of a pooled side has its own warm-up.
expect 0 import before.json --run main-1
startup again.json '455, 306, 297, 302, 300'
expect 0 import again.json --run main-2
expect 1 compare 'main-*' after.json --format json
holds '[.comparisons[0].set_aside.baseline[].index] == [0, 10]'

startup steady.json '300, 305, 298, 302, 301'
startup fitful.json '300, 305, 600, 302, 301'
expect 0 compare steady.json fitful.json
says 'is far worse now and then'
says 'is 600.0 ms there'
expect 0 compare steady.json fitful.json --format json
holds '.rerun[0].reason == "suspect" and .comparisons[0].slow_at_times'
expect 0 compare fitful.json steady.json --format json
holds '.rerun == [] and .comparisons[0].verdict == "same" and any(.subjects[0].cautions[]; .key == "outlier")'

mkdir old new
for device in a b c; do
	startup old/$device.json "300, 32$((++seed)), 280, 310, 290"
	startup new/$device.json "324, 34$((seed + 5)), 302, 335, 313"
done
expect 0 compare old new --layout '{device}' --device a
expect 1 compare old new --layout '{device}'
says 'Over all devices of this scenario'
expect 1 compare old new --layout '{device}' --format json
holds '.across_devices[0] | .devices == ["a", "b", "c"] and .verdict == "regressed" and .adjusted_p < 0.05'
holds '[.comparisons[] | select(.gated)] | length == 3 and all(.rests_on_all_devices and .borrows_variance)'

capture sixty/feed 3 --summary-only --frames 400
capture ninety/feed 3 --summary-only --frames 600 --slowdown 1.5
capture longer/feed 3 --summary-only --frames 480 --slowdown 1.5
expect 1 compare sixty ninety
[[ $(head -3 out) == *'The refresh rate or the test may differ'* ]] || fail 'the frame counts do not lead'
expect 1 compare sixty longer --format json
holds 'all(.cautions[]; .key != "unlike-frames") and any(.subjects[0].cautions[]; .key == "uneven-frames")'
