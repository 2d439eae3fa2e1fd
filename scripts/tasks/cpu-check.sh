# shellcheck shell=bash
# Record this machine under a known load, and check gfxreport's CPU figures against sysstat's; takes SECONDS (default 30)
need_packages mksh toybox sysstat jq python3
build gfxreport tests/synth
seconds=${1:-30}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || { echo 'usage: ./dev cpu-check [SECONDS]' >&2 && exit 2; }
export SOURCE_ROOT=$PWD PATH=$PWD/build:$PWD/build/tests:$PATH LC_ALL=C
# shellcheck source=tests/recorder/phone.sh
source tests/recorder/phone.sh
rm -rf build/cpu-check
mkdir build/cpu-check
cd build/cpu-check || exit

package=com.load.p$$ # short enough to be the main thread's name
python=$(python3 -c 'import sys; print(sys.executable)') # a wrapper script would lose the process's name
(exec -a "$package" "$python" "$SOURCE_ROOT/tests/recorder/load.py" $((seconds + 30)) "$package=15" RenderThread=25) &
app=$!
"$python" "$SOURCE_ROOT/tests/recorder/load.py" $((seconds + 30)) hog=40 &
hog=$!
trap 'kill "$app" "$hog"' EXIT
new_phone "$PWD/phone" "$package" "$app"
sleep 1

# The other tools are the recorder's test command, so that all measure the same interval, whatever else is running.
# shellcheck disable=SC2016
gfxreport-record -o recorder "$package" -- sh -c '
	mpstat -P ALL -o JSON "$1" 1 >mpstat.json &
	pidstat -t -p "$2" "$1" 1 >pidstat.txt &
	toybox top -b -d 1 -n "$(($1 + 1))" >top.txt &
	wait' sh "$seconds" "$app,$hog"
gfxreport report recorder --format json >recorder.json
gfxreport report top.txt --format json >top.json

# usage: mpstat_busy CORE
mpstat_busy() {
	jq --arg core "$1" '.sysstat.hosts[0].statistics[0]."cpu-load"[] | select(.cpu == $core) | 100 - .idle' mpstat.json
}

# usage: pidstat_load PID TID, one of which is -
pidstat_load() {
	awk -v pid="$1" -v tid="$2" '$1 == "Average:" && $3 == pid && $4 == tid { print $9 }' pidstat.txt
}

# usage: compare SOURCE WHAT SYSSTAT JQ_PATH; a missing figure fails
status=0
compare() {
	awk -v source="$1" -v what="$2" -v theirs="$3" -v ours="$(jq ".cpu[0]$4 // empty" "$1.json")" 'BEGIN {
		agrees = theirs != "" && ours != "" && ours - theirs <= 2 && theirs - ours <= 2
		printf "%-9s %-24s %9.2f %8.2f %+11.2f%s\n", source, what, ours, theirs, ours - theirs, agrees ? "" : "  FAILED"
		exit !agrees
	}' || status=1
}

printf '%-9s %-24s %9s %8s %11s\n' source 'percent (load asked for)' gfxreport sysstat difference
for source in recorder top; do
	compare "$source" machine "$(mpstat_busy all)" .busy_pct.mean
	compare "$source" 'app (40)' "$(pidstat_load "$app" -)" ".processes[] | select(.pid == $app).core_pct"
	compare "$source" 'hog (40)' "$(pidstat_load "$hog" -)" ".processes[] | select(.pid == $hog).core_pct"
done
while read -r core; do
	compare recorder "core $core" "$(mpstat_busy "$core")" ".per_core[] | select(.core == $core).busy_pct.mean"
done < <(sed -n 's/^cpu\([0-9][0-9]*\) .*/\1/p' /proc/stat)
render_thread=$(awk '$1 == "Average:" && $NF == "|__RenderThread" { print $4 }' pidstat.txt)
compare recorder 'main thread (15)' "$(pidstat_load - "$app")" ".tasks[] | select(.tid == $app).core_pct"
compare recorder 'RenderThread (25)' "$(pidstat_load - "$render_thread")" \
	".tasks[] | select(.tid == $render_thread).core_pct"
awk -v busy="$(mpstat_busy all)" 'BEGIN {
	if (busy > 98) print "The machine was saturated, so its own figures show little. Run this again when it is quiet."
}'
exit "$status"
