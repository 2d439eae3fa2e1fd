"""The manual's ready queries. tests/docs/query_growth_test.sh counts their work; this times it."""
import re

import workloads
from bench import row
from measure import Command, agree, program, run


@workloads.kept
def mixture(folder, count):
    """all.db: that many runs, a run of that many phones, and a phone captured that many times as long."""
    run(workloads.TESTS / "synth" / "make-mixture.sh", folder / "all.db", count)


def ready_queries():
    """Each query of docs/sql.md, with the sentence that introduces it."""
    page = (workloads.TESTS.parent / "docs" / "sql.md").read_text()
    return re.findall(r"^(.+):\n\n```sql\n([^`]+)```", page, re.MULTILINE)


@row
def row_queries(bench):
    """each ready query of docs/sql.md on 28,000 files against a tenth as many, through `query` and through sqlite3"""
    count = bench.size(100)
    databases = mixture(count) / "all.db", mixture(10 * count) / "all.db"
    clients = {"query": ["gfxreport", "query", "--format", "csv", "--db"],
               "sqlite3": [program("sqlite3"), "-readonly", "-csv", "-header"]}
    for title, sql in ready_queries():
        for name, client in clients.items():
            small, large = bench.time(*(Command([*client, database, sql]) for database in databases), rounds=3)
            bench.table.ratio(f"{name}: {title}"[:48], large.cpu_s, small.cpu_s, 11)
        ours, theirs = (run(*client, databases[0], sql).count("\n") for client in clients.values())
        agree(f"the lines of '{title}'", ours, theirs)
