"""The HTML pages, in headless Chromium."""
import json
import os

import workloads
from bench import ask, imported_lab, row
from measure import agree, run

PAGE_CLOCKS = {"wall": "wall", "cpu": "CPU of the page's thread"}


def measured_in_browser(script, page):
    return json.loads(run("node", workloads.TESTS / "browser" / script, page))


@row
def row_page(bench):
    """report.html of the 1M frames: its size, and opening and panning it in headless Chromium"""
    database = bench.imported_windows()
    (page,) = run("gfxreport", "render", "--html", "--db", database, "-o", "page").split()
    seen = measured_in_browser("measure.js", page)
    shown = [int(seen["figures"][name].split()[0].replace(",", "")) for name in ("Frames", "Janky")]
    agree("the frames", shown, ask(database, "SELECT count(*), sum(janky) FROM frames"))
    bench.table.amount("size", os.path.getsize(page) / 1000, "kB", 10000)
    for clock, name in PAGE_CLOCKS.items():
        bench.table.amount(f"opening: {name}", seen["open_ms"][clock], "ms", 2000)
        bench.table.amount(f"a step of panning: {name}", seen["pan_ms"][clock], "ms", 33)


@row
def row_history(bench):
    """history.html of 365 nights of 24 cells: its size, and opening it in headless Chromium"""
    nights = max(bench.size(365), 4)
    run("gfxreport", "trend", "--db", imported_lab(workloads.lab(nights)), "--html", "-o", "history")
    seen = measured_in_browser("measure_history.js", "history/history.html")
    agree("the cells and runs", [seen["cells"], seen["runs"]], [24, nights])
    bench.table.amount("size", os.path.getsize("history/history.html") / 1000, "kB", 10000)
    for clock, name in PAGE_CLOCKS.items():
        bench.table.amount(f"opening: {name}", seen["open_ms"][clock], "ms", 2000)
        bench.table.amount(f"opening a series: {name}", seen["series_ms"][clock], "ms", 2000)
