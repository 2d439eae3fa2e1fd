"""usage: load.py SECONDS NAME=PERCENT...

Uses a known share of a core on each named thread; the first is the main thread. Shares are kept by each thread's own
CPU clock, so they hold unless the machine is saturated.
"""
import hashlib
import sys
import threading
import time

BLOCK = bytes(1 << 18)  # hashing this releases the interpreter's lock


def burn(seconds, thread):
    name, percent = thread.split("=")
    with open("/proc/thread-self/comm", "w") as comm:
        comm.write(name)
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < seconds:
        if time.thread_time() < elapsed * float(percent) / 100:
            hashlib.sha256(BLOCK)
        else:
            time.sleep(0.02)


for other in sys.argv[3:]:
    threading.Thread(target=burn, args=(float(sys.argv[1]), other)).start()
burn(float(sys.argv[1]), sys.argv[2])
