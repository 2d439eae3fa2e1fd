"""Writes one synthetic iteration of a game to stdout. usage: game.py SOURCE ITERATION FRAME_MS"""
import sys

from protobuf import message, packet

source, iteration, frame_ms = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
MS = 1_000_000
FRAMES = 120
LAYER = "com.example.game/com.example.game.Main#4"
first_ns = iteration * 100_000 * MS
frame_ns = round(frame_ms * MS) + iteration * 1000


def latency():
    presents = (first_ns + frame * frame_ns for frame in range(FRAMES))
    return ("16666666\n" + "".join(f"{ns - 2 * MS}\t{ns}\t{ns - MS}\n" for ns in presents) + "\n").encode()


def timestats():
    text = f"SurfaceFlinger TimeStats:\nstatsStart = {iteration}000\nstatsEnd = {iteration}010\ntotalFrames = 999\n\n"
    for name, frames in (f"SurfaceView[{LAYER[:-2]}](BLAST)#7", FRAMES + iteration), ("StatusBar#9", 3):
        text += (f"displayRefreshRate = 60 fps\nrenderRate = 60 fps\nuid = {10000 + len(name)}\nlayerName = {name}\n"
                 f"packageName = \ntotalFrames = {frames}\ndroppedFrames = 0\n"
                 f"present2present histogram is as below:\n{int(frame_ms)}ms={frames}\n\n")
    return text.encode()


def event(time_ns, sort, *fields):
    return packet(time_ns, 76, (sort, message(*fields)))


def perfetto():
    clocks = ((1, message((1, clock), (2, first_ns))) for clock in (3, 6))
    trace = message((1, message((6, message(*clocks)))))
    for token in range(1, FRAMES + 4):
        pid, layer = (4321, LAYER) if token <= FRAMES else (900, "StatusBar#9")
        surface = (2, token), (3, token + 5000), (4, pid), (5, f"TX - {layer}".encode())
        vsync_ns = first_ns + token * 50 * MS
        trace += event(vsync_ns, 3, (1, 2 * token), *surface) + event(vsync_ns + 40 * MS, 5, (1, 2 * token))
        trace += event(vsync_ns, 4, (1, 2 * token + 1), *surface, (6, 1), (9, 1), (11, 1))
        trace += event(vsync_ns + frame_ns, 5, (1, 2 * token + 1))
    return trace


sys.stdout.buffer.write({"sf-latency": latency, "sf-timestats": timestats, "perfetto": perfetto}[source]())
