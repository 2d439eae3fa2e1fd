# Files what poll.mksh prints, in the current folder.
# Fails unless the phone got to its end and all was written. A test may start or restart the app, so its absence is
# kept only from the last poll. The file that UPTIMES names gets the readings of the clocks.
{ sub(/\r+$/, "") }
/^@@ (reset|ready|gfx|cpu|layer .*|thermal|end)$/ {
	section = $2
	if (section == "gfx") absence = ""
	if (section == "layer" || section == "ready") print >>"layer-polls"
	next
}
section == "gfx" && /^No process found for: / { absence = $0; next }
section == "gfx" || (section == "thermal" && /^Thermal Status: [0-9]+$/) { print >>"gfx.txt" }
(section == "reset" || section == "gfx") && /^Uptime: / { print >ENVIRON["UPTIMES"] }
section == "cpu" && NF { print >>"cpu.txt" }
section == "layer" || (section == "reset" && /^Uptime: /) { print >>"layer-polls" }
END { if (absence != "") print absence >>"gfx.txt"; exit section != "end" }
