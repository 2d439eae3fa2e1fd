"""The synthetic inputs. Each is seeded, is made in the current folder on first use, and is kept there."""
import functools
import pathlib
import random
import shutil
import sys
import zipfile

from measure import run

ROWS_PER_DUMP = 120
BUSY_TURNS = 200
SPARSE_TURNS = 20
TESTS = pathlib.Path(__file__).parents[2]


def kept(write):
    @functools.wraps(write)
    def path_of(size):
        path = pathlib.Path(f"{write.__name__}-{size}")
        if not path.exists():
            draft = path.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            write(draft, size)
            draft.rename(path)
        return path
    return path_of


@kept
def windows(folder, dumps):
    """Each dump is of a process of its own."""
    run("synth", "--frames", dumps * ROWS_PER_DUMP, "--dumps-per-process", 1, "-o", folder)


@kept
def polls(folder, dumps):
    """As many distinct frames as that many full dumps hold, of one window, in polls that overlap by half."""
    run("synth", "--frames", dumps * ROWS_PER_DUMP, "--frames-per-dump", ROWS_PER_DUMP // 2, "-o", folder)


@kept
def window(folder, dumps):
    run("synth", "--frames", dumps * ROWS_PER_DUMP, "-o", folder)


@kept
def summaries(folder, dumps):
    run("synth", "--frames", dumps * ROWS_PER_DUMP, "--dumps-per-process", 1, "--summary-only", "-o", folder)


@kept
def lab(folder, nights):
    """8 scenarios on 3 devices, with 5 iterations a night."""
    run(sys.executable, TESTS / "synth" / "lab.py", folder, "--nights", nights)


@kept
def long_summary(folder, frames):
    run("synth", "--frames", frames, "--frames-per-dump", frames, "--summary-only", "-o", folder)


@kept
def recording(folder, samples):
    run("cpu-synth", "--cpu-only", "--period-ms", 864, "--length-ms", samples * 864, "-o", folder)


@kept
def bare_rows(folder, dumps):
    """rows.csv: the rows of windows() and nothing else."""
    with open(folder / "rows.csv", "w") as csv:
        for number, path in enumerate(sorted(windows(dumps).iterdir(), key=lambda path: (len(path.name), path.name))):
            table = path.read_text().split("---PROFILEDATA---\n")[1].replace(",\n", "\n")
            csv.write(table.partition("\n")[2] if number else table)


@kept
def event_log(folder, events):
    """logcat.txt, in which every line is an event of one of a hundred processes."""
    generator = random.Random(1)
    messages = ["Choreographer: Skipped {} frames!  The application may be doing too much work on its main thread.",
                "HWUI    : Davey! duration={}ms; Flags=0, IntendedVsync=81000000000, FrameCompleted=82000000000, ",
                "Looper  : Slow dispatch took {}ms main h=android.os.Handler c=null m=7",
                "art     : Long monitor contention with owner Sync (9) at void a.B.c()(B.java:9) "
                "waiters=0 in int a.D.e() for {}ms"]
    with open(folder / "logcat.txt", "w", encoding="ascii") as log:
        for line in range(events):
            pid = generator.randrange(4000, 4100)
            clock = f"{line // 72000 % 24:02}:{line // 1200 % 60:02}:{line // 20 % 60:02}.{line % 20 * 50:03}"
            log.write(f"03-10 {clock}  {pid}  {pid} I "
                      f"{generator.choice(messages).format(generator.randrange(30, 200))}\n")


def write_trace(path, form, frames, other_turns, seed=1):
    """One frame in twelve waits behind a rival. Other threads take so many turns on the cores in each frame."""
    run("sh", "-c", f"trace-synth --form {form} --frames {frames} --other-turns {other_turns} --plant rival "
        f"--seed {seed} --start-ns {seed * 10**13} >{path}")


@kept
def text_trace(folder, frames):
    write_trace(folder / "trace", "atrace", frames, BUSY_TURNS)


@kept
def sparse_text_trace(folder, frames):
    write_trace(folder / "trace", "atrace", frames, SPARSE_TURNS)


@kept
def perfetto_trace(folder, frames):
    write_trace(folder / "trace", "perfetto", frames, BUSY_TURNS)


@kept
def sparse_perfetto_trace(folder, frames):
    write_trace(folder / "trace", "perfetto", frames, SPARSE_TURNS)


@kept
def plain_perfetto_trace(folder, frames):
    write_trace(folder / "trace", "perfetto-plain", frames, BUSY_TURNS)


@kept
def iteration_traces(folder, count):
    """A Perfetto trace of 5 to 15 MB for each iteration of a test."""
    for seed in range(1, count + 1):
        write_trace(folder / f"{seed}.pftrace", "perfetto", iteration_frames(seed), BUSY_TURNS, seed)


def iteration_frames(seed):
    return 950 + 200 * (seed * 3 % 10)


@kept
def long_traces(folder, frames):
    """Four sparse Perfetto traces of that many frames each."""
    for seed in range(1, 5):
        write_trace(folder / f"{seed}.pftrace", "perfetto", frames, SPARSE_TURNS, seed)


@kept
def bugreport(folder, log_lines):
    """bugreport.zip: a log, one app's gfxinfo, and a quarter as much again in files that are of no use."""
    generator = random.Random(1)
    tags = ["ActivityManager", "WindowManager", "NetworkMonitor", "SensorService", "PowerManager", "chatty"]

    def log(lines):
        return "".join(f"03-10 14:{line // 6000 % 60:02}:{line // 100 % 60:02}.{line % 100:02}0  1000 "
                       f"{generator.randrange(1000, 9999):5} {generator.randrange(1000, 9999):5} I "
                       f"{generator.choice(tags)}: request {generator.getrandbits(96):024x} finished after "
                       f"{generator.randrange(900)} ms in state {generator.randrange(9)}\n" for line in range(lines))

    rule = "=" * 56
    text = (f"{rule}\n== dumpstate: 2026-03-10 14:05:00\n{rule}\n\n"
            f"------ SYSTEM LOG (logcat -v threadtime -d *:v) ------\n{log(log_lines)}"
            f"------ DUMPSYS (/system/bin/dumpsys) ------\n{'-' * 79}\nDUMP OF SERVICE gfxinfo:\n{run('synth')}")
    with zipfile.ZipFile(folder / "bugreport.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("version.txt", "2.0")
        archive.writestr("bugreport-tide.txt", text)
        archive.writestr("main_entry.txt", "bugreport-tide.txt")
        archive.writestr("FS/data/misc/logd/logcat", log(log_lines // 4))
