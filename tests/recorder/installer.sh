# shellcheck shell=bash
# The stand-in's `adb install` and `adb uninstall`. A synthetic APK is a line such as `package=NAME version=2 key=release`.
# As on Android, replacing an app takes -r and the same key, and an older version takes -d and a debuggable app.
# An install stops the app and gives it a new folder. With the file `old-adb`, a failure exits 0.
set -eu
refuse() {
	echo "Failure [$1]" >&2
	[[ -e $PHONE/old-adb ]]
	exit
}

# usage: field NAME FILE
field() {
	[[ " $(<"$2")" =~ \ $1=([^ ]*) ]] && echo "${BASH_REMATCH[1]}"
}

check_update() {
	[[ $options == *' -r '* ]] || refuse INSTALL_FAILED_ALREADY_EXISTS
	[[ $(field key "$apk") == "$(field key "$installed")" ]] || refuse INSTALL_FAILED_UPDATE_INCOMPATIBLE
	(($(field version "$apk") >= $(field version "$installed"))) ||
		[[ $options == *' -d '* && $(<"$PHONE/flags") == *DEBUGGABLE* ]] || refuse INSTALL_FAILED_VERSION_DOWNGRADE
}

installed=$PHONE/installed options=" $* " apk=${*: -1}
case $1 in
uninstall)
	[[ $2 == "$(<"$PHONE/package")" && -e $installed ]] || refuse DELETE_FAILED_INTERNAL_ERROR
	rm -f "$installed" "$PHONE/is-running" "$PHONE/app-data"
	;;
install)
	echo 'Performing Streamed Install'
	package=$(field package "$apk") || refuse INSTALL_PARSE_FAILED_NOT_APK
	if [[ $package == "$(<"$PHONE/package")" ]]; then
		[[ ! -e $installed ]] || check_update
		cp "$apk" "$installed"
		echo "HAS_CODE $(field flag "$apk")" >"$PHONE/flags"
		echo "/data/app/$package-$EPOCHREALTIME" >"$PHONE/code-path"
		rm -f "$PHONE/is-running"
	fi
	;;
*) exit 1 ;;
esac
echo Success
