#!/bin/sh
# samples/ is small, and is what the generator makes.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$SOURCE_ROOT/tests/synth/make-samples.sh" "$work"
cp "$SOURCE_ROOT/samples/README.md" "$SOURCE_ROOT"/samples/*.ini "$work"
diff -rq "$work" "$SOURCE_ROOT/samples"
[ "$(find "$SOURCE_ROOT/samples" -type f -exec cat {} + | wc -c)" -lt 2000000 ]
