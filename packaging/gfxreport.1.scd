gfxreport(1)

# NAME

gfxreport - analyze Android frame and CPU captures offline

# SYNOPSIS

*gfxreport* _command_ [_option_...] [_argument_...]

# DESCRIPTION

gfxreport reads what an Android device said about its frames and its CPU, keeps it in one SQLite file, replays the frames
by Android's own jank rules, and shows the result as text, charts and a verdict for CI. It needs no device and no network.

Results go to standard output, and everything else to standard error.

# LABELS

*--run*, *--device*, *--scenario*, *--iteration* and *--package* label captures on *import* and *batch*. On every other
command they select, and may repeat or be globs.

That holds also when the command reads PATHs. Their labels then come from *--layout* or a _gfxreport.ini_, and each run is
named after its folder. A capture that still names no app counts as the app that *--package* selects, if that is one
plain name.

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
