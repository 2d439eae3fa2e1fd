#!/usr/bin/env bash
# The completions offer what --help lists, for every command.
set -euo pipefail
generated=$(dirname "$(command -v gfxreport)")/packaging
# shellcheck source=/dev/null
source "$generated/gfxreport"

offered() {
	COMP_WORDS=(gfxreport "$@")
	COMP_CWORD=$#
	_gfxreport || true
	printf '%s\n' "${COMPREPLY[@]}" | sort
}

zsh -n "$generated/_gfxreport"
[[ $(offered rep) == $'replay\nreport' ]]
[[ $(offered report --format j) == json ]]
for command in $(offered '' | grep -v '^-'); do
	listed=$({ gfxreport "$command" --help && echo '  --help'; } | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z0-9-]*\).*/\2/p' | sort)
	diff <(echo "$listed") <(offered "$command" --)
	for option in $listed; do
		sed -n "/^$command)/,/;;/p" "$generated/_gfxreport" | grep -e "${option}[=[]" >/dev/null
	done
done
