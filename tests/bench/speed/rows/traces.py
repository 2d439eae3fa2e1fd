"""Traces."""
import os

import workloads
from bench import ask, database_of, importing, row
from measure import Command, agree, program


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
