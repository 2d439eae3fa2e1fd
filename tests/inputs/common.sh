# shellcheck shell=bash
# What the script tests of inputs and survival share.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"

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
