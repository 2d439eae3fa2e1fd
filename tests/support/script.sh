# shellcheck shell=bash
# What the script tests share. Sourcing it enters a new scratch folder, $work.
set -euo pipefail
work=$(mktemp -d)
cd "$work"

# A failure within $(...) ends only that subshell, so fail() also leaves a mark for this to find.
finish_test() {
	local status=$?
	[[ ! -e $work/.failed ]] || status=1
	cd /
	chmod -R u+rwX "$work"
	rm -rf "$work"
	exit "$status"
}
trap finish_test EXIT

fail() {
	echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
	touch "$work/.failed"
	cat "$work/out" "$work/err" >&2 || true
	exit 1
}

# usage: run STATUS COMMAND...; keeps what it printed in $work/out and $work/err
run() {
	local status=0
	"${@:2}" >"$work/out" 2>"$work/err" || status=$?
	((status == $1)) || fail "${*:2}: exit status $status, expected $1"
}

# usage: expect STATUS ARGUMENT..., of gfxreport
expect() {
	run "$1" gfxreport "${@:2}"
}

# usage: printed out|err...; what the last command printed there, with its wrapping undone
printed() {
	(cd "$work" && cat "$@") | tr -s ' \n' ' '
}

# Each takes a text. `shown` looks in the last command's results, `said` in its messages, and the others in both.
shown() {
	[[ $(printed out) == *"$1"* ]] || fail "expected in the results: $1"
}

said() {
	[[ $(printed err) == *"$1"* ]] || fail "expected the message: $1"
}

says() {
	[[ $(printed out err) == *"$1"* ]] || fail "it did not say: $1"
}

never_says() {
	[[ $(printed out err) != *"$1"* ]] || fail "it said: $1"
}

# usage: same WHAT GOT EXPECTED
same() {
	[[ $2 == "$3" ]] || fail "$1: $(diff <(echo "$2") <(echo "$3") | head -n 6)"
}

# usage: holds JQ_CONDITION [FILE]. It must give a result, and all that it gives must be true; jq -e tests only the last.
holds() {
	jq -en "[inputs | ($1)] | length > 0 and all" "${2:-$work/out}" >/dev/null || fail "not true: $1"
}
