"""The rows of the benchmark. Each times some work beside a yardstick, and checks that both got the same result."""
import contextlib
import json
import os
import pathlib
import sqlite3

import workloads
from measure import Command, agree, program, python_peer, run, time_in_turns
from workloads import ROWS_PER_DUMP

ROWS = {}
PAGE_CLOCKS = {"wall": "wall", "cpu": "CPU of the page's thread"}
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


def fresh(database, *words):
    """A command that makes the database anew."""
    return Command([*words, database], f"rm -f {database}")


def database_of(path):
    return f"{str(path).replace('/', '-')}.db"


def importing(path, *options):
    return fresh(database_of(path), "gfxreport", "import", path, *options, "--db")


def reporting(path):
    return Command(["gfxreport", "report", "--run", "*", "--db", database_of(path)])


def rendering(path):
    return Command(["gfxreport", "render", "--png", "--db", database_of(path), "-o", "charts"])


def do(command):
    run("sh", "-c", command.prepare)
    run(*command.words)


class Bench:
    def __init__(self, table, is_tiny):
        self.table = table
        self.is_tiny = is_tiny
        self.dumps = self.size(8334)

    def size(self, full):
        return max(full // 1000, 1) if self.is_tiny else full

    def rounds(self, full):
        return 1 if self.is_tiny else full

    def time(self, *commands, rounds=9):
        return time_in_turns(commands, self.rounds(rounds))

    def windows(self):
        return workloads.windows(self.dumps)

    def imported_windows(self):
        do(importing(self.windows()))
        return database_of(self.windows())

    def duckdb_load(self):
        csv = workloads.bare_rows(self.dumps) / "rows.csv"
        return Command([program("duckdb"), "duck.db", f"CREATE TABLE frames AS SELECT * FROM read_csv('{csv}')"],
                       "rm -f duck.db")


@row
def row_import(bench):
    """1M frames in 8,334 dumps, against DuckDB loading the bare rows from one CSV"""
    ours, theirs = bench.time(importing(bench.windows()), bench.duckdb_load(), rounds=15)
    agree("the frames", ask(database_of(bench.windows()), FRAME_SUMS), ask_duckdb("duck.db", PEER_FRAME_SUMS))
    bench.table.ratio("wall, against DuckDB", ours.wall_s, theirs.wall_s, 1.2)
    bench.table.ratio("CPU, against DuckDB", ours.cpu_s, theirs.cpu_s, 1)
    bench.table.ratio("memory, against DuckDB", ours.peak_mib, theirs.peak_mib, unit="MiB")


@row
def row_floor(bench):
    """the same, against one thread, and against SQLite writing the frames' rows and nothing else"""
    database = database_of(bench.windows())
    ours, alone, writer = bench.time(importing(bench.windows()),
                                     fresh("alone.db", "gfxreport", "import", bench.windows(), "--jobs", 1, "--db"),
                                     Command(["speed-writer", "writer.db", bench.dumps], "rm -f writer.db"))
    agree("the frames", ask(database, FRAME_SUMS), ask("alone.db", FRAME_SUMS))
    bench.table.ratio("wall, against --jobs 1", ours.wall_s, alone.wall_s)
    agree("the rows", *(ask(path, "SELECT count(*) FROM framestats_rows") for path in (database, "writer.db")))
    bench.table.ratio("wall, against SQLite's writer alone", ours.wall_s, writer.wall_s)


@row
def row_pandas(bench):
    """the same, against a pandas script"""
    script = fresh("pandas.db", *python_peer("import_pandas.py", "pandas"), bench.windows())
    ours, theirs = bench.time(importing(bench.windows()), script, rounds=3)
    agree("the frames", ask(database_of(bench.windows()), FRAME_SUMS), ask("pandas.db", PEER_FRAME_SUMS))
    bench.table.ratio("wall, against pandas", ours.wall_s, theirs.wall_s, 1 / 5)
    bench.table.ratio("memory, against pandas", ours.peak_mib, theirs.peak_mib, unit="MiB")


@row
def row_size(bench):
    """the database of those frames"""
    size_bytes = os.path.getsize(bench.imported_windows())
    bench.table.amount("bytes a frame", size_bytes / bench.dumps / ROWS_PER_DUMP, "B", 140)


@row
def row_overlap(bench):
    """1M distinct frames of one window, in polls that overlap by half"""
    polls = workloads.polls(bench.dumps)
    ours, plain = bench.time(importing(polls), importing(bench.windows()))
    agree("the frames", ask(database_of(polls), FRAME_SUMS)[0], bench.dumps * ROWS_PER_DUMP)
    bench.table.ratio("wall, against the import row", ours.wall_s, plain.wall_s, 1.5)


@row
def row_again(bench):
    """importing the 8,334 dumps again, unchanged, against cat"""
    database = bench.imported_windows()
    before = ask(database, FRAME_SUMS)
    ours, theirs = bench.time(Command(["gfxreport", "import", bench.windows(), "--db", database]),
                              Command(["sh", "-c", f"cat {bench.windows()}/*"]))
    agree("the frames", ask(database, FRAME_SUMS), before)
    bench.table.ratio("wall, against cat", ours.wall_s, theirs.wall_s, 1.5)


@row
def row_summaries(bench):
    """10,000 dumps without rows, against Python with re and sqlite3"""
    folder = workloads.summaries(bench.size(10000))
    ours, theirs = bench.time(importing(folder), fresh("re.db", *python_peer("import_summaries.py", "sqlite3"), folder))
    sums = "SELECT count(*), sum(label_ms * frames) FROM buckets"
    agree("the histograms", ask(database_of(folder), sums + " WHERE kind = 'frame'"), ask("re.db", sums))
    bench.table.ratio("wall, against Python", ours.wall_s, theirs.wall_s, 1 / 2)


@row
def row_report(bench):
    """the report on 1M frames, against DuckDB's four quantiles"""
    do(bench.duckdb_load())
    database = bench.imported_windows()
    duration = "FrameCompleted - IntendedVsync - (SyncStart - SyncQueued)"  # as Android counts it
    sql = f"SELECT quantile_cont({duration}, [0.5, 0.9, 0.95, 0.99]) FROM frames"
    ours, theirs = bench.time(reporting(bench.windows()), Command(["duckdb", "-readonly", "duck.db", sql]), rounds=41)
    rows = json.loads(run("gfxreport", "report", "--db", database, "--format", "json"))["apps"][0]["rows"]
    agree("the percentiles in microseconds", [round(rows[f"p{percent}_ms"] * 1000) for percent in (50, 90, 95, 99)],
          [round(ns / 1000) for ns in json.loads(run("duckdb", "-readonly", "-list", "-noheader", "duck.db", sql))])
    bench.table.ratio("wall, against DuckDB", ours.wall_s, theirs.wall_s, 1)


@row
def row_png(bench):
    """one histogram from a dump to a PNG, against matplotlib"""
    dump = workloads.long_summary(10000) / "dump-1.txt"
    script = Command([*python_peer("histogram.py", "matplotlib"), dump, "peer.png"])
    command = ["gfxreport", "render", "--png", "--chart", "histogram", "--size", "960x540", dump, "-o", "charts"]
    ours, theirs = bench.time(Command(command), script, rounds=21)
    (png,) = run(*command).splitlines()
    agree("the images' sizes", *(pathlib.Path(path).read_bytes()[16:24] for path in (png, "peer.png")))
    bench.table.ratio("wall, against matplotlib", ours.wall_s, theirs.wall_s, 1 / 15)


def measured_in_browser(script, page):
    return json.loads(run("node", workloads.TESTS / "browser" / script, page))


@row
def row_page(bench):
    """report.html of the 1M frames: its size, and opening and panning it in headless Chromium"""
    database = bench.imported_windows()
    (page,) = run("gfxreport", "render", "--html", "--db", database, "-o", "page").split()
    seen = measured_in_browser("measure.js", page)
    shown = [int(seen["figures"][name].split()[0].replace(",", "")) for name in ("Frames", "Janky")]
    agree("the frames", shown, ask(database, "SELECT count(*), sum(janky) FROM frames"))
    bench.table.amount("size", os.path.getsize(page) / 1000, "kB", 10000)
    for clock, name in PAGE_CLOCKS.items():
        bench.table.amount(f"opening: {name}", seen["open_ms"][clock], "ms", 2000)
        bench.table.amount(f"a step of panning: {name}", seen["pan_ms"][clock], "ms", 33)


@row
def row_history(bench):
    """history.html of 365 nights of 24 cells: writing it, its size, and opening it in headless Chromium"""
    nights = max(bench.size(365), 4)
    lab = workloads.lab(nights)
    do(fresh(database_of(lab), "gfxreport", "import", *lab.iterdir(), "--db"))
    trend = ["gfxreport", "trend", "--db", database_of(lab)]
    page, plain = bench.time(Command([*trend, "--html", "-o", "history"]), Command(trend), rounds=3)
    bench.table.ratio("writing: CPU, against trend alone", page.cpu_s, plain.cpu_s)
    bench.table.ratio("writing: memory, against trend alone", page.peak_mib, plain.peak_mib, unit="MiB")
    seen = measured_in_browser("measure_history.js", "history/history.html")
    agree("the cells and runs", [seen["cells"], seen["runs"]], [24, nights])
    bench.table.amount("size", os.path.getsize("history/history.html") / 1000, "kB", 10000)
    for clock, name in PAGE_CLOCKS.items():
        bench.table.amount(f"opening: {name}", seen["open_ms"][clock], "ms", 2000)
        bench.table.amount(f"opening a series: {name}", seen["series_ms"][clock], "ms", 2000)


@row
def row_zip(bench):
    """a 25 MB bugreport, against unzip -p"""
    archive = workloads.bugreport(bench.size(640000)) / "bugreport.zip"
    ours, theirs = bench.time(importing(archive), Command([program("unzip"), "-p", archive]))
    agree("the frames", ask(database_of(archive), FRAME_SUMS)[0], ROWS_PER_DUMP)
    bench.table.ratio("wall, against unzip", ours.wall_s, theirs.wall_s, 1.5)


@row
def row_events(bench):
    """a log of 1M events, against one of a tenth as many"""
    count = bench.size(1000000)
    folders = workloads.event_log(count // 10), workloads.event_log(count)
    for name, command in ("import", importing), ("report", reporting):
        small, large = bench.time(*map(command, folders), rounds=3)
        bench.table.ratio(f"{name}, against a tenth", large.wall_s, small.wall_s, 11)
        bench.table.amount(f"{name}'s memory", large.peak_mib, "MiB", 128)
    agree("the events", ask(database_of(folders[1]), "SELECT count(*) FROM events"), [count])


def trace_figures(bench, form, folder, frames, peer, most):
    trace = folder / "trace"
    ours, theirs = bench.time(importing(trace), Command(["sh", "-c", f"{peer} <{trace} >/dev/null"]), rounds=3)
    agree("the frames", ask(database_of(trace), "SELECT count(*) FROM trace_frames"), [frames])
    bench.table.ratio(f"{form}: CPU, against {peer.split()[0]}", ours.cpu_s, theirs.cpu_s, most)
    bench.table.amount(f"{form}: memory", ours.peak_mib, "MiB", 128)
    bench.table.amount(f"{form}: the database, per 1,000 bytes",
                       1000 * os.path.getsize(database_of(trace)) / os.path.getsize(trace), "B", 100)


@row
def row_atrace(bench):
    """1 GB of trace text, against mawk counting its events"""
    frames = bench.size(10000)
    trace_figures(bench, "text", workloads.text_trace(frames), frames, program("mawk") + " '{n[$5]++}'", 2)


@row
def row_perfetto(bench):
    """a Perfetto trace of 1 GB, against protoc printing its fields"""
    frames = bench.size(185000)
    trace_figures(bench, "Perfetto", workloads.perfetto_trace(frames), frames, program("protoc") + " --decode_raw", 0.5)


def tenfold(bench, workload, shape):
    folders = workload(bench.dumps), workload(10 * bench.dumps)
    steps = ("import", importing, 3, 128), ("report", reporting, 9, 256), ("render", rendering, 5, 256)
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
