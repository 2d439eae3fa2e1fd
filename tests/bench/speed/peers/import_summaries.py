"""The counters and the histogram of each summary in FOLDER, into DATABASE, with re and sqlite3."""
import pathlib
import re
import sqlite3
import sys

COUNTER = re.compile(r"^(Total frames rendered|Janky frames|\d+th percentile|Number [^:]+): (\d+)", re.M)
HISTOGRAM = re.compile(r"^HISTOGRAM: (.*)", re.M)
BUCKET = re.compile(r"(\d+)ms=([1-9]\d*)")

folder, database = sys.argv[1:]
with sqlite3.connect(database) as connection:
    connection.execute("CREATE TABLE counters (summary, name, value INTEGER)")
    connection.execute("CREATE TABLE buckets (summary, label_ms INTEGER, frames INTEGER)")
    blocks = (block for path in pathlib.Path(folder).iterdir() for block in path.read_text().split("Stats since")[1:])
    for number, block in enumerate(blocks):
        connection.executemany("INSERT INTO counters VALUES (?, ?, ?)",
                               [(number, *counter) for counter in COUNTER.findall(block)])
        connection.executemany("INSERT INTO buckets VALUES (?, ?, ?)",
                               [(number, *bucket) for bucket in BUCKET.findall(HISTOGRAM.search(block)[1])])
