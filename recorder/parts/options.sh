# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# The command line, and what is refused before the phone is asked.

usage() {
	cat <<'END'
Usage: gfxreport-record [OPTION...] PACKAGE [-- COMMAND...]

Records an app's frames, stalls and ANRs and the phone's CPU while COMMAND runs, or until Ctrl-C.

Options:
  -s, --serial SERIAL    The phone, also for COMMAND (default: $ANDROID_SERIAL, else the only one)
  -o, --output FOLDER    Where to write (default: PACKAGE-DATE-TIME)
  --scenario NAME        The test's name; a folder can hold several (default: default)
  --iterations N         Run COMMAND N times (default: 1)
  --warm-up N            First run it N times more, and discard those (default: 0)
  --baseline APK         With --candidate: install the two in turn, and write FOLDER/baseline and FOLDER/candidate
  --candidate APK        The build to judge against the baseline
  --uninstall            Remove the app and its data before each install, as builds of different versions need
  --once                 Dump gfxinfo only at each iteration's end. Use it for gates: a poll can delay a frame
  --trace                Also record a trace of each iteration, to find why frames were slow. Implies --once
  --surface              Also find and poll the layer that the app draws on: for games, video and Flutter
  --layer NAME           Also poll this SurfaceFlinger layer
  --no-events            Leave the phone's log alone, and so record no stalls, ANRs or launches
  --frame-interval MS    Between polls of frames (default: 60 frames at the top refresh rate; 30 for a layer)
  --cpu-interval MS      Between readings of the CPU (default: 1000)
  -h, --help             Show this

Examples:
  gfxreport-record com.example.app
  gfxreport-record -o build-412 --scenario feed --iterations 10 --once com.example.app -- ./scroll.sh
  gfxreport-record -o captures --baseline old.apk --candidate new.apk --iterations 6 --once com.example.app -- ./scroll.sh
END
}

# usage: need_number OPTION VALUE LOWEST HIGHEST
need_number() {
	case $2 in
	'' | 0* | *[!0-9]* | ????????*) ;;
	*) [ "$2" -ge "$3" ] && [ "$2" -le "$4" ] && return ;;
	esac
	die "$1 is '$2'; expected a whole number from $3 to $4"
}

# Prints a path so that no command takes it for an option.
as_path() {
	case $1 in /* | ./* | ../*) printf %s "$1" ;; *) printf ./%s "$1" ;; esac
}

# usage: set_option OPTION VALUE
set_option() {
	case $1 in
	-s | --serial) export ANDROID_SERIAL="$2" ;;
	-o | --output) output=$2 ;;
	--scenario) scenario=$2 ;;
	--layer) layer=$2 ;;
	--iterations) need_number "$1" "$2" 1 10000 && iterations=$2 ;;
	--baseline) baseline_apk=$(as_path "$2") ;;
	--candidate) candidate_apk=$(as_path "$2") ;;
	--warm-up) { [ "$2" = 0 ] || need_number "$1" "$2" 0 100; } && warm_ups=$2 ;;
	--frame-interval) need_number "$1" "$2" 50 60000 && frame_interval_ms=$2 ;;
	--cpu-interval) need_number "$1" "$2" 50 60000 && cpu_interval_ms=$2 ;;
	*) die "unknown option '$1'; see gfxreport-record --help" ;;
	esac
	[ -n "$2" ] || die "$1 needs a value"
}

check_names() {
	case $process in
	'') die 'name the app, as in: gfxreport-record com.example.app' ;;
	[!A-Za-z]* | *[!A-Za-z0-9_.:]* | *:*:*) die "'$process' is not a package name, such as com.example.app" ;;
	esac
	case $scenario in
	.* | */* | *[[:cntrl:]]* | *.incomplete | graphicsstats.txt) die "'$scenario' cannot name a scenario's folder" ;;
	esac
	case $layer in *"$NEWLINE"*) die "a layer's name is one line" ;; esac
	[ -z "$layer" ] || [ -z "$finds_layer" ] || die 'give --surface or --layer, not both'
	[ -z "$dumps_once" ] || [ -z "$frame_interval_ms" ] || [ -n "$layer$finds_layer" ] ||
		die '--once and --trace poll no frames, so --frame-interval needs --surface or --layer'
}

# usage: check_command [COMMAND...]
check_command() {
	if [ $# -gt 0 ]; then
		command -v -- "$1" >/dev/null || die "cannot find the command '$1'"
	else
		[ "$iterations" -eq 1 ] || die '--iterations needs a command to repeat, after --'
		[ "$warm_ups" -eq 0 ] || die '--warm-up needs a command to repeat, after --'
		[ -z "$baseline_apk" ] || die '--baseline and --candidate need a command that tests the app, after --'
	fi
}

check_apks() {
	if [ -z "$baseline_apk$candidate_apk" ]; then
		[ -z "$uninstalls" ] || die '--uninstall needs --baseline and --candidate'
		return
	fi
	for apk in "$baseline_apk" "$candidate_apk"; do
		[ -n "$apk" ] || die 'give both --baseline and --candidate'
		{ [ -f "$apk" ] && [ -r "$apk" ]; } || die "cannot read the file $apk"
		case $apk in *.[Aa][Pp][Kk]) ;; *) die "$apk is not named .apk; of a bundle, make a universal APK" ;; esac
	done
}
