# The values that a release reported wrongly of its saved database, each set to the right one, with the reason.

# The folder holds captures of several boots. The release took all their anchors for one boot's, and saw a sleep where
# there was none. The trace has its own anchor, and /proc was read 0.25 s after it and lists the trace's process.
(.[0].cpu[] | select(.recording | IN("sources/cpu", "sources/perfetto"))) += {alignment: "exact", alignment_reason: null}

# The benchmark's entry has one file, of one phone. The release warned it of the other files' builds.
| (.[0].apps[] | select(.source == "macrobenchmark") | .cautions) |= map(select(.key != "mixed-devices"))
