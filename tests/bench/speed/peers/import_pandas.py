"""The usual script: the framestats rows of FOLDER, each once, into DATABASE."""
import io
import pathlib
import sqlite3
import sys

import pandas

folder, database = sys.argv[1:]
header, bodies = "", []
for path in pathlib.Path(folder).iterdir():
    for table in path.read_text().split("---PROFILEDATA---\n")[1::2]:
        header, _, body = table.partition("\n")
        bodies.append(body)
rows = pandas.read_csv(io.StringIO(header + "\n" + "".join(bodies))).iloc[:, :-1]
with sqlite3.connect(database) as connection:
    rows.drop_duplicates(["IntendedVsync", "SyncStart"]).to_sql("frames", connection, index=False)
