# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# The folder that a recording is written to.

prepare_folder() {
	settings="layout = {scenario}/{iteration}${NEWLINE}package = $package${NEWLINE}exclude = *.incomplete;graphicsstats.txt"
	[ ! -e "$output/$scenario" ] || die "$output/$scenario exists; choose another --output or --scenario"
	if [ -f "$output/gfxreport.ini" ]; then
		[ "$(grep -Fxc "$settings" "$output/gfxreport.ini")" -eq 3 ] ||
			die "$output/gfxreport.ini is not from a recording of $package; choose another --output"
	else
		{ mkdir -p "$output" && printf '%s\n' "$settings" >"$output/gfxreport.ini"; } || die "cannot write to $output"
	fi
}

# usage: file_stream FOLDER; what came is filed even if the phone was lost
file_stream() {
	cd "$1" || return
	UPTIMES=$pipes/uptimes LC_ALL=C awk -f "$parts/split-stream.awk"
	split_status=$?
	[ "$layer_interval_ms" -eq 0 ] || [ ! -f layer-polls ] ||
		LC_ALL=C awk -v package="$package" -f "$parts/choose-layers.awk" layer-polls layer-polls || return
	rm -f layer-polls
	return "$split_status"
}

# Totals of whole days would leave every comparison without a verdict, so gfxreport.ini keeps them out of the run.
# Other apps' entries are not saved. From Android 15 or 16 an entry starts with a UID line, before its package.
save_graphicsstats() {
	entries=$(adb shell dumpsys graphicsstats </dev/null | LC_ALL=C awk -v wanted="$package" '
		{ sub(/\r+$/, "") }
		/^UID: / { uid_line = $0 "\n"; is_wanted = 0 }
		/^Package: / { is_wanted = $2 == wanted; $0 = uid_line $0; uid_line = "" }
		is_wanted')
	[ -z "$entries" ] || printf '%s\n\n' "$entries" >>"$output/graphicsstats.txt" || die "cannot write to $output"
}
