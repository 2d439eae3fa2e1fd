# Makes latency.txt from the polls of all layers, and prints what the user should know of the choice.
#
# gfxreport takes the file for one layer. So it gets the SurfaceView that showed most frames, or the busiest layer if
# none showed ten, and those of the same kind that drew before or after it, as when the app restarts.
#
# Rows from before the iteration are dropped by their time, since --latency-clear makes the newest phones print old
# rows. The start is the reset's Uptime, which is on the rows' clock, or the newest row of the first polls if later.
#
# usage: awk -v package=PACKAGE -f choose-layers.awk layer-polls layer-polls
BEGIN { list_command = "adb shell dumpsys SurfaceFlinger --list" }
function is_row() { return NF == 3 && $0 ~ /^[-0-9 \t]+$/ }
function overlap(a, b) { return first[a] <= last[b] && first[b] <= last[a] }
function can_join(name,    other) {
	for (other in kept)
		if (kind[other] != kind[name] || overlap(name, other)) return 0
	return named == "" || name == named
}
function merit(name) { return frames[name] + (kind[name] == "surface" && frames[name] >= 10) * 1e9 }
function best_left(    name, best) {
	for (name in frames)
		if (!(name in kept) && can_join(name) && (best == "" || merit(name) > merit(best)))
			best = name
	return best
}
function explain(    name, doubt) {
	if (named != "") doubt = ", or no layer has exactly that name"
	if (top == "") print "warning: found no layer of " package "; see \"" list_command "\""
	else if (!(top in frames)) print "warning: " top " drew nothing" doubt
	for (name in frames)
		if (named != "") {
			if (name != named) print name " did draw; name it with --layer, or use --surface"
		} else if (name in kept)
			print "recorded the " (kind[name] == "window" ? "window " : "layer ") name
		else if (kind[name] == kind[chosen] || kind[name] == "surface")
			print "warning: left out " name ", which also drew; --layer can choose it"
}
/^@@ layer / {
	layer = $0
	sub(/^@@ layer [a-z]+ -?[0-9]+ /, "", layer)
	gsub(/[\001-\037\177]/, "?", layer)
	kind[layer] = $3
	if ($3 == "named") top = named = layer
	if (named == "" && (top == "" || $4 > top_rank)) { top = layer; top_rank = $4 }
}
NR == FNR {
	if (/^@@ ready/) has_begun = 1
	time = /^Uptime: / ? $2 * 1e6 : is_row() && $2 < 9e18 ? $2 + 0 : 0
	if (time <= start) next
	if (!has_begun) start = time
	else if (time > last[layer]) { if (!frames[layer]++) first[layer] = time; last[layer] = time }
	next
}
FNR == 1 { for (name = chosen = best_left(); name != ""; name = best_left()) kept[name] }
NF == 1 && /^[0-9]+$/ { period = heading = $0 }
!(layer in kept) { next }
is_row() && $2 > start {
	if (layer != written) print "# " (written = layer) >"latency.txt"
	if (heading != "") print heading >"latency.txt"
	print >"latency.txt"
	heading = ""
	is_in_block = 1
}
!NF && is_in_block { print "" >"latency.txt"; is_in_block = 0 }
END {
	# An empty poll makes import warn too.
	if (written == "" && period != "") print "# " top "\n" period >"latency.txt"
	explain()
}
