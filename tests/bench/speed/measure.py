"""Runs commands, times them with hyperfine, and prints each figure beside its peer's and its target."""
import dataclasses
import json
import pathlib
import shlex
import shutil
import statistics
import subprocess
import sys


class Missing(Exception):
    """A peer is not installed."""


def run(*command):
    words = [str(word) for word in command]
    result = subprocess.run(words, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"bench: {shlex.join(words)} ended with status {result.returncode}:\n{result.stderr}")
    return result.stdout


def program(name):
    if not shutil.which(name):
        raise Missing(f"{name} is not on PATH")
    return name


def python_peer(script, module):
    """Debian's packages serve its own Python, which need not be the first on PATH."""
    for python in filter(shutil.which, ["/usr/bin/python3", sys.executable]):
        if not subprocess.run([python, "-c", f"import {module}"], capture_output=True).returncode:
            return [python, pathlib.Path(__file__).parent / "peers" / script]
    raise Missing(f"Python has no {module}")


def agree(what, ours, theirs):
    if ours != theirs:
        sys.exit(f"bench: {what} differ: {ours} against {theirs}")


@dataclasses.dataclass
class Command:
    words: list
    prepare: str = "true"  # a shell command that precedes each run

    def peak_mib(self):
        run("sh", "-c", self.prepare)
        run("time", "-f", "%M", "-o", "peak.txt", *self.words)
        return int(pathlib.Path("peak.txt").read_text()) / 1024

    def time_once(self):
        run("hyperfine", "--shell=none", "--runs", 1, "--prepare", shlex.join(["sh", "-c", self.prepare]),
            "--export-json", "timing.json", shlex.join(map(str, self.words)))
        return json.loads(pathlib.Path("timing.json").read_text())["results"][0]


@dataclasses.dataclass
class Timing:
    wall_s: float
    cpu_s: float  # user and system time together
    peak_mib: float


def time_in_turns(commands, rounds):
    """Medians. The commands take turns, because a shared machine's speed can halve from one minute to the next."""
    peaks_mib = [command.peak_mib() for command in commands]  # this also warms the page cache
    turns = [[command.time_once() for command in commands] for _ in range(rounds)]
    return [Timing(statistics.median(result["mean"] for result in results),
                   statistics.median(result["user"] + result["system"] for result in results), peak_mib)
            for results, peak_mib in zip(zip(*turns), peaks_mib)]


class Table:
    """A ratio is gfxreport's figure over the other. Targets mean nothing at a tiny size, and are then not judged."""

    def __init__(self, is_judged):
        self.is_judged = is_judged
        self.row = ""
        self.line("row", "figure", "gfxreport", "other", "ratio", "at most", "")

    @staticmethod
    def line(*cells):
        print("{:<10} {:<48} {:>10} {:>10} {:>7} {:>8}  {}".format(*cells).rstrip(), flush=True)

    def verdict(self, value, most):
        return "" if most is None or not self.is_judged else "holds" if value <= most else "MISSED"

    def ratio(self, figure, ours, theirs, most=None, unit="s"):
        digits = 3 if unit == "s" else 0
        self.line(self.row, figure, f"{ours:.{digits}f} {unit}", f"{theirs:.{digits}f} {unit}",
                  f"{ours / theirs:.3f}", f"{most:.3g}" if most else "", self.verdict(ours / theirs, most))

    def amount(self, figure, value, unit, most):
        self.line(self.row, figure, f"{value:.0f} {unit}", "", "", most or "", self.verdict(value, most))

    def skip(self, reason):
        print(f"{self.row:<10} skipped: {reason}", flush=True)
