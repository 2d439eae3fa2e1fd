"""Times gfxreport beside other tools on synthetic captures. It fails if results disagree, never for being slow."""
import argparse
import importlib
import os
import pathlib
import tempfile

from bench import ROWS, Bench
from measure import Missing, Table


def load_rows():
    """Each file of rows/ adds its own to ROWS."""
    for path in sorted((pathlib.Path(__file__).parent / "rows").glob("*.py")):
        importlib.import_module(f"rows.{path.stem}")


def parse_arguments():
    parser = argparse.ArgumentParser(
        prog="./dev bench", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="rows:\n" + "\n".join(f"  {name:<10} {row.__doc__}" for name, row in ROWS.items()))
    parser.add_argument("rows", nargs="*", metavar="ROW", help="default: all")
    parser.add_argument("--tiny", action="store_true", help="a thousandth of the size, and no verdicts")
    parser.add_argument("--keep", metavar="DIR", type=pathlib.Path, help="work in DIR, and reuse the inputs there")
    arguments = parser.parse_args()
    for name in set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {name}; the rows are {', '.join(ROWS)}")
    return arguments


def main():
    load_rows()
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="gfxreport-bench-") as temporary:
        folder = arguments.keep or pathlib.Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
        table = Table(is_judged=not arguments.tiny)
        bench = Bench(table, arguments.tiny)
        for name, row in ROWS.items():
            if name in (arguments.rows or ROWS):
                table.row = name
                try:
                    row(bench)
                except Missing as reason:
                    table.skip(reason)


if __name__ == "__main__":
    main()
