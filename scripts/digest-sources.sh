#!/bin/sh
# usage: digest-sources.sh NAME FOLDER OUTPUT
# Writes C that defines NAME as a checksum of the sources below FOLDER. OUTPUT is left alone if it says that already.
set -eu
digest=$(cd "$2" && find . \( -name '*.[ch]' -o -name '*.sql' \) -type f -exec cksum {} + | LC_ALL=C sort | cksum)
text="extern const char $1[];
const char $1[] = \"$digest\";"
[ "$text" = "$(cat "$3" 2>/dev/null)" ] || echo "$text" >"$3"
