# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# Installs a baseline and a candidate in turn, and records each into a folder of its own.
#
# The iterations go to SCENARIO.incomplete, which gfxreport passes over, until both builds have them all. Meanwhile
# SCENARIO holds a capture without data. So however the recording ends early, a gate exits 3 instead of judging only
# the folder's other scenarios.
UNFINISHED='The recording of this scenario did not finish.'

# An earlier attempt that did not finish is replaced.
prepare_builds_folders() {
	for side in "$output/baseline" "$output/candidate"; do
		grep -qsxF "$UNFINISHED" "$side/$scenario/1/gfx.txt" || need_new_scenario "$side"
	done
	for side in "$output/candidate" "$output/baseline"; do
		write_settings "$side"
		{ mkdir -p "$side/$scenario/1" && echo "$UNFINISHED" >"$side/$scenario/1/gfx.txt" &&
			rm -rf "$side/$scenario.incomplete"; } || die "cannot write to $side"
	done
}

finish_builds_folders() {
	for side in "$output/baseline" "$output/candidate"; do
		{ rm "$side/$scenario/1/gfx.txt" && rmdir "$side/$scenario/1" "$side/$scenario" &&
			mv "$side/$scenario.incomplete" "$side/$scenario"; } || die "cannot write to $side"
	done
}

# usage: ask_installer ADB_ARGUMENT...; leaves its words in $reply. Some versions of adb exit 0 after a failure.
ask_installer() {
	reply=$(adb "$@" </dev/null 2>&1) && printf '%s\n' "$reply" | grep -aq '^Success' && return
	[ "$signals" -eq 0 ] || fail 130 interrupted || return
	printf '%s\n' "$reply" >&2
	case $reply in
	*INSTALL_FAILED_VERSION_DOWNGRADE*) hint='Android puts no older version over a newer one' ;;
	*INSTALL_FAILED_UPDATE_INCOMPATIBLE*) hint='the installed app is signed with another key' ;;
	*) hint= ;;
	esac
	fail 2 "adb could not $1 the app${hint:+: $hint (--uninstall removes the app and its data first)}"
}

# Android gives each installation a new folder.
code_path() {
	in_answer '^ *codePath=' | head -n 1
}

# usage: install_build APK
# The APK of another app would install too, and both sides would then measure the same build.
install_build() {
	ask_phone
	if [ -n "$uninstalls" ] && is_installed; then
		ask_installer uninstall "$package" || return
		ask_phone
	fi
	path_before=$(code_path)
	ask_installer install -r -d -t "$1" || return
	ask_phone
	{ is_installed && [ "$(code_path)" != "$path_before" ]; } ||
		fail 2 "$1 was installed, but it is not an APK of $package"
}

# The order turns round each time, so that a steady drift favours neither build. A build is installed even if it ran
# last, so that every iteration starts alike.
record_both_builds() {
	if [ $((round % 2)) -ne 0 ]; then order='baseline candidate'; else order='candidate baseline'; fi
	for build in $order; do
		if [ "$build" = baseline ]; then apk=$baseline_apk; else apk=$candidate_apk; fi
		install_build "$apk" && record_iteration "$output/$build/$scenario.incomplete" "$@" || return
	done
}

# usage: record_builds COMMAND...
record_builds() {
	! cmp -s "$baseline_apk" "$candidate_apk" || say 'warning: the two APKs are the same, so a gate will measure only noise'
	if each_round record_both_builds "$@"; then
		finish_builds_folders
		say "recorded $iterations of each build;" \
			"next: gfxreport batch $output/candidate --baseline $output/baseline -o results"
	else
		say "$round_name${build:+, $build}: $problem"
		say "no iteration of $scenario counts, and a gate on $output gives no verdict until it is recorded again"
	fi
}
