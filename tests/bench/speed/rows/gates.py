"""`compare` on many runs, and on a fleet's graphicsstats."""
import json
import shlex
import statistics
import sys

import workloads
from bench import ask, do, fresh, imported_lab, row
from measure import Command, agree, run

PLANTED_DRIFT_PCT = 1.2  # lab.py's, of each cell from night to night


@workloads.kept
def unchanged_lab(folder, nights):
    """8 scenarios on 3 devices, with 5 iterations a night."""
    run(sys.executable, workloads.TESTS / "synth" / "lab.py", folder, "--nights", nights, "--unchanged")


@workloads.kept
def fleet(folder, phones):
    """20 apps for 20 days. The first app gets slower with version 2."""
    run(sys.executable, "-B", workloads.TESTS / "synth" / "fleet.py", folder, "--phones", phones)


def calibrating(nights):
    database = imported_lab(unchanged_lab(nights))
    return Command(["gfxreport", "compare", "--calibrate", "night-*", "--db", database, "--format", "json"])


@row
def row_calibrate(bench):
    """compare --calibrate on 120 nights of 24 cells, against 12 nights and against 480"""
    sizes = (2, 13, 14) if bench.is_tiny else (12, 120, 480)
    commands = [calibrating(nights) for nights in sizes]
    few, many, most = bench.time(*commands, rounds=3)
    bench.table.ratio("120 runs: CPU, against 12", many.cpu_s, few.cpu_s, 11)
    bench.table.amount("120 runs: memory", many.peak_mib, "MiB", 256)
    bench.table.ratio("480 runs: CPU, against 120", most.cpu_s, many.cpu_s, 4.4)
    bench.table.amount("480 runs: memory", most.peak_mib, "MiB", 256)
    calibration = json.loads(run(*commands[1].words))
    drift_pct = statistics.mean(metric["drift"] for subject in calibration["subjects"]
                                for metric in subject["metrics"] if metric["metric"] == "p50_ms")
    agree("the runs and cells", [calibration["runs"], len(calibration["subjects"])], [sizes[1], 24])
    agree(f"a drift of {drift_pct:.2f}% and the planted one",
          abs(drift_pct / PLANTED_DRIFT_PCT - 1) < (0.3 if bench.is_tiny else 0.1), True)


def comparing_versions(database, *options):
    """The gate must fail."""
    words = ["gfxreport", "compare", "version=1", "version=2", "--run", "*", "--db", database, *options]
    return Command(["sh", "-c", f"{shlex.join(words)} >compared.txt; test $? = 1"])


def check_versions(database, phones):
    """The frames are those that SQL sums, and the app that was made slower is the only one that regressed."""
    with open("compared.txt", encoding="utf-8") as output:
        comparison = json.load(output)
    subjects = comparison["subjects"]
    agree("the frames", [sum(subject[f"{side}_frames"] for subject in subjects) for side in ("baseline", "candidate")],
          [ask(database, f"SELECT sum(total_frames) FROM summaries WHERE version_code = {code}")[0] for code in (1, 2)])
    agree("the pairs", len(subjects), 20 * phones)
    agree("the regressions", [subject["package"] for subject in subjects if subject["outcome"] == "failed"],
          ["com.example.app0"] * phones)


@row
def row_fleet(bench):
    """compare version=1 version=2 on 1,000 phones of 20 apps for 20 days, against 100 phones"""
    sizes = (1, 3) if bench.is_tiny else (100, 1000)
    for shape, layout in ("one run", "*/{device}"), ("a run a day", "{run}/{device}"):
        databases = [f"fleet-{phones}.db" for phones in sizes]
        for phones, database in zip(sizes, databases):
            do(fresh(database, "gfxreport", "import", fleet(phones), "--layout", layout, "--db"))
        small, large = bench.time(*map(comparing_versions, databases), rounds=3)
        bench.table.ratio(f"{shape}: CPU, against 100 phones", large.cpu_s, small.cpu_s, 11)
        bench.table.amount(f"{shape}: memory, 100 phones", small.peak_mib, "MiB", 256)
        bench.table.amount(f"{shape}: memory", large.peak_mib, "MiB", 256)
        bench.table.amount(f"{shape}: memory, as JSON",
                           comparing_versions(databases[1], "--format", "json").peak_mib(), "MiB", 256)
        check_versions(databases[1], sizes[1])
