# shellcheck shell=bash
# What the tasks of ./dev share.

BUILD_PACKAGES=(gcc libc6-dev meson ninja-build pkg-config libglib2.0-dev libsqlite3-dev libprotobuf-c-dev
	protobuf-compiler protobuf-c-compiler libcairo2-dev libpango1.0-dev libarchive-dev libjansson-dev libxxhash-dev
	zlib1g-dev libpng-dev fonts-dejavu-core)
# shellcheck disable=SC2034 # used by the tasks
TEST_PACKAGES=(libcmocka-dev sqlite3 jq scdoc zsh zip xz-utils zstd bzip2 mksh toybox python3)

# Installs the Debian packages that are missing. Elsewhere it names them, and the build says if one is really absent.
need_packages() {
	if ! command -v apt-get >/dev/null; then
		echo "This needs your system's equivalents of these Debian packages: $*" >&2
		return
	fi
	local missing=() package installed as_root=()
	installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
	for package in "$@"; do
		grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
	done
	((${#missing[@]})) || return 0
	((EUID == 0)) || as_root=(sudo)
	echo "Installing: ${missing[*]}" >&2
	"${as_root[@]}" apt-get -qq update >&2
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
		apt-get -qq -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs the pages' linters and browser driver into node_modules/, as package-lock.json pins them.
need_node_modules() {
	command -v npm >/dev/null || need_packages nodejs npm
	local version
	version=$(node --version)
	if [[ ! $version =~ ^v([0-9]+) ]] || ((BASH_REMATCH[1] < 20)); then
		echo "This task needs Node.js 20 or later, and $(command -v node) is $version. Put a newer one first on PATH." >&2
		exit 2
	fi
	cmp -s package-lock.json node_modules/installed-lock.json && return
	npm ci --ignore-scripts --no-audit --no-fund >&2
	cp package-lock.json node_modules/installed-lock.json
}

need_browser() {
	[[ -n ${CHROMIUM:-} ]] || need_packages chromium
	need_node_modules
}

# usage: configure FOLDER [MESON_OPTION...]
# Meson finds the sources itself, so it must look again when a file or a library has come or gone.
configure() {
	local folder=$1 state
	shift
	need_packages "${BUILD_PACKAGES[@]}"
	state=$({
		find analyzer importers reports cli packaging proto tests -type f | LC_ALL=C sort
		pkg-config --modversion cmocka 2>/dev/null || true
		command -v scdoc || true
		echo "$@"
	} | cksum)
	[[ $state != "$(cat "$folder/state" 2>/dev/null)" ]] || return 0
	local again=()
	[[ ! -f $folder/build.ninja ]] || again=(--reconfigure)
	mkdir -p "$folder"
	meson setup "${again[@]}" "$@" "$folder" >"$folder/setup.log" || {
		cat "$folder/setup.log" >&2
		return 1
	}
	echo "$state" >"$folder/state"
}

# usage: build [TARGET...]
build() {
	configure build
	ninja -C build --quiet "$@" >&2
}
