#!/bin/bash
# Each rule of the diagnosis names a synthetic capture with its fault, and leaves a near miss alone.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

plant() {
	python3 "$SOURCE_ROOT/tests/diagnosis/captures.py" "$1" >"${2:-capture.txt}"
}

# usage: finds 'KEY...' EXPRESSION [JQ_CONDITION_ON_THE_FIRST_EVIDENCE]
finds() {
	plant "$2"
	expect 0 report capture.txt --format json
	holds "[.apps[].diagnosis[].key] | join(\" \") == \"$1\""
	holds ".apps[0].diagnosis[0].evidence | ${3:-true}"
}

text_says() {
	expect 0 report capture.txt "${@:2}"
	says "$1"
}

# A smooth capture has no problem, but one long frame is enough for one. A handful of frames shows nothing.
finds smooth 'frames(600)' '.slow_frames == 0'
finds smooth 'frames(600, at({100, 333, 470}, layout=14))' '.slow_frames == 3'
finds dominant-stage 'frames(600, at({400}, layout=300))'
finds smooth 'frames(70, at({50}, layout=14))'
finds too-few-frames 'frames(19)'
finds smooth 'frames(20)'

# One stage dominates, whichever it is.
for pair in input:input animation:animation layout:layout draw:draw upload:upload render:render-thread gpu:gpu \
	buffer:buffer-wait other:other-work; do
	finds dominant-stage "frames(600, at(scattered(20, 600), ${pair%:*}=14))" ".stage == \"${pair#*:}\" and .stage_rows == 20"
done
text_says 'All 20 janky frames lost most time waiting for other work on the main thread'
[[ $(sed -n 3p out) == 'All 20 janky'* ]] || fail 'the diagnosis does not follow the verdict'
text_says 'All 20 janky frames lost most time' --format markdown
expect 0 render capture.txt --html -o page
grep -q 'All 20 janky frames lost most time' page/*.html || fail 'the page has no diagnosis'
finds no-clear-cause 'frames(600, both(at(scattered(10, 600), layout=14), at(scattered(10, 600, 2), render=14)))'
text_says 'a Perfetto trace of the same test would show'

# A frame that starts late behind a slow one is that one's, though it waited mostly through a later stage.
finds dominant-stage 'frames(600, at({70, 250, 300, 520}, animation=35, draw=25))' \
	'.stage == "animation" and .rows_behind_frame_before >= 4 and .stage_rows == .rows and .longest_ms == 35'
# The same across two dumps, and where it is the render thread that holds the next frames up.
finds dominant-stage 'frames(600, at({239}, layout=120))' '.stage == "layout" and .stage_rows == .rows and .rows > 1'
holds '[.apps[0].rows.worst[:2][] | .stage, .waited_for] == ["layout", null, "delay", "frame-before"]'
text_says 'behind the frame before 10'
! grep -qw delay out || fail 'a worst row blames the delay'
finds dominant-stage 'frames(600, at({250}, other=120))' '.stage == "other-work" and .rows_behind_frame_before == 0'
holds '.apps[0].rows.worst[0].waited_for == "other-work"'
text_says 'behind earlier work 120.0 ms'
finds dominant-stage 'frames(600, at({300}, render=120))' '.stage == "render-thread" and .stage_rows == .rows and .rows > 2'

# The longest frames can have a cause of their own.
finds 'dominant-stage longest-frames' 'frames(600, both(at(scattered(30, 600), layout=14), at({410}, other=400)))'
holds '.apps[0].diagnosis[1].evidence.stage == "other-work"'
finds dominant-stage 'frames(600, both(at(scattered(30, 600), layout=14), at({410}, other=60)))'
finds dominant-cause 'summary({9: 900, 150: 40}, 40, late=40, legacy=40, ui=40) + table(list(rows(120, at({60}, other=160))))'

# A full queue needs nearly all frames long, few late, and the counter that says that they were queued.
finds 'full-buffer-queue dominant-cause' 'summary({21: 600}, 20, late=20, legacy=590, queued=1100, issue=20, gpu=11)' \
	'.frames_over_interval == 600 and .high_input_latency == 1100 and .janky_frames_legacy == 590'
text_says "the GPU takes up to 49% of a usual frame's time; give the GPU less"
text_says 'High input latency: 1,100 in 600 frames' --detail
says 'Legacy jank: 590 of 600 frames (98.3%)'
finds 'full-buffer-queue causes-explain-few' 'summary({21: 600}, 600, late=3, queued=590, ui=3)'
finds dominant-cause 'summary({21: 600}, 200, late=200, legacy=590, queued=700, issue=200, gpu=11)'
finds dominant-cause 'summary({9: 300, 21: 300}, 20, late=20, legacy=290, queued=1100, issue=20, gpu=3)'
finds dominant-cause 'summary({21: 600}, 20, late=20, legacy=590, queued=30, issue=20, gpu=11)'
finds full-buffer-queue 'timestats({16: 600}, jankyFrames=0, appBufferStuffingJankyFrames=580)'
finds smooth 'timestats({16: 600}, jankyFrames=0, appBufferStuffingJankyFrames=100)'

# A cap is steady, slower than the display, and made of frames that could have come sooner.
finds frame-rate-cap 'latency(300, lambda i: 2)'
text_says 'looks like a cap at 30 FPS, not jank: all 300 frame intervals are a steady 33 ms on a display of 60 Hz'
finds frame-rate-cap 'frames(300, every=2)'
finds frame-rate-cap 'frames(300, every=2, deadlines=False)'
finds frame-rate-cap 'timestats({33: 590, 32: 10})'
finds frame-rate-cap 'timestats({16: 600}, rate=120)'
finds smooth 'timestats({33: 600}, rate=30)'
finds smooth 'latency(300, lambda i: 1)'
finds dominant-stage 'frames(300, lambda i: {"layout": 31})'
finds 'low-frame-rate long-intervals' 'latency(300, lambda i: (2, 2, 3)[i % 3])'
finds long-intervals 'latency(300, lambda i: 3 if i in scattered(9, 300) else 1)' '.long_intervals == 9'

# Jank at the start.
finds 'only-at-start dominant-stage' 'frames(900, at({0, 5, 9, 20, 40}, layout=14))' '.early_slow_frames == 5'
finds dominant-stage 'frames(900, at({0, 5, 9, 20, 40, 300, 410, 660, 700, 850}, layout=14))'
finds smooth 'frames(900, at({0}, layout=14))'
finds 'only-at-start long-intervals' 'latency(900, lambda i: 9 if i in (1, 4, 30) else 1)'

# Jank at a period: of a timer, with other jank between, of the dumps themselves, and on screen.
finds 'regular-period dominant-stage' 'frames(900, at(range(30, 900, 45), other=20))' '.period_ms | . > 740 and . < 790'
text_says 'look for a timer'
finds 'regular-period dominant-stage' 'frames(900, at({*range(30, 900, 45), 200, 500, 777}, layout=14))' '.period_ms | round == 750'
finds 'regular-period dominant-stage' 'frames(1500, at(range(119, 1500, 120), render=14))'
text_says 'the dumps were taken that often'
finds 'regular-period long-intervals' 'latency(900, lambda i: 3 if i % 58 == 40 else 1)' '.period_ms | round == 1000'
finds dominant-stage 'frames(300, at({100, 190, 280}, layout=14))'
finds dominant-stage 'frames(30, lambda i: {"layout": 14}, every=60)'

# Frames that slow down, within a test and from one iteration to the next.
finds 'slowing-down dominant-stage' 'frames(1200, lambda i: {"render": 2 + i / 100})' '.last_quarter_ms > 2 * .first_quarter_ms - 1'
finds 'slowing-down long-intervals' 'latency(1200, lambda i: 1 + (i * 0.618 % 1 < (i / 1400) ** 2))'
finds dominant-stage 'frames(1200, at(range(400, 800), render=12))'
finds dominant-stage 'frames(1200, at(range(600, 1200), render=12))'
finds smooth 'frames(1200, lambda i: {"render": 1 + i / 300})'
for order in '1 2 3 4' '3 1 4 2'; do
	mkdir "run $order"
	step=0
	for iteration in $order; do
		plant "frames(100, lambda i: {'render': 2 + 2.5 * $((step++))}).replace('pid 7', 'pid $iteration')" "run $order/$iteration.txt"
	done
done
expect 0 report 'run 1 2 3 4' --layout '{iteration}' --format json
holds '.apps[0].diagnosis[0] | .key == "slowing-down" and .evidence.over == "iterations"'
expect 0 report 'run 3 1 4 2' --layout '{iteration}' --format json
holds '[.apps[0].diagnosis[].key] == ["smooth"]'

# The counters: one cause, several, or too few to name any, in a table too.
finds dominant-cause 'summary({9: 900, 30: 100}, 100, ui=80, vsync=40, issue=20)' '.cause == "main-thread"'
finds dominant-cause 'summary({9: 900, 30: 100}, 100, ui=10, issue=90)' '.cause == "rendering"'
finds dominant-cause 'summary({9: 900, 30: 100}, 100, ui=10, upload=70)' '.cause == "upload"'
finds no-clear-cause 'summary({9: 900, 30: 100}, 100, ui=70, issue=60)'
text_says 'dump gfxinfo with framestats'
finds dominant-cause 'summary({9: 900, 30: 100}, 100, late=55, queued=300, ui=52, vsync=30)'
finds causes-explain-few 'summary({9: 900, 30: 100}, 100, late=4, queued=300, ui=4, vsync=3)' '.most_explained_frames == 4'
plant '"".join(summary({9: 900, 30: 100}, 100, late=4, ui=4).replace("7 [com.example.app", f"{i} [com.example.a{i}") for i in range(1, 15))'
expect 0 report capture.txt
same 'entries without a commonest cause' "$(grep -c '^  com.example.* mostly unexplained$' out)" 14
head -24 out | grep -q "counters give a cause for at most 4" || fail 'a long table pushed the diagnosis off the first screen'
finds dominant-cause 'timestats({16: 560, 33: 40}, jankyFrames=40, appUnattributedJankyFrames=36)' '.cause == "app_deadline_missed"'
finds dominant-cause 'timestats({16: 560, 33: 40}, jankyFrames=40, sfLongGpuJankyFrames=36)' '.cause == "sf_gpu_deadline_missed"'
finds no-clear-cause 'timestats({16: 560, 33: 40}, jankyFrames=40, sfLongGpuJankyFrames=20, appUnattributedJankyFrames=22)'

# Where a CPU recording shows a starved phone, no stage is to blame. Where it shows the app's own work, one is.
cpu-synth --cause hog -o hog
expect 0 report hog --format json
holds '.apps[0].diagnosis | map(.key) == ["short-of-cpu"] and .[0].evidence.cause == "other_process"'
cpu-synth --cause layout -o own
expect 0 report own --format json
holds '.apps[0].diagnosis[0].key | startswith("dominant-")'

# A freeze is a problem however rare.
finds 'dominant-cause frozen-frames' 'summary({9: 9000, 750: 1}, 1, ui=1)'
finds smooth 'summary({9: 9000, 650: 1}, 1, ui=1)'

# Jank at random times has no period, no start and no trend, however much of it there is.
plant '"".join(frames(480, at(scattered(4 + seed, 480, seed), layout=14), app=f"a{seed}").replace("pid 7", f"pid {seed + 1}") for seed in range(60))'
expect 0 report capture.txt --format json
holds '(.apps | length) == 60 and ([.apps[].diagnosis[].key] - ["dominant-stage", "smooth"] == [])'

# Of a long capture only a sample of the rows is read, and the sentence says so. Its start and its trend still show.
finds dominant-stage 'frames(40000, at(scattered(800, 40000), layout=14))' '.rows > 10 and .rows < 200'
text_says 'janky frames in a sample'
finds 'only-at-start dominant-stage' 'frames(40000, at({0, 5, 9, 20, 40}, layout=14))'
finds 'slowing-down dominant-stage' 'frames(40000, lambda i: {"render": 2 + i / 3000})'

# A comparison does not blame a wait. Layout of 16 ms makes each frame start late, by more than layout grew.
compare_with() {
	rm -rf before after && mkdir before after
	for i in 1 2 3 4 5; do
		plant "frames(120, lambda i: $1)" before/$i.txt
		plant "frames(120, lambda i: $2)" after/$i.txt
		sed -i "s/pid 7/pid $i/" {before,after}/$i.txt
	done
	expect 1 compare before after --layout '{iteration}'
	! grep -qi 'delay grew' out || fail 'the comparison blames the delay'
	says 'Frames waited longer behind the frame or the work before them'
}
compare_with '{"layout": 13}' '{"layout": 16}'
says "Layout grew most of the frames' own work: mean from 13.0 to 16.0 ms"
compare_with '{}' '{"other": 14}'
says 'Their own work did not grow'

# Nor does the label of a bar.
plant 'frames(120, at({60}, other=50))'
expect 0 render capture.txt --svg --chart stages -o bars
grep -q 'ms (behind earlier work 50' bars/*.svg || fail 'the bar does not say what its frame waited for'
