#!/usr/bin/env bash
# The manual's commands. In a `console` block the output must be as shown; UPDATE=1 rewrites it. Any other command
# must have options that exist, and must succeed if it works on the samples. Links must lead somewhere.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"
ln -s "$SOURCE_ROOT/samples" samples
status=0
export NIGHT=night-1 COMMIT=4f2a9c1 DEVICE=phone # as the guide to the nightly watch has CI set them

# Prints the page with the real output in its console blocks.
with_real_output() {
	local line in_block=false
	while IFS= read -r line; do
		[[ $line != '```' ]] || in_block=false
		if ! $in_block || [[ $line == '$ '* ]]; then echo "$line"; fi
		if $in_block && [[ $line == '$ '* ]]; then sh -c "${line#\$ }" 2>&1 </dev/null || true; fi
		[[ $line != '```console' ]] || in_block=true
	done <"$1"
}

commands_in() {
	# shellcheck disable=SC2016 # the backticks are Markdown's
	{
		sed -n '/^```./,/^```$/p' "$1" | grep -oE '^ *(- )?(run: )?gfxreport [a-z]+ [^#|>&]*' || true
		grep -oE '`gfxreport [a-z]+ [^`#|>&]*' "$1" || true
	} | sed -E 's/^[^g]*//; s/[\\ ]*$//'
}

has_target() {
	local file=${2%%#*} anchor=${2#*#}
	file=$(dirname "$1")/${file:-$(basename "$1")}
	[[ -e $file ]] || return 1
	[[ $2 != *#* ]] || sed -n 's/^#\+ //p' "$file" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-' | grep -xF -- "$anchor" >/dev/null
}

for page in "$SOURCE_ROOT"/{README.md,samples/README.md,docs/*.md,docs/guides/*.md}; do
	rm -f ./*.db
	with_real_output "$page" >page.md
	[[ -z ${UPDATE:-} ]] || cp page.md "$page"
	diff -u "$page" page.md || status=1

	while IFS= read -r command; do
		[[ $command == *' samples'* ]] || command="$command --help"
		sh -c "$command" >output 2>&1 </dev/null || [[ $? == 1 ]] || {
			echo "$page: $command: $(cat output)"
			status=1
		}
	done < <(commands_in "$page")

	while IFS= read -r link; do
		has_target "$page" "$link" || {
			echo "$page: the link $link leads nowhere"
			status=1
		}
	done < <(grep -oE '\]\([^):]+\)' "$page" | sed 's/^](//; s/)$//')
done
exit "$status"
