"""Writes a synthetic lab's nights as gfxinfo dumps, a folder for each, with one finding of every kind planted."""
import argparse
import collections
import datetime
import math
import pathlib
import random
import statistics

DEVICES = {"entry-phone": 1.25, "flagship": 0.8, "mid-range": 1.0}  # how slow each is
SCENARIOS = {"chat": 7.5, "checkout": 7, "feed": 8.5, "gallery": 9, "map": 9.5, "profile": 6.5, "search": 8, "video": 7}
FRAMES = 1500
DEADLINE_MS = 16.67
SPREAD = 0.27  # of the logarithm of a frame's time
LAST_NIGHT = datetime.datetime(2026, 3, 10, 2, 0)
LABELS_MS = [*range(5, 33), *range(34, 49, 2), *range(53, 134, 4), *range(150, 4951, 50)]
VSYNC_NS = 16666667
# The columns of Android 10. A float is a time, as a share of the frame's duration, and an integer is printed as it is.
COLUMNS = {"Flags": 0, "IntendedVsync": 0.0, "Vsync": 0.0, "OldestInputEvent": 2**63 - 1, "NewestInputEvent": 0,
           "HandleInputStart": 0.05, "AnimationStart": 0.1, "PerformTraversalsStart": 0.2, "DrawStart": 0.3,
           "SyncQueued": 0.5, "SyncStart": 0.52, "IssueDrawCommandsStart": 0.55, "SwapBuffers": 0.8,
           "FrameCompleted": 1.0, "DequeueBufferDuration": 40000, "QueueBufferDuration": 250000}


def planted(scenario, device, age, nights):
    """The factor on every frame `age` nights before the last, or None if nothing was measured."""
    if scenario == "video" and device == "flagship" and age < 3:
        return None
    if scenario == "feed" and age == 0:
        return 1.22
    if scenario == "map" and device == "entry-phone" and age < nights // 4:
        return 1.16
    if scenario == "search":
        return 1 + 0.2 * max(0, 1 - age / min(nights, 50))
    if scenario == "checkout" and nights * 0.4 < age < nights * 0.55:
        return 1.25
    return 1.2 if scenario == "profile" and age > nights * 0.7 else 1


def facts(device):
    """What gfxreport-record puts at the top of each capture."""
    return (f"[ro.build.fingerprint]: [example/{device}/{device}:10/SYN1/1:user/release-keys]\n"
            f"[ro.build.version.sdk]: [29]\n[ro.product.model]: [Synthetic {device}]\n")


def started_ns(pid):
    return pid * 10**11


def summary(median_ms, pid, generator):
    times = statistics.NormalDist(math.log(median_ms), SPREAD)
    counts, below = collections.Counter(), 0
    for label, end in zip(LABELS_MS, LABELS_MS[1:]):
        counts[label] = round(FRAMES * times.cdf(math.log(end))) - below
        below += counts[label]
        if below == FRAMES:
            break
    hitches = generator.randint(3, 9)
    counts[generator.choice([34, 40, 53])] += hitches
    janky = round(FRAMES * (1 - times.cdf(math.log(DEADLINE_MS)))) + hitches
    total = FRAMES + hitches
    uptime_ms = (started_ns(pid) + total * VSYNC_NS) // 10**6 + 1000
    return (f"Applications Graphics Acceleration Info:\nUptime: {uptime_ms} Realtime: {uptime_ms}\n\n"
            f"** Graphics info for pid {pid} [com.example.tide] **\n\nStats since: {started_ns(pid)}ns\n"
            f"Total frames rendered: {total}\nJanky frames: {janky} ({100 * janky / total:.2f}%)\n"
            f"Number Missed Vsync: {hitches}\nNumber High input latency: 0\nNumber Slow UI thread: {janky}\n"
            "Number Slow bitmap uploads: 0\nNumber Slow issue draw commands: 0\n"
            f"HISTOGRAM: {' '.join(f'{label}ms={counts[label]}' for label in LABELS_MS)}\n\n")


def rows(median_ms, pid, count):
    """The last frames of the test. They have their own generator, so the summaries are the same with and without."""
    generator = random.Random(pid)
    lines = []
    for frame in range(FRAMES - count, FRAMES):
        start_ns = started_ns(pid) + frame * VSYNC_NS
        time_ns = median_ms * 10**6 * generator.lognormvariate(0, SPREAD)
        cells = [start_ns + int(cell * time_ns) if isinstance(cell, float) else cell for cell in COLUMNS.values()]
        lines.append(f"{','.join(map(str, cells))},\n")
    return ("Profile data in ms:\n\n"
            f"\tcom.example.tide/com.example.tide.MainActivity/android.view.ViewRootImpl@{pid:x} (visibility=0)\n"
            f"---PROFILEDATA---\n{','.join(COLUMNS)},\n{''.join(lines)}---PROFILEDATA---\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--nights", type=int, default=60)
    parser.add_argument("--iterations", type=int, default=5)
    parser.add_argument("--rows", type=int, default=0, help="frame rows in each dump; a phone prints up to 120")
    parser.add_argument("--unchanged", action="store_true", help="plant nothing, so that the nights only drift")
    arguments = parser.parse_args()
    generator = random.Random(1)
    pid = 1000
    for night in range(1, arguments.nights + 1):
        age = arguments.nights - night
        run = arguments.folder / f"night-{night}"
        run.mkdir(parents=True)
        (run / "gfxreport.ini").write_text(
            f"layout = {{device}}/{{scenario}}/{{iteration}}\nnote = commit={generator.getrandbits(28):07x}\n"
            f"time = {(LAST_NIGHT - datetime.timedelta(days=age)).isoformat()}Z\n")
        for device, slowness in DEVICES.items():
            for scenario, median_ms in SCENARIOS.items():
                factor = 1 if arguments.unchanged else planted(scenario, device, age, arguments.nights)
                if factor is None:
                    continue
                drifted_ms = median_ms * slowness * factor * generator.lognormvariate(0, 0.012)
                (run / device / scenario).mkdir(parents=True)
                for iteration in range(1, arguments.iterations + 1):
                    pid += 1
                    own_ms = drifted_ms * generator.lognormvariate(0, 0.02)
                    text = facts(device) + summary(own_ms, pid, generator)
                    if arguments.rows:
                        text += rows(own_ms, pid, arguments.rows)
                    (run / device / scenario / f"{iteration}.txt").write_text(text)


if __name__ == "__main__":
    main()
