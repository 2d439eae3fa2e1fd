# shellcheck shell=bash
# What the script tests of inputs and survival share. Sourcing it enters a new scratch folder.
set -euo pipefail
work=$(mktemp -d)
trap 'cd /; chmod -R u+rwX "$work"; rm -rf "$work"' EXIT
cd "$work"

fail() {
	echo "FAILED: $*" >&2
	cat "$work/err" >&2
	exit 1
}

# usage: run STATUS COMMAND...; keeps what it printed in $work/out and $work/err
run() {
	local wanted=$1 status=0
	shift
	"$@" >"$work/out" 2>"$work/err" || status=$?
	((status == wanted)) || fail "$*: exit status $status, expected $wanted"
}

said() {
	tr -s ' \n' ' ' <"$work/err" | grep -qF -- "$1" || fail "expected the message: $1"
}

# usage: same WHAT GOT EXPECTED
same() {
	[[ $2 == "$3" ]] || fail "$1: $(diff <(echo "$2") <(echo "$3") | head -n 6)"
}

# usage: sql QUERY, on the last import
sql() {
	sqlite3 "$work/db" "$1"
}

# usage: import_anew STATUS ARGUMENT...
import_anew() {
	rm -f "$work/db"
	run "$1" gfxreport import --db "$work/db" "${@:2}"
}

frames() {
	sql 'SELECT start_ns, duration_ns, counted, janky, flags FROM frames ORDER BY 1, 2'
}

# All that the last import holds, but for paths and the run's name.
evidence() {
	frames
	sql 'SELECT scenario, iteration, package, pid, window_name, count(*) FROM frames GROUP BY 1, 2, 3, 4, 5;
		SELECT scenario, iteration, source, package, pid, window_name, total_frames, janky_frames, p99_ms,
			(SELECT sum(label_ms * frames) FROM buckets WHERE summary_id = id)
		FROM summaries ORDER BY 1, 2, 3, 4, 5, 6, 7'
}

# Root may read and write anything, unless it gives that up.
unprivileged() {
	if ((EUID == 0)); then setpriv --bounding-set=-dac_override,-dac_read_search "$@"; else "$@"; fi
}
