# shellcheck shell=bash
# Synthetic inputs that between them make gfxreport write every key that it has. They go to the current folder.
seeds=$SOURCE_ROOT/tests/fuzz/seeds
ln -s "$SOURCE_ROOT/samples" samples
ln -s "$seeds/import" sources
printf '[*]\njanky_pct = 3\n' >budget.ini
printf '[scenario=feed]\nmin_rows_p90_ms = 1\nmax_anrs = 0\n[scenario=none]\np90_ms = 1\n' >odd-budget.ini

mkdir events
cp -R "$seeds"/{logcat,anr-trace,device-state} events
sed 's|pressure/cpu|pressure/io|; s/4200/4300/' "$seeds/anr-trace/dropbox" >events/io-pressure

# A logged event within a janky stretch, beside a CPU recording.
cpu-synth --cause hog -o logged
printf '%s\n' 'Uptime: 5006000 Realtime: 91406000' 'nowRTC=1773151200000=2026-03-10 14:00:00.000 nowELAPSED=91406000' \
	'03-10 13:59:00.000  1000  1050 I am_proc_start: [0,4821,10090,com.example.tide,activity,x]' \
	'03-10 14:00:00.000  4821  4821 I Looper: Slow dispatch took 6000ms main h=a.B c=null m=7' >logged/log.txt

trace-synth --plant rival >rival.perfetto-trace

# A capture for each finding of the diagnosis that the inputs above do not give.
mkdir diagnoses
number=0
for fault in 'frames(19)' 'frames(300, every=2)' 'latency(300, lambda i: (2, 2, 3)[i % 3])' \
	'frames(900, at({0, 5, 9, 20, 40}, layout=14))' 'frames(900, at(range(30, 900, 45), other=20))' \
	'frames(1200, lambda i: {"render": 2 + i / 100})' \
	'frames(600, both(at(scattered(30, 600), layout=14), at({410}, other=400)))' \
	'summary({21: 600}, 600, late=3, queued=590, ui=3)' 'summary({9: 9000, 750: 1}, 1, ui=1)' \
	'timestats({16: 600}, jankyFrames=0, appBufferStuffingJankyFrames=580)'; do
	number=$((number + 1))
	python3 "$SOURCE_ROOT/tests/diagnosis/captures.py" "$fault" >diagnoses/$number.txt
done
python3 "$SOURCE_ROOT/tests/diagnosis/captures.py" 'summary({9: 100}, 0)' |
	sed 's/^HISTOGRAM.*/90th percentile: 9ms/' >diagnoses/percentiles.txt

# Start-up times on two devices, with a first iteration to set aside.
for side in 1 2; do
	mkdir lab-$side
	jq -n "{benchmarks: [{name: \"cold\", className: \"Start\", sampledMetrics: {},
		metrics: {timeToInitialDisplayMs: {runs: [90$side, 300, 305, 298, 302]}}}]}" >lab-$side/a.json
	sed 's/305/306/' lab-$side/a.json >lab-$side/b.json
done

# A main thread that got busier.
for iteration in 1 2 3; do
	cpu-synth --seed $iteration --pid 10$iteration --cause none --length-ms 3000 -o calm/$iteration
	cpu-synth --seed 1$iteration --pid 20$iteration --cause layout --length-ms 3000 --cause-start-ms 0 \
		--cause-length-ms 3000 -o busy/$iteration
done

# Twelve runs with a step at the eighth.
for number in {1..12}; do
	synth --seed "$number" --pid "$number" --summary-only --frames 3000 --frames-per-dump 3000 \
		--slowdown "1.$((number < 8 ? 0 : 3))" -o "history/b$number"
done

# Three runs that a gate has remarks on. The last lost a scenario, and one iteration of another, and has a new one.
for capture in n{1,2,3}/feed/{1,2,3} n{1,2}/login/1 n3/feed-new/1; do
	mkdir -p "nights/${capture%/*}"
	number=$((number + 1))
	synth --seed "$number" --pid "$number" --frames 240 --frames-per-dump 240 >"nights/$capture.txt"
done
mkdir nights/n3/login
echo 'No process found for: com.example.tide' | tee nights/n3/login/1.txt >nights/n3/feed/3.txt
for night in nights/*; do
	echo 'layout = {scenario}/{iteration}' >"$night/gfxreport.ini"
done
