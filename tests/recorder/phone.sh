# shellcheck shell=bash
# Sets up the stand-in phone, and puts its adb and the recorder first on PATH.
PATH=$SOURCE_ROOT/tests/recorder/phone:$SOURCE_ROOT/recorder:$PATH
unset ANDROID_SERIAL

# usage: new_phone FOLDER PACKAGE PID, where PID is a process of that name
new_phone() {
	export PHONE=$1
	rm -rf "$PHONE"
	mkdir -p "$PHONE"/{bin,dumps,services}
	local name
	for name in dumpsys getprop grep pidof; do
		ln -s "$SOURCE_ROOT/tests/recorder/phone/program" "$PHONE/bin/$name"
	done
	touch "$PHONE"/{wanted-serial,is-running,resets,layers,drawing-layer,layer-polls}
	echo "$2" >"$PHONE/package"
	echo "$3" >"$PHONE/app-pid"
	echo 'HAS_CODE ALLOW_BACKUP' >"$PHONE/flags"
	printf '[%s]: [%s]\n' >"$PHONE/properties" \
		persist.sys.device_name 'PRIVATE phone' \
		ro.build.fingerprint example/standin/standin:14/AB1C.240101.001/1:user/release-keys \
		ro.build.version.sdk 34 ro.product.model 'Stand-in 1' ro.serialno PRIVATE0123
	echo 'DisplayDeviceInfo{"PRIVATE screen": supportedModes [{id=1, fps=60.0}, {id=2, fps=120.00001}]}' \
		>"$PHONE/services/display"
	printf 'IsStatusOverride: false\nThermal Status: 0\nCached temperatures: PRIVATE\n' >"$PHONE/services/thermalservice"
	for name in com.example.PRIVATE "$2" "$2.PRIVATE"; do
		synth --package "$name" --graphicsstats 7
	done >"$PHONE/services/graphicsstats"
	synth --package "$2" --pid "$3" --frames 0 >"$PHONE/dumps/dump-0.txt"
	ln -s dump-0.txt "$PHONE/dumps/current"
}
