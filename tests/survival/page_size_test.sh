#!/usr/bin/env bash
# A database has small pages while it is small and large ones once it has grown, with the same content.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

mkdir small large
synth --pid 100 >small/gfx.txt
synth --pid 200 --frames 70000 >large/gfx.txt

import_anew 0 small
same 'the pages of a new database' "$(sql 'PRAGMA page_size')" 1024
(($(stat -c %s db) < 150000)) || fail "one dump takes $(stat -c %s db) bytes"
small=$(evidence)

import_anew 0 small large
same 'the pages of a large one' "$(sql 'PRAGMA page_size')" 16384
both=$(evidence | cksum)

import_anew 0 small
run 0 gfxreport import --db db large
same 'a database that grew' "$(sql 'PRAGMA page_size; PRAGMA quick_check') $(echo db*)" $'16384\nok db'
same 'its content' "$(evidence | cksum)" "$both"
run 0 gfxreport forget --db db large
same 'one that shrank' "$(sql 'PRAGMA page_size; PRAGMA quick_check') $(echo db*)" $'1024\nok db'
same 'its content' "$(evidence)" "$small"

# Only a command that has changed the database rewrites it.
sql 'PRAGMA page_size = 16384; VACUUM'
run 0 gfxreport report --db db
run 0 gfxreport import --db db small --dry-run
same 'the pages after reading' "$(sql 'PRAGMA page_size')" 16384
