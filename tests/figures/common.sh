# shellcheck shell=bash
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

# usage: make_capture FILE KIND ARGUMENT...
make_capture() {
	mkdir -p "$(dirname "$1")"
	python3 "$SOURCE_ROOT/tests/figures/captures.py" "${@:2}" >"$1"
}

never_says() {
	[[ $(cat out err | tr -s ' \n' ' ') != *"$1"* ]] || fail "it said: $1"
}
