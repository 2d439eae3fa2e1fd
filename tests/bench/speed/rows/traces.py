"""Traces. A sparse one has few events of other threads, so its frames and their causes are most of the work."""
import json
import os

import workloads
from bench import ask, database_of, importing, row
from measure import Command, agree, program, run

MOST_MIB = 128


def reporting_on(path):
    return Command(["gfxreport", "report", path])


def check_report(path, frames):
    """The report must have every frame, and name the planted cause."""
    app, = json.loads(run(*reporting_on(path).words, "--format", "json"))["apps"]
    agree("the frames", app["total_frames"], frames)
    agree("the leading causes", app["why"][0]["cause"], "cpu_wait")


def enough_frames(bench, full):
    """Even a tiny trace needs some smooth frames and a slow one, to have a cause."""
    return max(bench.size(full), 40)


def against_peer(bench, shape, workload, frames, peer, most):
    frames = enough_frames(bench, frames)
    trace = workload(frames) / "trace"
    check_report(trace, frames)
    ours, theirs = bench.time(reporting_on(trace), Command(["sh", "-c", f"exec {peer} <{trace}"]))
    bench.table.ratio(f"{shape}: CPU, against {peer.split()[0]}", ours.cpu_s, theirs.cpu_s, most)


@row
def row_atrace(bench):
    """report on 30 MB of ftrace text, with causes, against mawk counting its events"""
    peer = program("mawk") + " '{n[$5]++}'"
    against_peer(bench, "busy", workloads.text_trace, 290, peer, 2)
    against_peer(bench, "sparse", workloads.sparse_text_trace, 2050, peer, 2)


@row
def row_perfetto(bench):
    """report on a Perfetto trace with ftrace, against protoc printing its fields"""
    peer = program("protoc") + " --decode_raw >/dev/null"
    against_peer(bench, "30 MB, compact", workloads.perfetto_trace, 5500, peer, 0.5)
    against_peer(bench, "30 MB, compact and sparse", workloads.sparse_perfetto_trace, 16000, peer, 0.5)
    against_peer(bench, "30 MB, plain", workloads.plain_perfetto_trace, 1200, peer, 0.5)


def gigabyte(bench, shape, workload, frames):
    frames = 10 * enough_frames(bench, frames // 10)
    tenth, trace = (workload(count) / "trace" for count in (frames // 10, frames))
    small, large = bench.time(reporting_on(tenth), reporting_on(trace), rounds=3)
    bench.table.ratio(f"{shape}: report's CPU, against a tenth", large.cpu_s, small.cpu_s, 11)
    bench.table.amount(f"{shape}: report's memory", large.peak_mib, "MiB", MOST_MIB)
    bench.table.amount(f"{shape}: import's memory", importing(trace).peak_mib(), "MiB", MOST_MIB)
    agree("the frames", ask(database_of(trace), "SELECT count(*) FROM trace_frames"), [frames])
    bench.table.amount(f"{shape}: the database, per 1,000 bytes",
                       1000 * os.path.getsize(database_of(trace)) / os.path.getsize(trace), "B", 100)


@row
def row_gigabyte(bench):
    """1 GB of trace text, and a Perfetto trace of 1 GB, each against a tenth"""
    gigabyte(bench, "text", workloads.text_trace, 9600)
    gigabyte(bench, "Perfetto", workloads.perfetto_trace, 185000)


@row
def row_sparse(bench):
    """a sparse Perfetto trace of 1 GB, against a tenth"""
    gigabyte(bench, "Perfetto", workloads.sparse_perfetto_trace, 530000)


@row
def row_folder(bench):
    """100 Perfetto traces in a folder, against 10 and against one thread; and four of 500 MB"""
    count = bench.size(100)
    tenth, folder = workloads.iteration_traces(max(count // 10, 1)), workloads.iteration_traces(count)
    small, large = bench.time(reporting_on(tenth), reporting_on(folder), rounds=3)
    bench.table.ratio("report's wall time, against a tenth", large.wall_s, small.wall_s, 11)
    bench.table.ratio("report's CPU, over its wall time", large.cpu_s, large.wall_s)
    bench.table.amount("report's memory", large.peak_mib, "MiB", MOST_MIB)
    alone, ours = bench.time(importing(folder, "--jobs", 1), importing(folder), rounds=3)
    agree("the frames", ask(database_of(folder), "SELECT count(*) FROM trace_frames"),
          [sum(map(workloads.iteration_frames, range(1, count + 1)))])
    bench.table.ratio("import's wall time, against --jobs 1", ours.wall_s, alone.wall_s, 0.7)
    long_traces = workloads.long_traces(bench.size(265000))
    bench.table.amount("four long traces: import's memory, with --jobs 8",
                       importing(long_traces, "--jobs", 8).peak_mib(), "MiB", MOST_MIB)
