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

# usage: set_option OPTION VALUE
set_option() {
	case $1 in
	-s | --serial) export ANDROID_SERIAL="$2" ;;
	-o | --output) output=$2 ;;
	--scenario) scenario=$2 ;;
	--layer) layer=$2 ;;
	--iterations) need_number "$1" "$2" 1 10000 && iterations=$2 ;;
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
