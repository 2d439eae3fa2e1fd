"""Prints the fixed words that scripts match on, such as verdicts and the keys of cautions, as "value GROUP WORD".

They are read from the C sources, since no set of inputs would make gfxreport print every one. If a definition below
is renamed or takes another form, this fails or loses its words: mend the pattern then, and never the pinned list.
"""
import os
import pathlib
import re
import sys

ROOT = pathlib.Path(os.environ["SOURCE_ROOT"])
WORD = r'"([a-z][\w -]*)"'


def find(pattern, *places):
    """The matches in the C files at these places, of which there must be some."""
    paths = [path for place in places or ("analyzer", "reports") for path in (ROOT / place).rglob("*.c")]
    found = [match for path in paths for match in re.findall(pattern, path.read_text(), re.DOTALL)]
    return found or sys.exit(f"values.py: no source matches {pattern}")


def words(pattern, *places):
    return re.findall(WORD, "".join(find(pattern, *places)))


def of_function(name):
    return words(rf"\b{name}\([^()]*\)\n\{{(.*?)\n\}}")


def of_list(name, *places):
    return words(rf"\b{name}\[\w*\] = \{{(.*?)\}};", *places)


def of_table(name, *places, column=0):
    rows = "".join(find(rf"\b{name}\[\w*\] = \{{(.*?)\n\}};", *places))
    return re.findall(r"\{ " + r'"[^"]*", ' * column + WORD, rows)


def of_member(key, *places):
    """Where a JSON writer chooses among words as it sets this key."""
    return words(rf'"{key}",([^;]*\? "[^;]*);', *places or ["reports/json"])


def of_remarks():
    """A remark's key is the first text in the call that makes it, or either arm of a choice there."""
    gates = "analyzer/results/gate", "analyzer/results/history", "cli/gate"
    start = r"(?:\bremark\w*\(|struct caution\)\{|struct caution \w+ = \{)"
    key = r'"[a-z-]+"'
    return words(rf'{start}[^";]*({key}(?: : {key})?)', *gates)


GROUPS = {
    "alignment": of_function("json_of_alignment"),
    "anr-reason": of_table("reasons", "importers/log", column=1),
    "basis": of_function("basis_key"),
    "blind-spot": of_table("blind_spot_infos"),
    "bound": of_member("bound"),
    "caution": of_table("checks", "analyzer/results/frames") + of_remarks()
    + words(r"keys\[\w*\] = \{([^}]*(?:pooled-|failed-dumps)[^}]*)\}", "analyzer/results/gate"),
    "cpu-cause": of_function("jank_cause_name"),
    "cpu-source": words(r"source_names\[CPU_SOURCE_COUNT\] = \{(.*?)\}"),
    "diagnosis": of_table("rules", "analyzer/rules/diagnosis"),
    "diagnosis-cause": of_member("cause", "analyzer/rules/diagnosis"),
    "diagnosis-over": of_member("over", "analyzer/rules/diagnosis"),
    "diagnosis-stage": of_table("culprit_words"),
    "event-kind": of_table("event_kinds"),
    "finding-kind": of_function("watch_kind_key"),
    "frame-rule": of_table("frame_rule_infos"),
    "frame-source": words(r'struct frame_kind \w+_kind = \{\s*\.name = ("[^"]*")'),
    "intervals-from": of_list("clocks", "reports/json"),
    "outcome": of_function("gate_outcome_key"),
    "percentiles-from": of_function("precision_key"),
    "provenance": of_table("provenances"),
    "replay-scope": of_member("scope"),
    "replay-verdict": of_function("replay_verdict_name"),
    "set-aside-reason": of_member("reason"),
    "severity": words(r"SEVERITY_WARNING \?([^;]*);", "analyzer/store"),
    "stage": of_list("stage_names", "analyzer/model/kinds"),
    "thread": of_list("frame_thread_names"),
    "thread-state": of_list("thread_state_names"),
    "trace-cause": of_table("cause_infos"),
    "verdict": of_function("finding_key"),
    "waited-for": of_function("wait_cause_key"),
}

for group, values in GROUPS.items():
    print("\n".join(f"value {group} {value}" for value in values))
