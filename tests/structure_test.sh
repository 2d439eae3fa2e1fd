#!/bin/sh
# Includes point one way (docs/architecture.md), SQL stays in the store, reports never reach it,
# and nothing is exported in vain.
set -eu
cd "$SOURCE_ROOT"
status=0

# usage: refuse REASON LINES
refuse() {
	[ -n "$2" ] || return 0
	printf '%s\n^ %s\n' "$2" "$1"
	status=1
}

# usage: search PATTERN FOLDER...
search() {
	grep -rnE --include='*.[ch]' "$@" || [ $? = 1 ]
}

# A line "FILE HEADER" for each include of the project's own. Headers are named from the top of the project.
includes=$(search '^#[[:space:]]*include[[:space:]]*("|<(analyzer|importers|reports|cli|tests)/)' \
	analyzer importers reports cli | sed -E 's/:[^"<]*["<]([^">]*).*/ \1/')
echo "$includes" | grep -q '^cli/main.c cli/' || { echo 'the includes were not understood' && exit 1; }
refuse 'name a header by its path from the top' "$(echo "$includes" | grep -E ' (.*/)?\.\.?/')"

# usage: allow FOLDER PATTERN. The folder may include itself, and the folders that match.
allow() {
	refuse "$1/ may include only $2" "$(echo "$includes" | grep -E "^$1/" | grep -vE " ($1|$2)/")"
}

pure='analyzer/(base|model|rules)'
allow analyzer/base analyzer/base
allow analyzer/model "$pure"
allow analyzer/rules "$pure"
allow analyzer/store "$pure"
allow analyzer/ingest "$pure|analyzer/store"
allow analyzer/results "$pure|analyzer/store"
allow importers "$pure|proto"
allow reports "$pure|analyzer/results|proto"
allow cli 'analyzer|importers|reports'
refuse 'put each file in a folder with one job' "$(find analyzer reports -name '*.[ch]' |
	grep -vE '^(analyzer/(base|model|store|ingest)|(analyzer/(rules|results)|reports)/[^/]+)/')"
refuse 'only reports/, and what is stored for it, may use series/' "$(echo "$includes" | grep ' analyzer/results/series/' |
	grep -vE '^(reports|analyzer/results/(series|stored))/')"
refuse 'reports/ computes no statistics' "$(echo "$includes" | grep '^reports/.* analyzer/rules/stats/')"
refuse 'the analyzer neither draws nor opens archives' "$(search '^#include <(cairo|pango|png|archive)' analyzer)"
refuse 'SQL stays in the store' "$(search '^#include [<"](sqlite3|analyzer/store/sql\.h)' \
	analyzer importers reports cli | grep -v '^analyzer/store/')"
# The headers of results bring in the store's, so includes alone cannot show this.
refuse 'reports/ gets its data from results, never from the store' \
	"$(search '(->|\.|struct )store([^[:alnum:]_]|$)|(^|[^[:alnum:]_])store_[a-z_]+\(' reports)"

# Prints the members of the cycles among pairs of names. tsort names them on stderr, and on macOS still exits 0.
cycles() {
	{ tsort >/dev/null; } 2>&1
}

# The model and the rules are one layer, since frames and their kinds refer to each other.
refuse 'these folders include each other' "$(echo "$includes" |
	sed -E 's#/[^/ ]*( |$)#\1#g; s#analyzer/(model|rules)[^ ]*#analyzer/model+rules#g' | cycles)"
refuse 'these files include each other, with x.c and x.h taken as one' \
	"$(echo "$includes" | grep -E '^(analyzer/(results|rules/cpu)|reports)/' | sed -E 's/\.[ch]( |$)/\1/g' | cycles)"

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
