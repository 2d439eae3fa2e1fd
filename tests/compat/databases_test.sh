#!/usr/bin/env bash
# Each format-N/ holds a database that a release wrote, as SQL text, and what that release reported of it. Today's
# gfxreport must give every one of those values, before and after it has written to the database.
# The only exceptions are the wrong values that corrections.jq lists.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"
# shellcheck source=tests/compat/results.sh
source "$SOURCE_ROOT/tests/compat/results.sh"

expect_results() {
	results >now.json
	jq -f "$SOURCE_ROOT/tests/compat/corrections.jq" "$1" >expected.json
	# Keys may have been added since, unknown values worked out, and messages reworded.
	jq -e --slurpfile now now.json '
		. as $old | [paths(type | IN("number", "string", "boolean")) | select(.[-1] | IN("message", "reason") | not)]
		| length > 1000 and all(. as $path | ($old | getpath($path)) == ($now[0] | getpath($path))
			or error("differs at \($path)"))' expected.json >/dev/null
}

for folder in "$SOURCE_ROOT"/tests/compat/format-*/; do
	rm -f gfxreport.db
	sqlite3 gfxreport.db <"$folder/database.sql"
	before=$(cksum <gfxreport.db)
	expect_results "$folder/results.json"
	[[ $(cksum <gfxreport.db) == "$before" ]]

	gfxreport import "$SOURCE_ROOT/samples/build-411" 2>/dev/null
	gfxreport forget build-411 2>/dev/null
	expect_results "$folder/results.json"

	mv gfxreport.db old.db
	gfxreport import old.db 2>/dev/null
	expect_results "$folder/results.json"
done

newest=$(gfxreport query --format json 'PRAGMA user_version' | jq '.[0].user_version')
[[ -d $SOURCE_ROOT/tests/compat/format-$newest ]] || {
	echo "Format $newest has no saved database; run tests/compat/save-format.sh."
	exit 1
}
