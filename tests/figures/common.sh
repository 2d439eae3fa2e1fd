# shellcheck shell=bash
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"

# usage: make_capture FILE KIND ARGUMENT...
make_capture() {
	mkdir -p "$(dirname "$1")"
	python3 -B "$SOURCE_ROOT/tests/synth/captures.py" "${@:2}" >"$1"
}
