#!/bin/bash
# An option means the same, and is refused the same way, in every command that has it.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

capture run/feed 2
expect 0 import run
echo 'janky_pct = 100' >budget.ini
for command in report render trend 'check --budget budget.ini' 'compare run=run run=run' 'batch run'; do
	read -ra words <<<"$command"
	expect 2 "${words[@]}" --source gfx
	says "'gfx' is not a source; expected one of: gfxinfo"
done

for command in 'import run --jobs' 'import run --cores' 'forget --keep' 'compare run=run run=run --min-frames' \
	'replay --dequeue-forgiveness-ns'; do
	read -ra words <<<"$command"
	expect 2 "${words[@]}" 1.5
	says "${words[-1]} is '1.5'; expected a whole number from"
done

expect 0 report --by scenario,iteration --format json
mv out with-commas
expect 0 report --by scenario --by iteration --format json
cmp out with-commas

expect 2 export --frames rows.csv --summaries ./rows.csv
says 'named twice'
