"""Synthetic captures with planted faults, for rules_test.sh. usage: captures.py EXPRESSION, which writes to stdout."""
import random
import sys

MS = 1_000_000
REFRESH = 16_666_666
USUAL_MS = {"other": 0.2, "input": 0.3, "animation": 0.5, "layout": 1, "draw": 1, "upload": 0.3, "render": 2, "gpu": 2}
MAIN_THREAD = {"AnimationStart": "input", "PerformTraversalsStart": "animation", "DrawStart": "layout",
               "SyncQueued": "draw"}


def heading(app):
    return f"** Graphics info for pid 7 [com.example.{app}] **\n\n"


def rows(count, fault=lambda i: {}, every=1, deadlines=True):
    """Plays two threads. `fault` gives frame i's stages in ms, and a frame is asked for every `every` refreshes."""
    vsync, main_free, render_free = 6000 * REFRESH, 0, 0
    for i in range(count):
        ns = {stage: round(ms * MS) for stage, ms in (USUAL_MS | {"buffer": 0} | fault(i)).items()}
        now = start = max(vsync, main_free) + ns["other"]
        row = {"Flags": 0, "IntendedVsync": vsync, "Vsync": start // REFRESH * REFRESH, "HandleInputStart": start}
        for column, stage in MAIN_THREAD.items():
            row[column] = now = now + ns[stage]
        row["SyncStart"] = max(now, render_free)
        row["IssueDrawCommandsStart"] = main_free = row["SyncStart"] + ns["upload"]
        row["SwapBuffers"] = render_free = main_free + ns["render"] + ns["buffer"]
        row |= {"FrameCompleted": render_free + ns["gpu"], "DequeueBufferDuration": ns["buffer"]}
        if deadlines:
            row |= {"FrameDeadline": vsync + REFRESH, "FrameStartTime": start, "FrameInterval": REFRESH,
                    "GpuCompleted": row["FrameCompleted"], "SwapBuffersCompleted": render_free}
        yield row
        vsync = row["Vsync"] + every * REFRESH


def table(some):
    lines = "".join(",".join(map(str, row)) + ",\n" for row in [some[0], *(row.values() for row in some)])
    return ("\tMain/android.view.ViewRootImpl@1 (visibility=0)\nWindow: Main\n"
            f"---PROFILEDATA---\n{lines}---PROFILEDATA---\n")


def frames(count, *arguments, app="app", poll=120, **options):
    """Framestats without counters, dumped every `poll` frames."""
    every = list(rows(count, *arguments, **options))
    return "".join(heading(app) + table(every[max(end - 120, 0):end]) for end in range(poll, count + poll, poll))


def at(places, **stages):
    return lambda i: stages if i in places else {}


def scattered(count, total, seed=1):
    return set(random.Random(seed).sample(range(total), count))


def both(*faults):
    return lambda i: {stage: ms for fault in faults for stage, ms in fault(i).items()}


def summary(histogram, janky, late=None, legacy=None, queued=0, vsync=0, ui=0, upload=0, issue=0, gpu=None):
    """Counters alone: of Android 8 without `late`, and of Android 12 with `legacy`."""
    total = sum(histogram.values())
    lines = {"Stats since": "1000000000ns", "Total frames rendered": total, "Janky frames": f"{janky} (0.00%)",
             "Janky frames (legacy)": legacy and f"{legacy} (0.00%)", "Number Missed Vsync": vsync,
             "Number High input latency": queued, "Number Slow UI thread": ui, "Number Slow bitmap uploads": upload,
             "Number Slow issue draw commands": issue, "Number Frame deadline missed": late,
             "HISTOGRAM": buckets(histogram), "GPU HISTOGRAM": gpu and buckets({gpu: total})}
    return heading("app") + "".join(f"{name}: {value}\n" for name, value in lines.items() if value is not None)


def buckets(histogram):
    return " ".join(f"{ms}ms={count}" for ms, count in histogram.items())


def latency(count, refreshes):
    """SurfaceFlinger's rows, in polls that overlap. `refreshes` gives the length of interval i."""
    times = [6000 * REFRESH]
    for i in range(count):
        times.append(times[-1] + refreshes(i) * REFRESH)
    polls = (times[first:first + 127] for first in range(0, count, 100))
    return "".join(f"{REFRESH}\n" + "".join(f"{at - MS}\t{at}\t{at - MS}\n" for at in poll) + "\n" for poll in polls)


def timestats(histogram, rate=60, **jank):
    total = sum(histogram.values())
    timeline = {"totalTimelineFrames": total} | jank if jank else {}
    counts = "".join(f"{key} = {value}\n" for key, value in timeline.items())
    return (f"SurfaceFlinger TimeStats:\nstatsStart = 1000\nstatsEnd = 1010\ntotalFrames = {total}\n"
            f"displayRefreshRate = {rate} fps\nrenderRate = {rate} fps\nuid = 10100\n"
            f"layerName = com.example.app/com.example.app.Main#0\ntotalFrames = {total}\n{counts}"
            f"present2present histogram is as below:\n{buckets(histogram)}\n")


if __name__ == "__main__":
    sys.stdout.write(eval(sys.argv[1]))
