"""A lab's history, with the device facts that the recorder saves."""
import json
import sys

import workloads
from bench import imported_lab, row
from measure import Command, agree, run

PLANTED = [["new", "feed"], ["open", "map"], ["creep", "search"], ["missing", "video"], ["fixed", "checkout"]]
FORMS = {"text": [], "with --html": ["--html", "-o", "history"]}


@workloads.kept
def lab_with_rows(folder, nights):
    """Each dump also has the 120 rows that a phone prints."""
    run(sys.executable, workloads.TESTS / "synth" / "lab.py", folder, "--nights", nights, "--rows", 120)


def trend_of(lab):
    return ["gfxreport", "trend", "--db", imported_lab(lab)]


def time_a_year(bench, workload, most_ms):
    trends = [trend_of(workload(nights)) for nights in ((4, 8) if bench.is_tiny else (36, 365))]
    for form, options in FORMS.items():
        tenth, year = bench.time(*(Command([*trend, *options]) for trend in trends), rounds=7)
        bench.table.amount(f"{form}: time", 1000 * year.wall_s, "ms", most_ms)
        bench.table.ratio(f"{form}: time, against 36 nights", year.wall_s, tenth.wall_s, 11)
        bench.table.amount(f"{form}: memory", year.peak_mib, "MiB", 64)
    if not bench.is_tiny:
        findings = json.loads(run(*trends[1], "--format", "json"))["findings"]
        agree("the findings", [[finding["kind"], finding["scenario"]] for finding in findings], PLANTED)


@row
def row_trend(bench):
    """trend and its page on 365 nights of 24 cells of 5 iterations, against 36 nights"""
    time_a_year(bench, workloads.lab, 1000)


@row
def row_trend_rows(bench):
    """the same with 120 frame rows in each dump, 5.3M in all; needs 2 GB of disk"""
    time_a_year(bench, lab_with_rows, None)
