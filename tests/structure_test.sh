#!/bin/sh
# Includes point one way (docs/architecture.md), SQL stays in the store, and nothing is exported in vain.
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
	analyzer/kinds analyzer/compare analyzer/rules
forbid 'analyzer/(ingest|results)/' analyzer/store

# The global functions and tables that no other object of the product needs. macOS puts an underscore before each.
unneeded=$(
	cd "$(dirname "$(command -v gfxreport)")"
	nm -gP libanalyzer.a libimporters.a libreports.a libcommands.a gfxreport.p/*.o packaging/describe.p/*.o | awk '
		{ sub(/^_/, "", $1) }
		$2 == "U" { needed[$1] }
		$2 ~ /^[BDRST]$/ && $1 ~ /^[a-z][a-z0-9_]*$/ { defined[$1] }
		END { for (name in defined) if (!(name in needed)) print name }' | sort
)
echo "$unneeded" | grep -qx main || { echo 'the output of nm was not understood' && exit 1; }
# Once such a name is static, the compiler says whether it is used at all.
for name in $unneeded; do
	grep -rqw --include='*.[ch]' "$name" tests && continue
	echo "$name is used by no other file and no test: make it static, or delete it"
	status=1
done
exit "$status"
