# shellcheck shell=bash
# Build a Debian package into build/deb/, and check it with lintian
need_packages "${BUILD_PACKAGES[@]}" build-essential debhelper scdoc lintian
version=$(sed -n "s/^  version: '\(.*\)',/\1/p" meson.build)
maintainer=${DEBEMAIL:+"${DEBFULLNAME:-The gfxreport authors} <$DEBEMAIL>"}
maintainer=${maintainer:-$(git log -1 --format='%an <%ae>' 2>/dev/null)} || {
	echo 'Outside a git checkout, set DEBEMAIL to the address of whoever maintains this package.' >&2
	exit 2
}

tree=build/deb/gfxreport-$version
rm -rf build/deb
mkdir -p "$tree"
tar -c --exclude=./build --exclude=./.git --exclude='./gfxreport.db*' --exclude=./gfxreport-out \
	--exclude=./node_modules . | tar -x -C "$tree"
cp -R packaging/debian "$tree"
control=$(<packaging/debian/control)
echo "${control/@MAINTAINER@/"$maintainer"}" >"$tree/debian/control"
printf 'gfxreport (%s) unstable; urgency=medium\n\n  * Package version %s.\n\n -- %s  %s\n' \
	"$version" "$version" "$maintainer" "$(date -R)" >"$tree/debian/changelog"

(cd "$tree" && DEB_BUILD_OPTIONS=noautodbgsym dpkg-buildpackage --build=binary --no-sign) >build/deb/log 2>&1 || {
	tail -n 40 build/deb/log >&2
	exit 1
}
lintian --allow-root --fail-on error build/deb/*.deb
ls build/deb/*.deb
