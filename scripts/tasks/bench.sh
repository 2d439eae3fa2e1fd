# shellcheck shell=bash
# Time gfxreport beside DuckDB, pandas and others; --tiny only checks that this runs, and --help lists the rows
need_packages libcmocka-dev python3 hyperfine time unzip sqlite3
need_browser
build gfxreport tests/synth tests/cpu-synth tests/trace-synth tests/speed-writer
export PATH=$PWD/build:$PWD/build/tests:$PATH:$PWD/build/duckdb/bin
# The peers are large, so a tiny run makes do with those that are there.
if [[ " $* " != *' --tiny '* && " $* " != *' --help '* ]]; then
	need_packages python3-pandas python3-matplotlib mawk
	if ! command -v duckdb >/dev/null && command -v micromamba >/dev/null; then
		micromamba create -q -y -p "$PWD/build/duckdb" --override-channels -c conda-forge duckdb-cli >&2 ||
			echo 'DuckDB could not be installed' >&2
	fi
fi
python3 -B tests/bench/speed/main.py "$@"
