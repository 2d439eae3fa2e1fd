#!/bin/sh
# Includes point one way (docs/architecture.md), and SQL stays in the store.
set -eu
cd "$SOURCE_ROOT"
status=0

# usage: forbid PATTERN FOLDER...
forbid() {
	pattern=$1
	shift
	if grep -rnE --include='*.[ch]' "^#include [\"<]($pattern)" "$@"; then
		echo "the lines above may not include $pattern"
		status=1
	fi
}

forbid 'cli/|importers/|reports/|proto/|tests/|cairo|pango|archive' analyzer
forbid 'cli/|reports/|tests/|analyzer/(store|ingest|results)/' importers
forbid 'cli/|importers/|tests/' reports
forbid 'tests/' cli
forbid 'sqlite3|analyzer/store/sql\.h' importers reports cli
forbid 'sqlite3|analyzer/store/sql\.h' analyzer --exclude-dir=store
# The rules do no I/O.
forbid 'analyzer/(store|ingest|results)/' analyzer/base analyzer/jank analyzer/reconcile analyzer/metrics analyzer/cpu \
	analyzer/kinds analyzer/compare
forbid 'analyzer/(ingest|results)/' analyzer/store
exit "$status"
