"""Small synthetic captures of each source. usage: captures.py KIND ARGUMENT..., which writes to stdout."""
import json
import sys

from protobuf import message, packet

MS = 1_000_000
APP = "com.example.game"
WINDOW = f"{APP}/{APP}.Main"


def vsyncs(steps):
    """"40x16.667,40x8.333/25" is 40 steps of 16.667 ms, and then 40 of 8.333 and 25 ms in turn."""
    now = 100_000 * MS
    for run in steps.split(","):
        count, lengths = run.split("x")
        lengths = [round(float(ms) * MS) for ms in lengths.split("/")]
        for i in range(int(count)):
            yield now, lengths[i % len(lengths)]
            now += lengths[i % len(lengths)]


def framestats(steps, release):
    """Frames of 9 ms. From Android 12 each row states its interval."""
    stages = ("HandleInputStart AnimationStart PerformTraversalsStart DrawStart SyncQueued SyncStart "
              "IssueDrawCommandsStart SwapBuffers FrameCompleted").split()
    rows = []
    for vsync, step in vsyncs(steps):
        row = {"Flags": 0, "IntendedVsync": vsync, "Vsync": vsync}
        if int(release) >= 12:
            row |= {"FrameTimelineVsyncId": len(rows), "FrameDeadline": vsync + 16 * MS, "FrameStartTime": vsync,
                    "FrameInterval": step, "GpuCompleted": vsync + 9 * MS, "SwapBuffersCompleted": vsync + 9 * MS}
        rows.append(row | {stage: vsync + (i + 1) * MS for i, stage in enumerate(stages)})
    lines = "".join(",".join(map(str, row)) + ",\n" for row in [rows[0], *(row.values() for row in rows)])
    return f"** Graphics info for pid 7 [{APP}] **\n\n---PROFILEDATA---\n{lines}---PROFILEDATA---\n"


def latency(steps):
    """A poll for each run of steps."""
    text, period = "", None
    for present, step in vsyncs(steps):
        text += f"\n{step}\n" * (step != period) + f"{present - MS}\t{present}\t{present - MS}\n"
        period = step
    return text


def timestats(start, rates, *layers):
    """`rates` is "60,120" for blocks that state them, or else the line of Android 10."""
    has_blocks = "fps" not in rates
    text = f"SurfaceFlinger TimeStats:\nstatsStart = {start}000\nstatsEnd = {start}010\ntotalFrames = 999\n"
    text += "" if has_blocks else f"displayConfigStats is as below:\n{rates}\n"
    for layer in layers or [f"SurfaceView[{WINDOW}](BLAST)#7"]:
        for rate in rates.split(",") if has_blocks else [None]:
            text += f"displayRefreshRate = {rate} fps\nrenderRate = {rate} fps\nuid = 10100\n" * has_blocks
            text += f"layerName = {layer}\ntotalFrames = 200\npresent2present histogram is as below:\n16ms=200\n\n"
    return text


# Its duration in ms, present type, jank type and whether it has an expected slice.
SORTS = {"smooth": (6, 1, 1, True), "late": (30, 2, 64, True), "dropped": (900, 4, 1, True),
         "expired": (2, 5, 256, False), "unexpected": (3, 1, 1, False), "unjudged": (6, 0, 0, True),
         "quick": (2, 1, 1, True)}


def trace(steps, sorts="smooth", names="", *other_layers):
    """The frames take `sorts` in turn. Their process has each of `names`, and every other layer a nameless one."""
    data = b"".join(packet(1, 2, (1, message((1, 100), (3, name.encode())))) for name in names.split(",") if name)
    sorts = sorts.split(",")
    for pid, layer in enumerate([WINDOW, *other_layers], 100):
        for i, (vsync, _) in enumerate(vsyncs(steps)):
            ms, present, jank, is_expected = SORTS[sorts[i % len(sorts)]]
            surface = (2, i + 1), (3, i + 5000), (4, pid), (5, f"TX - {layer}#4".encode())
            slices = [(3, 16, ())] * is_expected + [(4, ms, ((6, present), (9, jank), (11, 1)))]
            for field, length_ms, more in slices:
                cookie = 1, pid * 10**6 + 10 * i + field
                data += packet(vsync, 76, (field, message(cookie, *surface, *more)))
                data += packet(vsync + length_ms * MS, 76, (5, message(cookie)))
    return data


def benchmark(model, *metrics):
    """Each metric is NAME=RUNS in JSON. One whose runs are arrays is sampled."""
    test = {"name": "scroll", "metrics": {}, "sampledMetrics": {}}
    for name, runs in (metric.split("=") for metric in metrics):
        test["sampledMetrics" if runs.startswith("[[") else "metrics"][name] = {"runs": json.loads(runs)}
    return json.dumps({"context": {"build": {"model": model}}, "benchmarks": [test]})


KINDS = {kind.__name__: kind for kind in (framestats, latency, timestats, trace, benchmark)}
if __name__ == "__main__":
    result = KINDS[sys.argv[1]](*sys.argv[2:])
    sys.stdout.buffer.write(result if isinstance(result, bytes) else result.encode())
