#!/bin/bash
# No gate passes an iteration or a scenario that was run and did not measure the app. The captures are synthetic.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

app=com.example.tide
dead="No process found for: $app"
echo 'janky_pct = 90' >loose.ini
capture base/feed 5 --summary-only
capture whole/feed 5 --summary-only

fresh() {
	rm -rf new
	cp -r whole new
}

# usage: is_stopped WORDS, for the captures in `new`
is_stopped() {
	local words
	for command in 'compare base new' 'compare new base' 'check --budget loose.ini new' 'compare --calibrate base new'; do
		read -ra words <<<"$command"
		expect 3 "${words[@]}"
		says "$1"
	done
	expect 0 trend base new
	says "$1"
}

passes() {
	expect 0 check --budget loose.ini new "$@"
	expect 0 compare base new "$@"
}

# Each way to lose an iteration, and the same for a whole scenario.
while IFS='|' read -r content words; do
	fresh
	printf '%b' "$content" >new/feed/6.txt
	is_stopped "$words"
	says 'was not measured in 1 of 6 iterations. In iteration 6 (feed/6.txt'
	passes --exclude 6.txt
	mkdir new/login
	mv new/feed/6.txt new/login/1.txt
	is_stopped 'login'
	says "$words"
	passes --scenario feed
done <<EOF
$dead\n|$dead
$dead\r\n$dead\r\n|(2 times
No process found for: 4312\n|No process found for: 4312
** Graphics info for pid 7 [$app] **\nFailure while dumping the app: ProcessRecord{1}\n|did not answer the dump
Applications Graphics Acceleration Info:\nUptime: 5 Realtime: 5\n|dump has no frames
error: device offline\n|the file holds no capture
|the capture is empty
EOF
fresh
synth --frames 0 --pid 77 >new/feed/6.txt
is_stopped 'it drew no frames'
cp new/feed/5.txt new/feed/6.txt
is_stopped 'it drew no frames'
synth --summary-only | sed "s/$app/com.example.launcher/g" >new/feed/6.txt
expect 3 compare base new --package $app
says 'the capture has nothing of this app'
expect 3 check --budget loose.ini new --package $app
says 'the capture has nothing of this app'

# Every file of a batch names them, and a regression among the rest still stands.
fresh
echo "$dead" | tee new/feed/4.txt >new/feed/5.txt
expect 3 batch new --baseline base --budget loose.ini -o results
for file in summary.{txt,md} junit.xml {check,compare,benchmark}.json report.{txt,md,json,html}; do
	grep -q 'not measured in 2 of 5' "results/$file" || fail "$file does not name the dead iterations"
done
holds '.subjects[0].obstacles[0].key == "empty-iterations" and .rerun[0].scenario == "feed"' results/compare.json
expect 0 batch new -o results
grep -q 'iterations 4, 5' results/summary.md results/junit.xml || fail 'without a gate, they are not named'
capture slow/feed 4 --summary-only --slowdown 1.5
echo "$dead" >slow/feed/5.txt
expect 1 compare base slow
says "Candidate: $app, feed was not measured"

# A side that is dead throughout.
echo "$dead" | tee new/feed/{1,2}.txt >new/feed/3.txt
for sides in 'new base' 'base new'; do
	expect 3 batch "${sides% *}" --baseline "${sides#* }" -o results
	grep -q 'No process found' results/summary.md || fail 'summary.md does not give the cause'
done

# A stored run keeps its outages, and a budget answers only for what it limits.
fresh
mkdir new/login
echo "$dead" >new/login/1.txt
expect 0 import base new
expect 3 check --budget loose.ini --format json
holds '.obstacles[0].key == "empty-scenario" and .subjects[0].outcome == "passed"'
expect 3 check --budget loose.ini --scenario login
says "$dead"
printf '[scenario=feed]\njanky_pct = 90\n' >feed.ini
expect 0 check --budget feed.ini
says 'login was not measured'
expect 0 forget new --scenario login
expect 0 compare base new
rm gfxreport.db

# What is no fault: polls from before the app started, other apps' absence, and files that lie beside the captures.
fresh
sed -i "1i $dead\n$dead" new/feed/1.txt
mkdir new/feed/2 new/screenshots new/logs
mv new/feed/2.txt new/feed/2/poll-10.txt
echo "$dead" | tee new/feed/2/poll-9.txt new/feed/reset.txt >new/before.txt
echo "$dead:remote" >new/feed/2/poll-1.txt
touch new/feed/{notes.txt,.gitkeep} new/screenshots/1.png
seq 1000 >new/logs/1.txt
passes
! grep -q 'dumped throughout' out || fail 'early polls were taken for a crash'
echo 'No process found for: com.example.other' >new/feed/2/other.txt
expect 3 compare base new
passes --package $app
rm new/feed/2/other.txt

# An app that goes away after its first dump may have been stopped by the test, so that is only said.
echo "$dead" >>new/feed/3.txt
passes
says 'could not be dumped throughout, so its last frames may be missing. In iteration 3'
# It does not pass if that happens again and again, and only in the candidate.
echo "$dead" >>new/feed/4.txt
expect 3 compare base new
says 'during 2 iterations, and the baseline during none'
expect 0 compare new base
cp -r base stopped
echo "$dead" >>stopped/feed/1.txt
expect 0 compare stopped new

# Benchmarks that never finished.
mkdir bench
startup bench/good.json '300, 305, 298'
echo 'timeToInitialDisplayMs = 400' >start.ini
expect 0 check --budget start.ini bench
startup bench/crashed.json ''
expect 3 check --budget start.ini bench
says 'crashed.json'
