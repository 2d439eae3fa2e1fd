# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# Records one run of the test. A function that fails leaves the reason in $problem, and the exit status in $status.

# usage: fail STATUS PROBLEM
fail() {
	status=$1 problem=$2
	return 1
}

# usage: record_iteration SCENARIO_FOLDER [COMMAND...]
# The folder gets its name last, so that a test cut short is never compared with whole ones.
record_iteration() {
	folder=$1/$iteration.incomplete
	shift
	{ mkdir -p "$folder" && printf '%s\n' "$facts" >"$folder/gfx.txt"; } || die "cannot write to $folder"
	watch_test "$@" || return
	if [ "$iteration" -eq 0 ]; then
		rm -rf "$folder"
	else
		mv "$folder" "${folder%.incomplete}" || exit 2
		advise "${folder%.incomplete}"
	fi
}

# usage: watch_test [COMMAND...]. Without a command, Ctrl-C is the normal end once the polls have begun.
watch_test() {
	command_status=0
	! start_sessions || run_test "$@"
	cut_short=$((($# > 0 || ${#poll_session} == 0) && signals > 0))
	if ! stop_sessions; then
		fail 2 "$loss"
	elif [ "$cut_short" -eq 1 ]; then
		fail 130 interrupted
	elif [ "$command_status" -ne 0 ]; then
		fail 1 "the command failed with exit status $command_status"
	fi
}

# usage: run_test [COMMAND...]
run_test() {
	if [ $# -gt 0 ]; then
		say "$round_name${build:+: $build}"
		(export GFXREPORT_ITERATION="$iteration" ${build:+"GFXREPORT_BUILD=$build"} && exec "$@") 3>&- 5>&- 6>&-
		command_status=$?
	else
		say "recording $process; press Ctrl-C to stop"
		[ "$signals" -gt 0 ] || wait "$poll_session"
	fi
}

# usage: each_round FUNCTION [COMMAND...]. The warm-up rounds count up to 0, and are all iteration 0.
each_round() {
	round=$((1 - warm_ups))
	while [ "$round" -le "$iterations" ]; do
		[ "$signals" -eq 0 ] || fail 130 interrupted || return
		if [ "$round" -gt 0 ]; then
			iteration=$round round_name="iteration $round of $iterations"
		else
			iteration=0 round_name="warm-up $((round + warm_ups)) of $warm_ups"
		fi
		"$@" || return
		round=$((round + 1))
	done
}

# usage: record_installed_build [COMMAND...]. The iterations before a failure are kept.
record_installed_build() {
	if ! each_round record_iteration "$output/$scenario" "$@"; then
		if [ "$round" -gt 0 ] && [ -d "$output/$scenario/$round.incomplete" ]; then
			problem="$problem; import will pass over $folder unless you rename it to $round"
		fi
		say "$problem"
	fi
	[ "$round" -gt 1 ] || return 0
	[ "$status" -eq 2 ] || save_graphicsstats
	say "recorded $((round - 1)) of $iterations; next: gfxreport import $output"
}
