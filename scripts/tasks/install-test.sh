# shellcheck shell=bash
# Install from the release tarball, and the Debian package into a clean root; run the main job in each
need_packages "${BUILD_PACKAGES[@]}" git xz-utils scdoc debootstrap
as_root=()
((EUID == 0)) || as_root=(sudo)
# shellcheck disable=SC2016 # for the shell inside
main_job='cd "$(mktemp -d)" && export HOME=$PWD && gfxreport import "$1/share/gfxreport/samples" && gfxreport report &&
	gfxreport render --png && ls gfxreport-out/*.png && ls "$1"/share/man/man1/gfxreport.1* &&
	gfxreport-record --help'

echo '== From the tarball, with the sources removed'
work=$(mktemp -d)
root=$PWD/build/clean-root
trap 'rm -rf "$work"; "${as_root[@]}" rm -rf --one-file-system "$root"' EXIT
chmod 755 "$work"
configure build
meson dist -C build --no-tests --allow-dirty >/dev/null
mkdir "$work/source"
tar -x -f build/meson-dist/gfxreport-*.tar.xz -C "$work/source" --strip-components 1
meson setup -Dtests=false -Dwerror=true --prefix "$work/prefix" "$work/source/build" "$work/source" >/dev/null
meson install -C "$work/source/build" --quiet >/dev/null
rm -rf "$work/source"
as_user=()
((EUID != 0)) || as_user=(setpriv --reuid 65534 --regid 65534 --clear-groups)
"${as_user[@]}" env -u GFXREPORT_DB PATH="$work/prefix/bin:/usr/bin:/bin" sh -c "$main_job" sh "$work/prefix" >/dev/null

echo '== From the package, in a root that has only what the package depends on'
./dev deb
# shellcheck source=/dev/null
suite=$(source /etc/os-release && echo "$VERSION_CODENAME")
"${as_root[@]}" debootstrap --variant=minbase "$suite" "$root" >build/clean-root.log
"${as_root[@]}" cp build/deb/*.deb "$root/package.deb"
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
	chroot "$root" apt-get -qq install -y --no-install-recommends /package.deb >>build/clean-root.log 2>&1
"${as_root[@]}" env -u GFXREPORT_DB -u TMPDIR chroot --userspec 65534:65534 "$root" sh -c "$main_job" sh /usr >/dev/null
echo 'install-test: both run the main job'
