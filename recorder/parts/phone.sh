# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# What the recorder asks of the phone before it records.

# Keeps the few facts that gfxreport uses. The rest, with the serial number, is never written.
ask_phone() {
	command -v adb >/dev/null || die "adb is not on PATH; it is part of Android's platform tools"
	answer=$(adb shell "getprop; dumpsys package $package; dumpsys display; true" </dev/null) || {
		[ "$signals" -eq 0 ] || { say interrupted && exit 130; }
		die 'adb cannot reach the phone; see what "adb devices" lists, and choose one with -s'
	}
	answer=$(printf '%s\n' "$answer" | LC_ALL=C tr -d '\r')
	facts=$(in_answer -E '^\[ro\.(build\.fingerprint|build\.version\.sdk|product\.model)\]: \[.*\]$')
	in_answer -Eq '^\[ro\.build\.version\.sdk\]: \[(2[4-9]|[3-9][0-9]|[0-9]{3})\]$' ||
		die 'the phone must run Android 7 or later; on Android 6, run dumpsys gfxinfo by hand'
	case $(in_answer -E '^ *(pkgFlags|flags)=\[' | head -n 1) in
	*' DEBUGGABLE '*) facts="$facts${NEWLINE}Debuggable: $package" ;;
	esac
}

is_installed() {
	in_answer -Fq "Package [$package]"
}

in_answer() {
	printf '%s\n' "$answer" | LC_ALL=C grep -a "$@"
}

# A gfxinfo dump keeps 120 frames, and a layer's as few as 64 refreshes. Each is polled when about half have passed at
# the top rate, since a phone that idles at 60 Hz may scroll at 120. An interval of 0 means no polls.
choose_intervals() {
	top_hz=$(in_answer -Eo 'fps=[1-9][0-9]{1,2}' | cut -d = -f 2 | sort -n | tail -n 1)
	top_hz=$((${top_hz:-120} > 60 ? ${top_hz:-120} : 60))
	layer_interval_ms=${frame_interval_ms:-$((30000 / top_hz))}
	: "${frame_interval_ms:=$((60000 / top_hz))}"
	[ -n "$layer$finds_layer" ] || layer_interval_ms=0
	[ -z "$dumps_once" ] || frame_interval_ms=0
	[ $((layer_interval_ms * top_hz)) -lt 64000 ] ||
		say "warning: the newest phones keep a layer's frames for 64 refreshes, which is" \
			"$((64000 / top_hz)) ms at $top_hz Hz; with a longer --frame-interval they lose frames"
}

# Said before the first iteration, which could be long. A phone that works always has layers of its own.
check_layer_list() {
	adb shell dumpsys SurfaceFlinger --list </dev/null | grep -aq '[[:graph:]]' ||
		say 'warning: SurfaceFlinger lists no layers. Android 14 from QPR2 has that fault, and gives no' \
			'frames of a layer; Android 15 mends it. Instead, run "adb shell dumpsys SurfaceFlinger' \
			'--timestats -clear -enable" before the test, and save what "--timestats -dump" prints after it'
}
