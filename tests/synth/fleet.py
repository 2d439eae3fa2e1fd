"""Writes a synthetic fleet's daily pulls of graphicsstats, as DAY/PHONE.txt.

Each app goes from version 1 to version 2 around the middle day. Only the first, com.example.app0, gets slower.
"""
import argparse
import functools
import math
import pathlib
import random
import statistics

from lab import DEADLINE_MS, LABELS_MS, SPREAD

SLOWDOWN = 1.2
FIRST_MORNING_MS = 1773129600000
DAY_MS = 86400000
STEPS_PER_E = 200  # medians are rounded to half a percent, so that few histograms need to be made


@functools.cache
def counters(median_step, frames):
    times = statistics.NormalDist(median_step / STEPS_PER_E, SPREAD)
    below = [0, *(round(frames * times.cdf(math.log(end))) for end in LABELS_MS[1:]), frames]
    histogram = " ".join(f"{label}ms={up_to - before}" for label, before, up_to in zip(LABELS_MS, below, below[1:]))
    janky = round(frames * (1 - times.cdf(math.log(DEADLINE_MS))))
    return (f"Total frames rendered: {frames}\nJanky frames: {janky} ({100 * janky / frames:.2f}%)\n"
            f"Number Missed Vsync: 0\nNumber High input latency: 0\nNumber Slow UI thread: {janky}\n"
            f"Number Slow bitmap uploads: 0\nNumber Slow issue draw commands: 0\nHISTOGRAM: {histogram}\n")


def days_of_phone(generator, apps, days):
    """For each day, the text of its entries."""
    slowness = generator.uniform(0.8, 1.25)
    update_days = [days // 2 + generator.randint(-(days // 10), days // 10) for _ in range(apps)]
    for day in range(days):
        start_ms = FIRST_MORNING_MS + day * DAY_MS
        text = ""
        for app, update_day in enumerate(update_days):
            version = 1 if day < update_day else 2
            median_ms = (8 + app % 4) * slowness * generator.lognormvariate(0, 0.02)
            median_ms *= SLOWDOWN if (app, version) == (0, 2) else 1
            text += (f"\nPackage: com.example.app{app}\nVersion: {version}\n"
                     f"Stats since: {start_ms}ns\nStats end: {start_ms + DAY_MS // 2}ns\n"
                     + counters(round(math.log(median_ms) * STEPS_PER_E), 1000 * generator.randint(2, 6)))
        yield text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--phones", type=int, default=100)
    parser.add_argument("--apps", type=int, default=20)
    parser.add_argument("--days", type=int, default=20)
    arguments = parser.parse_args()
    generator = random.Random(1)
    for phone in range(1, arguments.phones + 1):
        for day, text in enumerate(days_of_phone(generator, arguments.apps, arguments.days), 1):
            pull = arguments.folder / f"day-{day}"
            pull.mkdir(parents=True, exist_ok=True)
            (pull / f"phone-{phone}.txt").write_text(text)


if __name__ == "__main__":
    main()
