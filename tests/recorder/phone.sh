# shellcheck shell=bash
# Sets up the stand-in phone, and puts its adb and the recorder first on PATH.
PATH=$SOURCE_ROOT/tests/recorder/phone:$SOURCE_ROOT/recorder:$PATH
unset ANDROID_SERIAL

# usage: new_phone FOLDER PACKAGE PID, where PID is a process of that name
new_phone() {
	export PHONE=$1
	rm -rf "$PHONE"
	mkdir -p "$PHONE"/{bin,dumps,services,traces,tracing}
	local name uid=10100
	for name in dumpsys getprop grep pidof perfetto atrace cat rm sleep log logcat timeout; do
		ln -s "$SOURCE_ROOT/tests/recorder/phone/program" "$PHONE/bin/$name"
	done
	touch "$PHONE"/{wanted-serial,is-running,resets,delayed-frames,presents,layer-polls,log}
	echo 'StatusBar#1' >"$PHONE/layers"
	echo 0 >"$PHONE/tracing/tracing_on"
	echo ring >"$PHONE/tracker"
	echo 0 >"$PHONE/cleared-at"
	# The frames' clock is behind /proc/uptime by the time asleep.
	echo $(($(cut -d . -f 1 /proc/uptime) * 500)) >"$PHONE/slept-ms"
	echo "$2" >"$PHONE/package"
	echo "$3" >"$PHONE/app-pid"
	echo 'version=1 key=release' >"$PHONE/installed"
	echo "/data/app/$2-0" >"$PHONE/code-path"
	echo 'HAS_CODE ALLOW_BACKUP' >"$PHONE/flags"
	printf '[%s]: [%s]\n' >"$PHONE/properties" \
		init.svc.traced running init.svc.traced_probes running \
		persist.sys.device_name 'PRIVATE phone' \
		ro.build.fingerprint example/standin/standin:14/AB1C.240101.001/1:user/release-keys \
		ro.build.version.sdk 34 ro.product.model 'Stand-in 1' ro.serialno PRIVATE0123
	echo 'DisplayDeviceInfo{"PRIVATE screen": supportedModes [{id=1, fps=60.0}, {id=2, fps=120.00001}]}' \
		>"$PHONE/services/display"
	printf 'IsStatusOverride: false\nThermal Status: 0\nCached temperatures: PRIVATE\n' >"$PHONE/services/thermalservice"
	for name in com.example.PRIVATE "$2" "$2.PRIVATE"; do
		printf '\nUID: %s\n' $((++uid))
		synth --package "$name" --graphicsstats 7 | grep .
	done >"$PHONE/services/graphicsstats"
	synth --package "$2" --pid "$3" --frames 0 --start-ns "$(phone_now_ns)" >"$PHONE/dumps/dump-0.txt"
	ln -s dump-0.txt "$PHONE/dumps/current"
}

# The stand-in's monotonic clock
phone_now_ns() {
	echo $((($(tr -d . </proc/uptime | cut -d ' ' -f 1) * 10 - $(<"$PHONE/slept-ms")) * 1000000))
}

# Adds a message to the stand-in's log. All its lines get one time. The phone is an hour east of UTC.
# usage: phone_log BUFFER PID TID PRIORITY TAG LINE...
phone_log() {
	local now=$EPOCHREALTIME prefix line text=
	TZ=PHONE-1 printf -v prefix '%s %s %(%F %T)T.%.3s %5d %5d %s %-8s: ' "$now" "$1" "${now%.*}" "${now#*.}" "${@:2:4}"
	for line in "${@:6}"; do text+=$prefix$line$'\n'; done
	[[ -e $PHONE/log-is-off ]] || printf %s "$text" >>"$PHONE/log"
}

# usage: await COMMAND...
await() {
	local deadline=$((SECONDS + 60))
	until "$@"; do
		((SECONDS < deadline)) || { echo "FAILED: gave up waiting for: $*" >&2 && exit 1; }
		sleep 0.02
	done
}
