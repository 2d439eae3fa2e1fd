"""Importing dumps, bugreports and logs."""
import os

import workloads
from bench import ask, ask_duckdb, database_of, fresh, importing, reporting, row
from measure import Command, agree, program, python_peer
from workloads import ROWS_PER_DUMP

FRAME_SUMS = "SELECT count(*), sum(frame_completed - intended_vsync) FROM frames"
PEER_FRAME_SUMS = "SELECT count(*), sum(FrameCompleted - IntendedVsync) FROM frames"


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
def row_zip(bench):
    """a 25 MB bugreport, against unzip -p"""
    archive = workloads.bugreport(bench.size(640000)) / "bugreport.zip"
    ours, theirs = bench.time(importing(archive), Command([program("unzip"), "-p", archive]))
    agree("the frames", ask(database_of(archive), FRAME_SUMS)[0], ROWS_PER_DUMP)
    bench.table.ratio("wall, against unzip", ours.wall_s, theirs.wall_s, 2)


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
