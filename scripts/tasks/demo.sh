# shellcheck shell=bash
# Build, and run the main job on the synthetic captures in samples/
build gfxreport
export PATH=$PWD/build:$PATH GFXREPORT_DB=$PWD/build/demo.db
rm -f "$GFXREPORT_DB"
for command in 'import samples' 'report' 'render --png'; do
	printf '\n$ gfxreport %s\n' "$command"
	read -ra words <<<"$command"
	gfxreport "${words[@]}"
done
