#!/bin/bash
# compare on a synthetic fleet's graphicsstats, which a side reads one phone at a time.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

python3 -B "$SOURCE_ROOT/tests/synth/fleet.py" fleet --phones 4 --apps 3 --days 10
expect 0 import fleet --layout '*/{device}' --db one.db
expect 0 import fleet --layout '{run}/{device}' --db pulls.db

expect 1 compare version=1 version=2 --db one.db --format json
holds '[.subjects[] | select(.outcome == "failed") | .package] == [range(4) | "com.example.app0"]'
holds '(.subjects | length) == 12 and all(.subjects[]; .baseline_iterations + .candidate_iterations == 10)'
mv out versions.json

# Each pair has the frames, and each day the janky share, that a report of the whole fleet gives.
expect 0 report --db one.db --format json
for side in baseline:1 candidate:2; do
	entries=$(jq -c "[.apps[] | select(.version_code == ${side#*:})]" out)
	holds "[.subjects[] | [.device, .package, .${side%:*}_frames]] == ($entries | map([.device, .package, .total_frames]))" \
		versions.json
	holds "[.comparisons[] | select(.metric == \"janky_pct\") | .${side%:*}_values | map(. * 1000 | round)] ==
		($entries | map(.days | map(100000 * .janky_frames / .total_frames | round)))" versions.json
done

# Nothing depends on how the pulls are spread over runs, or on one being imported twice.
expect 0 import fleet/day-3 --run day-3-again --layout '{device}' --db pulls.db
expect 1 compare version=1 version=2 --db pulls.db --run '*' --format json
holds "del(.cautions) == $(jq -c 'del(.cautions)' versions.json)"

# Sides that hold all their entries at once give the same. So do the charts, which go back to phones that were closed.
expect 0 import fleet/day-[1-4] --run early --layout '{device}' --db halves.db
expect 0 import fleet/day-{7,8,9,10} --run late --layout '{device}' --db halves.db
expect 1 compare early late --db halves.db --format json --svg -o held
mv out held.json
expect 1 compare early late --db halves.db --format json --svg -o read --source graphicsstats
cmp out held.json
diff -r held read
[[ $(find read -name '*percentiles.svg' | wc -l) == 12 ]] || fail 'a pair lacks its curves'

# A glob of phones pools them.
expect 0 compare 'version=1,device=phone-[12]' 'version=2,device=phone-[34]' --db one.db --package '*1' --format json \
	--metric p50_ms --margin 90%
holds '(.subjects | length) == 1 and .subjects[0].baseline_iterations >= 8 and any(.cautions[]; .key == "pooled-devices")'

# A phone that only one side has stands in for another of its model, and for no other.
for phone in 1:A 2:B 3:B 4:C; do
	sed -i "1i ro.product.model=${phone#*:}" fleet/*/"phone-${phone%:*}.txt"
done
rm fleet/day-[1-4]/phone-[34].txt fleet/day-{7,8,9,10}/phone-[12].txt
expect 0 import fleet/day-{1,2,3,4,7,8,9,10} --run all --layout '{device}' --db models.db
expect 3 compare version=1 version=2 --db models.db --package '*1' --margin 90% --margin janky_pct=90 --format json
holds '[.subjects[] | [.device, .outcome]] == [["phone-1", "incomplete"], ["phone-2", "passed"]]'
holds '[.cautions[].message | select(contains("Only the candidate"))] | length == 1 and (.[0] | contains("phone-4"))'
