"""The rows of the benchmark. Each times some work beside a yardstick, and checks that both got the same result."""
import contextlib
import functools
import json
import os
import pathlib
import sqlite3

import workloads
from measure import agree, program, python_peer, run, time_command
from workloads import ROWS_PER_DUMP

ROWS = {}
FRAME_SUMS = "SELECT count(*), sum(frame_completed - intended_vsync) FROM frames"
PEER_FRAME_SUMS = "SELECT count(*), sum(FrameCompleted - IntendedVsync) FROM frames"


def row(function):
    ROWS[function.__name__.removeprefix("row_")] = function
    return function


def ask(database, sql):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        return list(connection.execute(sql).fetchone())


def ask_duckdb(database, sql):
    return [int(cell) for cell in run("duckdb", "-readonly", "-csv", "-noheader", database, sql).split(",")]


class Bench:
    def __init__(self, table, is_tiny):
        self.table = table
        self.is_tiny = is_tiny
        self.dumps = self.size(8334)

    def size(self, full):
        return max(full // 1000, 1) if self.is_tiny else full

    def time(self, command, runs=5, prepare="true"):
        return time_command(command, 1 if self.is_tiny else runs, prepare)

    @functools.cache
    def imported(self, path, *options, runs=5):
        """The timing of an import into a new database, and that database."""
        database = f"{str(path).replace('/', '-')}{len(options) or ''}.db"
        return self.time(["gfxreport", "import", path, "--db", database, *options], runs, f"rm -f {database}"), database

    def windows(self):
        return self.imported(workloads.windows(self.dumps))

    @functools.cache
    def duckdb_load(self):
        csv = workloads.bare_rows(self.dumps) / "rows.csv"
        load = f"CREATE TABLE frames AS SELECT * FROM read_csv('{csv}')"
        return self.time([program("duckdb"), "duck.db", load], prepare="rm -f duck.db"), "duck.db"

    def report(self, database, runs=10):
        return self.time(["gfxreport", "report", "--db", database], runs)

    def render(self, database, runs=1):
        return self.time(["gfxreport", "render", "--png", "--db", database, "-o", "charts"], runs)


@row
def row_import(bench):
    """1M frames in 8,334 dumps, against DuckDB loading the bare rows from one CSV"""
    theirs, duck = bench.duckdb_load()
    ours, database = bench.windows()
    agree("the frames", ask(database, FRAME_SUMS), ask_duckdb(duck, PEER_FRAME_SUMS))
    bench.table.ratio("wall, against DuckDB", ours.wall_s, theirs.wall_s, 1.2)
    bench.table.ratio("CPU, against DuckDB", ours.cpu_s, theirs.cpu_s, 1)
    bench.table.ratio("memory, against DuckDB", ours.peak_mib, theirs.peak_mib, unit="MiB")


@row
def row_floor(bench):
    """the same, against one thread, and against SQLite writing the frames' rows and nothing else"""
    ours, database = bench.windows()
    alone, single = bench.imported(workloads.windows(bench.dumps), "--jobs", "1")
    agree("the frames", ask(database, FRAME_SUMS), ask(single, FRAME_SUMS))
    bench.table.ratio("wall, against --jobs 1", ours.wall_s, alone.wall_s)
    writer = bench.time(["speed-writer", "writer.db", bench.dumps], prepare="rm -f writer.db")
    agree("the rows", *(ask(path, "SELECT count(*) FROM framestats_rows") for path in (database, "writer.db")))
    bench.table.ratio("wall, against SQLite's writer alone", ours.wall_s, writer.wall_s)


@row
def row_pandas(bench):
    """the same, against a pandas script"""
    command = [*python_peer("import_pandas.py", "pandas"), workloads.windows(bench.dumps), "pandas.db"]
    theirs = bench.time(command, 2, "rm -f pandas.db")
    ours, database = bench.windows()
    agree("the frames", ask(database, FRAME_SUMS), ask("pandas.db", PEER_FRAME_SUMS))
    bench.table.ratio("wall, against pandas", ours.wall_s, theirs.wall_s, 1 / 5)
    bench.table.ratio("memory, against pandas", ours.peak_mib, theirs.peak_mib, unit="MiB")


@row
def row_size(bench):
    """the database of those frames"""
    bench.table.amount("bytes a frame", os.path.getsize(bench.windows()[1]) / bench.dumps / ROWS_PER_DUMP, "B", 140)


@row
def row_overlap(bench):
    """1M distinct frames of one window, in polls that overlap by half"""
    ours, database = bench.imported(workloads.polls(bench.dumps))
    agree("the frames", ask(database, FRAME_SUMS)[0], bench.dumps * ROWS_PER_DUMP)
    bench.table.ratio("wall, against the import row", ours.wall_s, bench.windows()[0].wall_s, 1.5)


@row
def row_again(bench):
    """importing the 8,334 dumps again, unchanged, against cat"""
    folder = workloads.windows(bench.dumps)
    database = bench.windows()[1]
    before = ask(database, FRAME_SUMS)
    ours = bench.time(["gfxreport", "import", folder, "--db", database])
    theirs = bench.time(["sh", "-c", f"cat {folder}/*"])
    agree("the frames", ask(database, FRAME_SUMS), before)
    bench.table.ratio("wall, against cat", ours.wall_s, theirs.wall_s, 1.5)


@row
def row_summaries(bench):
    """10,000 dumps without rows, against Python with re and sqlite3"""
    folder = workloads.summaries(bench.size(10000))
    ours, database = bench.imported(folder)
    theirs = bench.time([*python_peer("import_summaries.py", "sqlite3"), folder, "re.db"], prepare="rm -f re.db")
    sums = "SELECT count(*), sum(label_ms * frames) FROM buckets"
    agree("the histograms", ask(database, sums + " WHERE kind = 'frame'"), ask("re.db", sums))
    bench.table.ratio("wall, against Python", ours.wall_s, theirs.wall_s, 1 / 2)


@row
def row_report(bench):
    """the report on 1M frames, against DuckDB's four quantiles"""
    duck = bench.duckdb_load()[1]
    database = bench.windows()[1]
    duration = "FrameCompleted - IntendedVsync - (SyncStart - SyncQueued)"  # as Android counts it
    sql = f"SELECT quantile_cont({duration}, [0.5, 0.9, 0.95, 0.99]) FROM frames"
    theirs = bench.time(["duckdb", "-readonly", duck, sql], 10)
    rows = json.loads(run("gfxreport", "report", "--db", database, "--format", "json"))["apps"][0]["rows"]
    agree("the percentiles in microseconds", [round(rows[f"p{percent}_ms"] * 1000) for percent in (50, 90, 95, 99)],
          [round(ns / 1000) for ns in json.loads(run("duckdb", "-readonly", "-list", "-noheader", duck, sql))])
    bench.table.ratio("wall, against DuckDB", bench.report(database).wall_s, theirs.wall_s, 1)


@row
def row_png(bench):
    """one histogram from a dump to a PNG, against matplotlib"""
    dump = workloads.long_summary(10000) / "dump-1.txt"
    theirs = bench.time([*python_peer("histogram.py", "matplotlib"), dump, "peer.png"])
    command = ["gfxreport", "render", "--png", "--chart", "histogram", "--size", "960x540", dump, "-o", "charts"]
    ours = bench.time(command, 20)
    (png,) = run(*command).splitlines()
    agree("the images' sizes", *(pathlib.Path(path).read_bytes()[16:24] for path in (png, "peer.png")))
    bench.table.ratio("wall, against matplotlib", ours.wall_s, theirs.wall_s, 1 / 15)


@row
def row_zip(bench):
    """a 25 MB bugreport, against unzip -p"""
    archive = workloads.bugreport(bench.size(640000)) / "bugreport.zip"
    theirs = bench.time([program("unzip"), "-p", archive])
    ours, database = bench.imported(archive)
    agree("the frames", ask(database, FRAME_SUMS)[0], ROWS_PER_DUMP)
    bench.table.ratio("wall, against unzip", ours.wall_s, theirs.wall_s, 1.5)


def tenfold(bench, workload, shape):
    small, small_database = bench.imported(workload(bench.dumps))
    large, database = bench.imported(workload(10 * bench.dumps), runs=2)
    agree("the frames", ask(database, "SELECT count(*) FROM frames"), [10 * bench.dumps * ROWS_PER_DUMP])
    bench.table.ratio(f"{shape}: import, against 1M", large.wall_s, small.wall_s, 11)
    bench.table.amount(f"{shape}: import's memory", large.peak_mib, "MiB", 128)
    for name, command in ("report", bench.report), ("render", bench.render):
        large = command(database, 3)
        bench.table.ratio(f"{shape}: {name}, against 1M", large.wall_s, command(small_database, 5).wall_s, 11)
        bench.table.amount(f"{shape}: {name}'s memory", large.peak_mib, "MiB", 256)


@row
def row_scale(bench):
    """10M frames, as many windows and as one, against 1M; needs 11 GB of disk"""
    tenfold(bench, workloads.windows, "many windows")
    tenfold(bench, workloads.window, "one window")


def time_one_more(bench, dumps, is_new_run):
    folder = workloads.windows(dumps)
    database = bench.imported(folder, runs=2)[1]
    labels = ["--layout", "{run}/*"] if is_new_run else ["--run", folder]
    count = "SELECT count(*) FROM frames WHERE package = 'com.example.more'"
    (before,) = ask(database, count)
    runs = 1 if bench.is_tiny else 10
    # The shell's pid makes each dump a new one.
    prepare = "rm -rf more; synth --package com.example.more --pid $$ -o more/$$"
    timing = bench.time(["gfxreport", "import", "more", *labels, "--db", database], runs, prepare)
    agree("the added frames", ask(database, count), [before + (runs + 1) * ROWS_PER_DUMP])
    return timing.wall_s


@row
def row_append(bench):
    """one more dump into a database of 10M frames, against one that holds a single dump"""
    for figure, is_new_run in ("as a new run", True), ("into the run of 10M frames", False):
        bench.table.ratio(f"{figure}, against a small one", time_one_more(bench, 10 * bench.dumps, is_new_run),
                          time_one_more(bench, 1, is_new_run), 2)


def linear(bench, what, workload, size, count_sql, *options):
    """Ten times the input should take ten times as long."""
    timings = []
    for count in bench.size(size // 10), bench.size(size // 10) * 10:
        timing, database = bench.imported(workload(count), *options, runs=2)
        agree(what, ask(database, count_sql), [count])
        timings.append((timing, bench.time(["gfxreport", "report", "--run", "*", "--db", database], 3)))
    for name, small, large in zip(("import", "report"), *timings):
        bench.table.ratio(f"{size:,} {what}: {name}, against a tenth", large.wall_s, small.wall_s)


@row
def row_linear(bench):
    """100,000 CPU samples, 100,000 small files and 1,000 runs, each against a tenth as many"""
    linear(bench, "samples", workloads.recording, 100000, "SELECT max(sample) FROM cpu_samples")
    linear(bench, "files", workloads.summaries, 100000, "SELECT count(*) FROM files")
    linear(bench, "runs", workloads.windows, 1000, "SELECT count(*) FROM runs", "--layout", "{run}")
