gfxreport-record(1)

# NAME

gfxreport-record - record an Android app's frames and events and the phone's CPU for gfxreport

# SYNOPSIS

*gfxreport-record* [_option_...] _package_ [*--* _command_...]

*gfxreport-record* [_option_...] *--baseline* _apk_ *--candidate* _apk_ _package_ *--* _command_...

# DESCRIPTION

gfxreport-record records an app while _command_, your test, runs, or until Ctrl-C. It polls the phone through *adb*, and
writes a folder that *gfxreport import* reads with no options.
It needs Android 7 or later, and installs only the APKs that it is given. To record
another process of the app, give _package_:_name_.

An iteration is one run of the command. Each starts with *dumpsys gfxinfo* _package_ *reset*. That also erases the running process's share of the day's
graphicsstats.

The app's stalls, ANRs, launches and other events are saved from the phone's log, for each iteration. The recorder writes a mark
to the log before and after, and never clears it. If the log is off, it warns and records without events.

If the command fails or is interrupted, or the phone stops answering, the recording ends. That iteration's folder keeps the
suffix _.incomplete_, and *import* passes over it until it is renamed.

# OPTIONS

*-s*, *--serial* _serial_
	The phone. Sets *ANDROID_SERIAL*, so the command's *adb* uses it too.

*-o*, *--output* _folder_
	Where to write. The default is _package_-_date_-_time_. An earlier recording of the app can be given another scenario.

*--scenario* _name_
	The test's name. The default is _default_.

*--iterations* _n_
	Run the command _n_ times. It finds the number, from 1, in *GFXREPORT_ITERATION*.

*--warm-up* _n_
	First run _n_ more rounds, up to 100, and discard them. *GFXREPORT_ITERATION* is 0 in those.

*--baseline* _apk_, *--candidate* _apk_
	Install and test both builds in each round, in an order that turns round each time, and write _folder_/baseline and
	_folder_/candidate for *gfxreport batch*. The command must start the app, and finds _baseline_ or _candidate_ in
	*GFXREPORT_BUILD*. If the recording ends early, none of the scenario's iterations count, and a gate on these folders exits 3
	until the scenario is recorded again.

*--uninstall*
	Remove the app and its data before each install. Android needs that for builds with different keys, and for release builds
	with different version codes.

*--once*
	Dump gfxinfo only at the end of each iteration. Use it to compare builds: the app draws nothing while it answers a poll, so
	a poll can make a frame late. The phone's totals still cover the whole iteration, but only its last 120 frames are captured in
	detail. The CPU and any layer are still polled. If the app restarts, only its last process is counted.

*--trace*
	Also record a trace of each iteration, with Perfetto, or with atrace where Perfetto is not usable. It implies *--once*,
	since the trace has every frame and polls would disturb them. The tracer is stopped however the iteration ends, and no file
	stays on the phone. An iteration without a whole trace is incomplete.

*--surface*
	Also find the layer that the app draws on and poll it, for games, video and Flutter. That is a SurfaceView, or else the
	app's window. Other layers are tried whenever it does not draw, so the command may start or restart the app. Android 14 from
	QPR2 gives no frames of any layer; the recorder says so, and what to capture instead.

*--layer* _name_
	Also poll the SurfaceFlinger layer with exactly this name. If it draws nothing, the app's layers that did are named.

*--no-events*
	Leave the phone's log alone. Gates then have no count of ANRs or stalls.

*--frame-interval* _ms_
	The time between polls of gfxinfo and of a layer, from 50 to 60000. The default is 60 frames at the display's top refresh
	rate for gfxinfo, and 30 for a layer.

*--cpu-interval* _ms_
	The time between readings of the CPU, from 50 to 60000. The default is 1000.

*-h*, *--help*
	Show a summary.

# EXIT STATUS

*0*
	Recorded. Without a command, Ctrl-C is the normal end.

*1*
	The command failed.

*2*
	Wrong usage, no phone or app, a lost connection, a failed install or trace, a log that broke off, or an I/O error.

*130*
	The command was interrupted.

# EXAMPLES

```
gfxreport-record -o build-412 --scenario feed --iterations 10 --once com.example.app -- ./scroll.sh
gfxreport-record -o level-1 --surface com.example.game -- sleep 120
gfxreport import build-412
gfxreport-record -o captures --baseline old.apk --candidate new.apk --iterations 6 --once com.example.app -- ./scroll.sh
gfxreport batch captures/candidate --baseline captures/baseline -o results
```

# NOTES

The recorder was tested with a stand-in *adb*, which runs the phone's side under mksh and toybox against a Linux machine's
/proc with synthetic dumps, log and APKs. It has not been run against a phone.

The files hold no serial number. They do hold the names of the app's windows and of all running processes. A trace also
holds their threads' names and the system's markers, which name other apps' windows. Of the log, only the lines of the app's
events are saved.

# SEE ALSO

*gfxreport*(1), and _capturing.md_ in its manual
