"""What the rows of the benchmark share. Each times some work beside a peer, and checks that both got one result."""
import contextlib
import sqlite3

import workloads
from measure import Command, program, run, time_in_turns

ROWS = {}


def row(function):
    ROWS[function.__name__.removeprefix("row_")] = function
    return function


def ask(database, sql):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        return list(connection.execute(sql).fetchone())


def ask_duckdb(database, sql):
    return [int(cell) for cell in run("duckdb", "-readonly", "-csv", "-noheader", database, sql).split(",")]


def fresh(database, *words):
    """A command that makes the database anew."""
    return Command([*words, database], f"rm -f {database}")


def database_of(path):
    return f"{str(path).replace('/', '-')}.db"


def importing(path, *options):
    return fresh(database_of(path), "gfxreport", "import", path, *options, "--db")


def reporting(path, *options):
    return Command(["gfxreport", "report", "--run", "*", "--db", database_of(path), *options])


def reporting_afresh(path, *options):
    """No stored report answers a selection of packages, even one of them all."""
    return reporting(path, "--package", "*", *options)


def rendering(path):
    return Command(["gfxreport", "render", "--png", "--db", database_of(path), "-o", "charts"])


def do(command):
    run("sh", "-c", command.prepare)
    run(*command.words)


def imported_lab(lab):
    """Imports each night as a run, and returns the database."""
    do(fresh(database_of(lab), "gfxreport", "import", *lab.iterdir(), "--db"))
    return database_of(lab)


class Bench:
    def __init__(self, table, is_tiny):
        self.table = table
        self.is_tiny = is_tiny
        self.dumps = self.size(8334)

    def size(self, full):
        return max(full // 1000, 1) if self.is_tiny else full

    def rounds(self, full):
        return 1 if self.is_tiny else full

    def time(self, *commands, rounds=9):
        return time_in_turns(commands, self.rounds(rounds))

    def windows(self):
        return workloads.windows(self.dumps)

    def imported_windows(self):
        do(importing(self.windows()))
        return database_of(self.windows())

    def duckdb_load(self):
        csv = workloads.bare_rows(self.dumps) / "rows.csv"
        return Command([program("duckdb"), "duck.db", f"CREATE TABLE frames AS SELECT * FROM read_csv('{csv}')"],
                       "rm -f duck.db")
