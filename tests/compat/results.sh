# shellcheck shell=bash

# What gfxreport.db in the current folder reports, as one JSON array.
results() {
	{
		gfxreport report --run '*' --detail --format json
		gfxreport replay --run '*' --format json
		gfxreport runs --format json
		for view in files diagnostics summaries buckets frames cpu_samples task_samples measurements; do
			gfxreport query --format json "SELECT count(*) AS n FROM $view"
		done
		gfxreport query --format json 'SELECT source, sum(duration_ns) AS ns, sum(janky) AS janky FROM frames GROUP BY 1'
	} | jq -c -s .
}
