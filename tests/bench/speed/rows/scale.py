"""Ten times the usual input, and a small addition to a large database."""
import workloads
from bench import ask, database_of, do, importing, rendering, reporting, reporting_afresh, row
from measure import Command, agree
from workloads import ROWS_PER_DUMP


def tenfold(bench, workload, shape):
    folders = workload(bench.dumps), workload(10 * bench.dumps)
    steps = [("import", importing, 3, 128), ("report", reporting, 9, 256), ("fresh report", reporting_afresh, 9, 256),
             ("render", rendering, 5, 256)]
    for name, command, rounds, most_mib in steps:
        small, large = bench.time(*map(command, folders), rounds=rounds)
        bench.table.ratio(f"{shape}: {name}, against 1M", large.wall_s, small.wall_s, 11)
        bench.table.amount(f"{shape}: {name}'s memory", large.peak_mib, "MiB", most_mib)
    agree("the frames", ask(database_of(folders[1]), "SELECT count(*) FROM frames"), [10 * bench.dumps * ROWS_PER_DUMP])


@row
def row_scale(bench):
    """10M frames, as many windows and as one, against 1M; needs 11 GB of disk"""
    tenfold(bench, workloads.windows, "many windows")
    tenfold(bench, workloads.window, "one window")


def adding_one(folder, labels):
    """The shell's pid makes each dump a new one."""
    return Command(["gfxreport", "import", "more", *labels, "--db", database_of(folder)],
                   "rm -rf more; synth --package com.example.more --pid $$ -o more/$$")


@row
def row_append(bench):
    """one more dump into a database of 10M frames, against one that holds a single dump"""
    folders = workloads.windows(10 * bench.dumps), workloads.windows(1)
    for folder in folders:
        do(importing(folder, "--run", "night"))
    cases = ("as a new run", ["--layout", "{run}/*"]), ("into the run of 10M frames", ["--run", "night"])
    for figure, labels in cases:
        large, small = bench.time(*(adding_one(folder, labels) for folder in folders), rounds=21)
        bench.table.ratio(f"{figure}, against a small one", large.wall_s, small.wall_s, 2)
    agree("the added frames", ask(database_of(folders[0]), "SELECT count(*) FROM frames WHERE package LIKE '%.more'"),
          [len(cases) * (bench.rounds(21) + 1) * ROWS_PER_DUMP])


def linear(bench, what, workload, size, count_sql, *options):
    """Ten times the input should take ten times as long."""
    count = bench.size(size // 10)
    folders = workload(count), workload(10 * count)
    imports = bench.time(*(importing(folder, *options) for folder in folders), rounds=5)
    agree(what, ask(database_of(folders[1]), count_sql), [10 * count])
    for name, (small, large) in ("import", imports), ("report", bench.time(*map(reporting, folders))):
        bench.table.ratio(f"{size:,} {what}: {name}, against a tenth", large.wall_s, small.wall_s)


@row
def row_linear(bench):
    """100,000 CPU samples, 100,000 small files and 1,000 runs, each against a tenth as many"""
    linear(bench, "samples", workloads.recording, 100000, "SELECT max(sample) FROM cpu_samples")
    linear(bench, "files", workloads.summaries, 100000, "SELECT count(*) FROM files")
    linear(bench, "runs", workloads.windows, 1000, "SELECT count(*) FROM runs", "--layout", "{run}")
