#!/usr/bin/env bash
# Ten times the data costs each query of docs/sql.md, and each public view, at most eleven times the work. Work is
# counted in the steps of SQLite's virtual machine, which do not depend on the computer's speed.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"
"$SOURCE_ROOT/tests/synth/make-mixture.sh" small.db 6
"$SOURCE_ROOT/tests/synth/make-mixture.sh" large.db 60

# usage: steps DATABASE SQL
steps() {
	sqlite3 -readonly -cmd '.stats vmstep' "$1" "$2" | sed -n 's/^VM-steps: //p'
}

# The ready queries, each on one line, and two of each view that the first table lists.
queries() {
	awk '/^```sql/ { inside = 1; next } inside && /^```/ { inside = 0; print "" } inside { printf "%s ", $0 }' "$1"
	# shellcheck disable=SC2016 # the backticks are Markdown's
	sed -n '/^## Views/,/^##/s/^| `\([a-z_]*\)` |.*/SELECT * FROM \1\nSELECT count(*) FROM \1/p' "$1"
}

status=0
queries "$SOURCE_ROOT/docs/sql.md" >queries.txt
grep -q 'FROM frames WHERE' queries.txt
grep -qx 'SELECT \* FROM frames' queries.txt
while IFS= read -r query; do
	small=$(steps small.db "$query")
	large=$(steps large.db "$query")
	first_row=$(sqlite3 -readonly small.db "SELECT * FROM ($query) LIMIT 1")
	if [[ -z $first_row || $first_row == 0 ]] || ((large > 11 * small)); then
		echo "$small steps, then $large; the first row is '$first_row': $query"
		status=1
	fi
done <queries.txt
exit "$status"
