"""The first histogram of DUMP as a bar chart in PNG, with matplotlib."""
import re
import sys

from matplotlib.figure import Figure

dump, png = sys.argv[1:]
with open(dump) as file:
    line = re.search(r"^HISTOGRAM: (.*)", file.read(), re.M)[1]
buckets = [(int(label), int(frames)) for label, frames in re.findall(r"(\d+)ms=([1-9]\d*)", line)]
figure = Figure(figsize=(9.6, 5.4), dpi=100)
axes = figure.subplots()
axes.bar(*zip(*buckets))
axes.set(title="Frame times", xlabel="ms", ylabel="frames")
figure.savefig(png)
