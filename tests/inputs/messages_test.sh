#!/usr/bin/env bash
# What a command says of the files that it could not use.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

mkdir in
synth --seed 1 --frames 240 --frames-per-dump 120 >in/gfx.txt
echo 'remember the milk' >in/notes.txt
echo 'and the eggs' >in/more-notes.txt
echo 'janky_pct = 100' >budget.ini
for command in report replay 'render -o charts' 'check --budget budget.ini' 'batch -o results' 'export --frames -'; do
	# shellcheck disable=SC2086
	run 0 gfxreport $command in
	said 'skipped 2 files'
	said 'more-notes.txt: skipped: not a capture'
done

# Five files with one fault do not hide the sixth, which has another.
for number in {1..5}; do
	echo 'version https://git-lfs.example/spec/v1' >"in/a$number.txt"
	echo "No process found for: com.example.app$number" >"in/b$number.txt"
done
printf '7z\xbc\xaf\x27\x1c' >in/z.7z
import_anew 0 in
said 'it is a 7z archive'
same 'examples of one cause' "$(grep -c 'warning: a[0-9]' err) $(grep -c 'warning: b[0-9]' err)" '3 3'
same 'counts of the rest' "$(grep -c 'and 2 more of this kind' err)" 2
run 0 gfxreport render --html --db db -o page
grep -q 'it is a 7z archive' page/report.html || fail 'the page hides a cause'
