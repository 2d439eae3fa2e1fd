"""Writes a synthetic lab's nights as gfxinfo summaries, a folder for each, with one finding of every kind planted."""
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
    return (f"** Graphics info for pid {pid} [com.example.tide] **\n\nStats since: {pid * 10**11}ns\n"
            f"Total frames rendered: {total}\nJanky frames: {janky} ({100 * janky / total:.2f}%)\n"
            f"Number Missed Vsync: {hitches}\nNumber High input latency: 0\nNumber Slow UI thread: {janky}\n"
            "Number Slow bitmap uploads: 0\nNumber Slow issue draw commands: 0\n"
            f"HISTOGRAM: {' '.join(f'{label}ms={counts[label]}' for label in LABELS_MS)}\n\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--nights", type=int, default=60)
    parser.add_argument("--iterations", type=int, default=5)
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
                factor = planted(scenario, device, age, arguments.nights)
                if factor is None:
                    continue
                drifted_ms = median_ms * slowness * factor * generator.lognormvariate(0, 0.012)
                (run / device / scenario).mkdir(parents=True)
                for iteration in range(1, arguments.iterations + 1):
                    pid += 1
                    text = summary(drifted_ms * generator.lognormvariate(0, 0.02), pid, generator)
                    (run / device / scenario / f"{iteration}.txt").write_text(text)


if __name__ == "__main__":
    main()
