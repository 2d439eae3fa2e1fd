#!/usr/bin/env bash
# samples/ is small, and is what the generator makes.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"
"$SOURCE_ROOT/tests/synth/make-samples.sh" "$work"
cp "$SOURCE_ROOT/samples/README.md" "$SOURCE_ROOT"/samples/*.ini "$work"
diff -rq "$work" "$SOURCE_ROOT/samples"
[ "$(find "$SOURCE_ROOT/samples" -type f -exec cat {} + | wc -c)" -lt 2000000 ]
