# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# The folder that a recording is written to.

# usage: need_new_scenario FOLDER
need_new_scenario() {
	[ ! -e "$1/$scenario" ] || die "$1/$scenario exists; choose another --output or --scenario"
}

# usage: write_settings FOLDER
write_settings() {
	settings="layout = {scenario}/{iteration}${NEWLINE}package = $package${NEWLINE}exclude = *.incomplete;graphicsstats.txt"
	if [ -f "$1/gfxreport.ini" ]; then
		[ "$(grep -Fxc "$settings" "$1/gfxreport.ini")" -eq 3 ] ||
			die "$1/gfxreport.ini is not from a recording of $package; choose another --output"
	else
		{ mkdir -p "$1" && printf '%s\n' "$settings" >"$1/gfxreport.ini"; } || die "cannot write to $1"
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
