#!/usr/bin/env bash
# Each query of docs/sql.md returns rows, and the same number of them through gfxreport and through sqlite3.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"
gfxreport import "$SOURCE_ROOT/samples" 2>/dev/null
gfxreport import "$SOURCE_ROOT/samples/field" 2>/dev/null
gfxreport import "$SOURCE_ROOT/samples/traces/before" 2>/dev/null
awk '/^```sql/ { file = "query-" ++n ".sql"; next } /^```/ { file = "" } file { print > file }' "$SOURCE_ROOT/docs/sql.md"
for query in query-*.sql; do
	ours=$(gfxreport query --format json "$(cat "$query")" | jq length)
	stock=$(sqlite3 gfxreport.db "$(cat "$query")" | wc -l)
	echo "$query: $ours and $stock rows"
	[ "$ours" -gt 0 ] && [ "$ours" -eq "$stock" ] || exit 1
done
