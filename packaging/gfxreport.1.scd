gfxreport(1)

# NAME

gfxreport - analyze Android frame and CPU captures offline

# SYNOPSIS

*gfxreport* _command_ [_option_...] [_argument_...]

# DESCRIPTION

gfxreport tells you how smooth an Android app was, and why it was not. Use the app for a few seconds, and then run:

```
adb shell dumpsys gfxinfo com.example.app framestats > gfx.txt
gfxreport report gfx.txt
```

*import* keeps such files in one SQLite database. The other commands then give text reports, charts, and verdicts for CI.
gfxreport itself needs no phone and no network. Results go to standard output, and everything else to standard error.

# WORDS

_words.md_ in the manual explains these and the other terms.

*capture*
	A file that you saved from a phone: a dump of *dumpsys*, a log, a trace or a bugreport.

*janky*, *frozen*
	A frame is janky if it was late by the phone's own rule, and frozen if it took 700 ms or more.

*counters*, *rows*
	A dump's counters are the phone's totals for all frames. Its rows are the time stamps of the last 120 frames, which give
	those frames in detail.

*graphicsstats*
	The counters that the phone saves for each app, version and day.

*gate*
	A command whose exit status can stop a build: *check*, *compare* or *batch*.

# LABELS

Labels keep captures apart. A *run* is one build's results, a *device* is one phone, a *scenario* is one test, an *iteration*
is one repeat of that test, and the *package* is the app.

*--run*, *--device*, *--scenario*, *--iteration* and *--package* give labels on *import* and *batch*. On every other
command they select by label, and you may repeat them or use globs.

They also select when the command reads PATHs in place of the database. The labels of those files come from *--layout* or a
_gfxreport.ini_, and each run is named after its folder. A capture that still names no app counts as the app that *--package*
selects, if that is one plain name.

# COMMANDS

@COMMANDS@

# EXIT STATUS

*0*
	Done, and any gate passed.

*1*
	A gate failed: over budget, or regressed.

*2*
	Wrong usage, an I/O error or an unusable database; or any warning under *--strict*.

*3*
	Not enough data.

# ENVIRONMENT

*GFXREPORT_DB*
	The database, where *--db* is not given.

*NO_COLOR*
	If not empty, a terminal gets no colour.

# FILES

Below the installation's prefix, _share/doc/gfxreport_ holds the manual, and _share/gfxreport/samples_ synthetic captures.

# SEE ALSO

*gfxreport-record*(1), *sqlite3*(1)
