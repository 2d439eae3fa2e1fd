# shellcheck shell=sh disable=SC2034,SC2154 # the parts share their variables
# Warns of what a finished iteration lacks.

# The first reading is left out, since it precedes the command, which may well begin by restarting the app.
has_restarted() {
	LC_ALL=C awk -F / '
		/^\/proc\/uptime:/ { readings++ }
		readings > 1 && $4 == "task" { if (pid && pid != $3) changed = 1; pid = $3 }
		END { exit !changed }' "$1"
}

advise() {
	[ -z "$saves_events" ] || grep -aq '^ *nowRTC=' "$1/events.txt" ||
		say 'warning: dumpsys alarm gave no time, so events may not be shown beside their frames'
	if grep -aq '^No process found for: ' "$1/gfx.txt"; then
		say "warning: $process was not running at the end: it was never started, was stopped, or crashed"
		return
	elif ! grep -aq '^/proc/[0-9]*/task/' "$1/cpu.txt"; then
		say "warning: could not read the threads of $process"
	elif [ -n "$dumps_once" ] && has_restarted "$1/cpu.txt"; then
		say "warning: $process restarted, and a single dump counts only the frames of its last process"
	fi
	if [ -n "$layer$finds_layer" ]; then
		while IFS= read -r note; do say "$note"; done <"$pipes/layer-notes"
	elif ! grep -aq '^Total frames rendered: [1-9]' "$1/gfx.txt"; then
		say "warning: gfxinfo saw no frames; for a game, a video or Flutter, add --surface"
	fi
}
