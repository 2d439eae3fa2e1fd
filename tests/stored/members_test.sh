#!/bin/sh
# A member that is added to a struct of the report must be described for storing, or be left out on purpose.
set -eu
cd "$SOURCE_ROOT"
exec python3 - <<'END'
import pathlib
import re
import sys

headers = "".join(path.read_text() for path in pathlib.Path("analyzer").rglob("*.h"))
headers = re.sub(r"/\*.*?\*/", "", headers, flags=re.S)


def members_of(struct):
    (body,) = re.findall(rf"^struct {struct} {{(.*?)^}};", headers, flags=re.S | re.M)
    return set(re.findall(r"(\w+)(?:\[[^]]*\])*\s*[,;]", body))


faults = []
shapes = pathlib.Path("analyzer/results/stored/report_shape.c")
described = re.findall(r"^SHAPE\((\w+),(.*?)\)\)$", shapes.read_text(), flags=re.S | re.M)
assert len(described) == shapes.read_text().count("SHAPE(") > 0, "the shapes were not understood"
for struct, members in described:
    for member in members_of(struct) - set(re.findall(r"\((\w+)", members)):
        faults.append(f"{shapes}: describe the member `{member}` of struct {struct}")

loader = pathlib.Path("analyzer/results/stored/stored_report.c")
(is_plain,) = re.findall(r"^/\* Whether it asks.*?^}", loader.read_text(), flags=re.S | re.M)
for member in members_of("report_request") - set(re.findall(r"\w+", is_plain)):
    faults.append(f"{loader}: is_plain() must say whether a stored report answers a request with `{member}`")
sys.exit("\n".join(faults) or 0)
END
