#!/bin/sh
# samples/ is small, and is what the generator makes.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$SOURCE_ROOT/tests/synth/make-samples.sh" "$work"
diff -rq -x README.md -x "*.ini" "$work" "$SOURCE_ROOT/samples"
[ "$(find "$SOURCE_ROOT/samples" -type f -exec cat {} + | wc -c)" -lt 2000000 ]
