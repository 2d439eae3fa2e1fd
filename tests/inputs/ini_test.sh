#!/usr/bin/env bash
# gfxreport.ini and budgets, as people type and save them.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

mkdir -p in/feed
for number in 0 1 2; do synth --seed $number --pid 10$number --frames 120 >in/feed/$number.txt; done

# usage: settings LINES; imports with them after a first line that gives the layout
settings() {
	printf 'layout = {scenario}/{iteration}\n%b\n' "$1" >in/gfxreport.ini
	import_anew "${2:-0}" in
}
column() {
	sql "SELECT DISTINCT $1 FROM frames ORDER BY 1" | xargs -d '\n'
}

for lines in 'exclude = *.png; 0.txt' 'exclude = *.png ; 0.txt;' 'exclude=0.txt   # warm-up' 'exclude = 0.txt ; not 1.txt, 2.txt' \
	'exclude = "0.txt"' "exclude = '*.png'; '0.txt' # both" 'exclude = *.png, 0.txt' 'exclude = "*.png","0.txt"' \
	'exclude = 0.txt\nexclude = *.png' '; a comment\n[import] # another\n  Exclude: 0.txt' '--exclude = “0.txt”' \
	'# caf\xe9\nexclude\xc2\xa0=\xc2\xa00.txt' 'exclude = 0.txt # not 1.txt, 2.txt' 'exclude = 0.txt; "1.txt,2.txt"' \
	'exclude = "*.png;0.txt"' 'exclude = "*.png, 0.txt"' 'exclude = ./feed/0.txt' 'exclude = feed\\0.txt' \
	'exclude = ["*.png", "0.txt"] # both' 'exclude = *.png 0.txt' 'exclude = [0].txt; old 1*'; do
	settings "$lines"
	same "iterations with $lines" "$(column iteration)" '1 2'
done
while IFS='|' read -r written meant; do
	settings "device = $written"
	same "the device of $written" "$(column device)" "$meant"
done <<'END'
pixel-8   # lab phone|pixel-8
pixel-8 #lab phone|pixel-8
pixel-8 ; lab phone|pixel-8
pixel-8; lab phone|pixel-8
"pixel # 8" # lab phone|pixel # 8
phone #12|phone #12
C#;x|C#;x
Ann's phone|Ann's phone
a=b: c|a=b: c
END
settings 'device = old\ndevice = new'
said "line 3's 'new' replaces 'old'"
settings 'note = commit=4f2a; subject=Fix #12, again\nnote = "branch=a;b"'
same notes "$(sql 'SELECT notes FROM runs' | jq -cS .)" '{"branch":"a;b","commit":"4f2a","subject":"Fix #12, again"}'

counted() {
	expect 0 report --db db --format json
	cksum <out
}
settings 'since-first-dump = false'
without=$(counted)
settings ''
same 'the default' "$(counted)" "$without"
for lines in since-first-dump 'since_first_dump = Yes # quiet start' 'since-first-dump = 1'; do
	settings "$lines"
	[[ $(counted) != "$without" ]] || fail "$lines had no effect"
done
for line in 'devise = a' 'device = "a' 'device = "a" b' 'device =' 'device' 'exclude = ;' 'cores = many' '[import' \
	'since-first-dump = perhaps' 'time = 10/03/2026'; do
	settings "$line" 2
	said 'in/gfxreport.ini:2: '
done

# shellcheck disable=SC2016 # these are programs
forms=('cat' 'sed "s/$/\r/"' 'tr "\n" "\r"' 'sed "1s/^/\xef\xbb\xbf/"' 'iconv -t UTF-16' 'iconv -t UTF-16BE')
for form in "${forms[@]}"; do
	printf '%s\n' 'layout = "{scenario}/{iteration}"' 'device = Gerät' | eval "$form" >in/gfxreport.ini
	tar cf in.tar in
	for path in in in.tar; do
		import_anew 0 $path
		same "labels of $path through $form" "$(column 'device || iteration')" 'Gerät0 Gerät1 Gerät2'
	done
	printf '%s\n' '# limits' '[scenario=feed]' 'p50_ms = 1' | eval "$form" >budget.ini
	run 1 gfxreport check --db db --budget budget.ini
done

verdict() {
	printf '%b\n' "$1" >budget.ini
	run 1 gfxreport check --db db --budget budget.ini
	cat out
}
expected=$(verdict '[scenario=feed]\np50_ms = 1.5')
for lines in '[scenario=feed] ; slow\np50_ms = "1.5"' "[scenario=feed]\np50_ms: '1.5 ms' # tight" '[scenario=feed]\n\tp50_ms=1.5#caf\xe9' \
	'[scenario=feed]\n"p50_ms" = 1.5ms;tight'; do
	same "the verdict of $lines" "$(verdict "$lines")" "$expected"
done
verdict '[ scenario = "feed" ]\np50_ms = 1.5' >/dev/null
head -c 300000 /dev/zero | tr '\0' '\n' >budget.ini
run 2 gfxreport check --db db --budget budget.ini
said 'larger than 256 KiB'
