"""A report and a chart."""
import json
import pathlib

import workloads
from bench import do, importing, reporting, reporting_afresh, row
from measure import Command, agree, python_peer, run


@row
def row_report(bench):
    """the report on 1M frames, against DuckDB's four quantiles"""
    do(bench.duckdb_load())
    database = bench.imported_windows()
    duration = "FrameCompleted - IntendedVsync - (SyncStart - SyncQueued)"  # as Android counts it
    sql = f"SELECT quantile_cont({duration}, [0.5, 0.9, 0.95, 0.99]) FROM frames"
    do(importing(workloads.window(bench.dumps)))
    cases = {"wall": reporting(bench.windows()),
             "as JSON": reporting(bench.windows(), "--format", "json"),
             "as one window": reporting(workloads.window(bench.dumps))}
    *stored, fresh, theirs = bench.time(*cases.values(), reporting_afresh(bench.windows()),
                                        Command(["duckdb", "-readonly", "duck.db", sql]), rounds=41)
    agree("the stored and the fresh report",
          *(run(*command(bench.windows(), "--format", "json").words) for command in (reporting, reporting_afresh)))
    rows = json.loads(run("gfxreport", "report", "--db", database, "--format", "json"))["apps"][0]["rows"]
    agree("the percentiles in microseconds", [round(rows[f"p{percent}_ms"] * 1000) for percent in (50, 90, 95, 99)],
          [round(ns / 1000) for ns in json.loads(run("duckdb", "-readonly", "-list", "-noheader", "duck.db", sql))])
    for name, ours in zip(cases, stored):
        bench.table.ratio(f"{name}, against DuckDB", ours.wall_s, theirs.wall_s, 0.5)
    bench.table.ratio("computed afresh, against DuckDB", fresh.wall_s, theirs.wall_s)


@row
def row_png(bench):
    """one histogram from a dump to a PNG, against matplotlib"""
    dump = workloads.long_summary(10000) / "dump-1.txt"
    script = Command([*python_peer("histogram.py", "matplotlib"), dump, "peer.png"])
    command = ["gfxreport", "render", "--png", "--chart", "histogram", "--size", "960x540", dump, "-o", "charts"]
    ours, theirs = bench.time(Command(command), script, rounds=21)
    (png,) = run(*command).splitlines()
    agree("the images' sizes", *(pathlib.Path(path).read_bytes()[16:24] for path in (png, "peer.png")))
    bench.table.ratio("wall, against matplotlib", ours.wall_s, theirs.wall_s, 1 / 10)
