"""The stand-in phone's perfetto and atrace, run in its folder. usage: tracers.py perfetto|atrace ARGUMENT...

Their traces are synthetic. The file `tracer-fault` makes them fail: at the `start`, or `early` in the test.
"""
import argparse
import os
import re
import signal
import subprocess
import sys
import time
import zlib
from pathlib import Path

TRACING_ON = Path("tracing/tracing_on")
FAULT = Path("tracer-fault").read_text().strip() if Path("tracer-fault").exists() else None
SDK = int(re.search(r"version\.sdk\]: \[(\d+)", Path("properties").read_text())[1])
CATEGORIES = "am dalvik freq gfx input res sched view wm".split()  # this kernel has no binder_driver


def perfetto(parser):
    parser.add_argument("--txt", action="store_true", required=True)
    parser.add_argument("-c", choices=["-"], required=True)
    parser.add_argument("-o", required=True)
    path = parser.parse_args(sys.argv[2:]).o
    config = sys.stdin.read()
    Path("trace-config").write_text(config)
    if FAULT == "start" or SDK < 29 or (SDK < 30 and "compact_sched" in config):
        sys.exit("perfetto: the trace config is invalid")
    stops = []
    signal.signal(signal.SIGTERM, lambda *_: stops.append(True))
    Path("tracer-pid").write_text(str(os.getpid()))
    with open(path, "wb") as trace:
        time.sleep(0.2)
        TRACING_ON.write_text("1\n")
        deadline = time.monotonic() + 120
        while not stops and time.monotonic() < deadline and not (FAULT == "early" and Path("is-testing").exists()):
            time.sleep(0.02)
        # Like the real one, it needs a moment to write the rest.
        time.sleep(0.1)
        iteration = len(Path("resets").read_text())
        game = Path(__file__).parent.parent / "synth/game.py"
        content = subprocess.check_output([sys.executable, "-B", game, "perfetto", str(iteration), "8"])
        trace.write(content)
        Path("last-trace").write_bytes(content)
    TRACING_ON.write_text("0\n")


def atrace(parser):
    for flag in "--list_categories", "--async_start", "--async_stop", "-z":
        parser.add_argument(flag, action="store_true")
    parser.add_argument("-b", type=int)
    parser.add_argument("-a")
    parser.add_argument("categories", nargs="*")
    options = parser.parse_args(sys.argv[2:])
    if options.list_categories:
        print("\n".join(f"{name:>12} - Synthetic" for name in CATEGORIES))
    elif not set(options.categories) <= set(CATEGORIES):
        sys.exit("atrace: a category is not supported")
    elif options.async_start:
        Path("trace-config").write_text(" ".join(sys.argv[2:]))
        TRACING_ON.write_text("1\n")
        if FAULT == "start":
            sys.exit("atrace: unable to start tracing")
        print("capturing trace...")
    elif options.async_stop:
        TRACING_ON.write_text("0\n")
        pid = Path("app-pid").read_text().strip()
        markers = f"B|{pid}|Choreographer#doFrame", "E"
        text = "# tracer: nop\n" + "".join(
            f"app-{pid} ({pid}) [000] ...1 100.{step * 8000:06}: tracing_mark_write: {markers[step % 2]}\n"
            for step in range(40))
        content = b"TRACE:\n" + (zlib.compress(text.encode()) if options.z else text.encode())
        Path("last-trace").write_bytes(content)
        sys.stdout.buffer.write(content)


{"perfetto": perfetto, "atrace": atrace}[sys.argv[1]](argparse.ArgumentParser())
