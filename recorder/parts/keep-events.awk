# Prints those lines from log.mksh that are events of the app within the iteration, with the marks and the clocks.
# The kinds are those of importers/log/*_forms.c. Fails unless both marks came.
#
#	2024-03-09 14:20:31.250  4100  4100 I Choreographer: Skipped 90 frames! ...
#
# usage: awk -v process=PROCESS -v package=PACKAGE -v mark=MARK -f keep-events.awk

function is_of_package(name) { return name == package || index(name, package ":") == 1 }

function names_component(text,    at) {
	at = index(" " text, package "/")
	return at && substr(" " text, at - 1, 1) ~ /[ ,{']/
}

# Android gives a dead process's pid to others.
function note_start(started_pid, name) {
	is_recorded[started_pid] = name == process
	return is_of_package(name)
}

function is_apps_event() {
	if (tag == "dvm_lock_sample" || tag == "binder_sample") return 1
	if (tag ~ /^Choreographer/) return message ~ /^Skipped [0-9]+ frames/
	if (tag == "VrApi") return message ~ /^FPS=[0-9]/
	if (tag == "Looper") return message ~ /^Slow (dispatch|delivery) took /
	if (message ~ /^(Davey! duration=|Long monitor contention )/) return 1
	return pid == tid && message ~ /^(WaitForGcToComplete blocked |(Alloc|NativeAlloc|Explicit|Background) .*GC freed .* paused )/
}

# Android logs am_anr at once, and this report of it seconds later. So a report can come in the iteration after its
# ANR, when another build is under test. Its rows of other processes' CPU are left out.
function is_of_anr_report(    name) {
	if (message ~ /^ANR in /) {
		name = word[3]
		sub(/,$/, "", name)
		report = is_of_package(name) && !had_earlier_anr[name] ? $2 " " tid : ""
		had_earlier_anr[name] = 0
		return report != ""
	}
	return report == $2 " " tid && message ~ /^(PID: |Reason: |----- Output from \/proc\/pressure\/|some avg10=)/
}

function is_systems_event(    field) {
	if (tag == "am_anr" || tag == "am_proc_start") split(message, field, ",")
	if (tag == "am_anr") {
		had_earlier_anr[field[3]] = !has_begun
		return is_of_package(field[3])
	}
	if (tag == "am_proc_start") return note_start(field[2], field[4])
	if (tag == "ActivityManager" && message ~ /^Start proc [0-9]+:/) {
		sub(/\/.*/, "", word[3])
		return note_start(word[3] + 0, substr(word[3], index(word[3], ":") + 1))
	}
	if (tag ~ /^Activity.*Manager/ && message ~ /^(Displayed|Fully drawn) /) return names_component(message)
	if (tag ~ /activity_(launch|fully_drawn)_time$/) return names_component(message)
	if (tag ~ /^ActivityManager/) return is_of_anr_report()
	if (tag == "lowmemorykiller" && message ~ /^Kill(ing)? '/) return split(message, field, "'") && is_of_package(field[2])
	if (tag != "InputDispatcher" || message !~ / spent [0-9.]+ms processing/) return 0
	# The rest of the line says which key was pressed.
	sub(/ms processing.*/, "ms processing")
	return names_component(message)
}

{ sub(/\r+$/, "") }
/^ *nowRTC=[0-9]/ { print; next }
has_ended || !/^[-0-9]+ [0-9:.]+ +[0-9]+ +[0-9]+ [A-Z] .*: / { next }
{
	pid = $3
	tid = $4
	tag = $0
	sub(/^[^A-Z]*[A-Z] /, "", tag)
	message = substr(tag, index(tag, ": ") + 2)
	sub(/ *: .*/, "", tag)
	words = split(message, word, " ")
}
tag == "gfxreport-record" && word[words] == mark {
	if (word[1] == "Watching") has_begun = note_start(substr(word[3], 5), process)
	else has_ended = 1
	print
	next
}
(is_systems_event() || (is_recorded[pid] && is_apps_event())) && has_begun { print }
END { exit !(has_begun && has_ended) }
