# shellcheck shell=bash
# What the tests of stored reports share. All of their inputs are synthetic.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

stored_runs() {
	sql 'SELECT name FROM run_records JOIN report_records ON run_id = id ORDER BY name' | xargs
}

# usage: printed DATABASE OPTION...: all that `report` prints, and its exit status
printed() {
	gfxreport report --db "$@" 2>&1 || echo "exit status $?"
}

# usage: copy_without NAME TABLE...
copy_without() {
	cp db "$1"
	printf 'DELETE FROM %s;' "${@:2}" | sqlite3 "$1"
}

# One copy can only compute its reports. The other has nothing to compute them from, which shows that they are used.
check_stored_reports() {
	local name format
	copy_without fresh.db report_records
	copy_without stored.db chunk_records summary_records measurement_records cpu_sample_records counted_event_records
	for name in $(stored_runs); do
		for format in "$@"; do
			same "the $format report of $name" "$(printed stored.db --run "$name" --format "$format")" \
				"$(printed fresh.db --run "$name" --format "$format")"
		done
	done
}
