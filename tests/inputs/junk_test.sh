#!/usr/bin/env bash
# Whatever else lies in a folder is skipped with a reason, and names from input stay text.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

mkdir -p night/sub night/many night/closed
synth --frames 20 >night/gfx.txt
synth --graphicsstats 7 --frames 99 >graphicsstats.txt
import_anew 0 graphicsstats.txt
mkdir night/gfxreport-out
cp graphicsstats.txt night/gfxreport-out/
cp db night/other.db
gfxreport report night/gfx.txt >night/report.txt
gfxreport report night/gfx.txt --format json >night/report.json
gfxreport replay night/gfx.txt >night/replay.txt
import_anew 0 night/gfx.txt
expected=$(evidence)

mkfifo night/pipe
ln -s /dev/zero night/device
ln -s .. night/sub/up
ln -s loop night/loop
ln -s nowhere night/dangling
: >night/empty
printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1' >night/screen.png
head -c 3000000 /dev/zero | tr '\0' x >night/one-line.txt
echo text >night/unreadable
chmod 0 night/unreadable night/closed
for number in {1..500}; do echo 'No process found for: com.example.gone' >"night/many/$number"; done

# The second time the database lies in the folder, with its log.
for _ in 1 2; do
	run 0 unprivileged timeout 60 gfxreport import night --db night/own.db
	(($(wc -l <err) < 45)) || fail 'the warnings were not grouped'
	said 'and 497 more of this kind'
	said 'this database'
done
cp night/own.db db
same 'evidence among junk' "$(evidence)" "$expected"
while read -r path words; do
	[[ $(sql "SELECT message FROM diagnostics WHERE path = '$path'") == *"$words"* ]] || fail "$path: expected \"$words\""
done <<'END'
pipe pipe, socket or device
device pipe, socket or device
sub/up link to a folder above
loop symbolic links
dangling No such file
empty empty
screen.png not a capture
one-line.txt a line of more than
unreadable Permission denied
closed Permission denied
other.db a gfxreport database
gfxreport-out/graphicsstats.txt earlier output
many/500 No process found
END

hostile=$'../../x\'; DROP TABLE files; --\a\x08\xff\xe2\x80\xae'
mkdir names
synth --frames 20 --package "$hostile" >names/$'a\e[2J\xfe.txt'
synth --graphicsstats 7 --package "$hostile" >names/graphicsstats.txt
echo junk >names/$'b\e]0;title\a'
import_anew 0 names
cp err printed
for command in report replay runs; do gfxreport $command --db db >>printed; done
gfxreport query --db db 'SELECT * FROM files, summaries' >>printed
if LC_ALL=C grep -aqP '[\x00-\x08\x0b-\x1f\xfe\xff]|\xe2\x80\xae' printed; then fail 'a control code reached the terminal'; fi
gfxreport report --db db --format json | python3 -c 'import json, sys; json.loads(sys.stdin.buffer.read().decode())'

# Absurd values overflow nothing, which the sanitizers check.
mkdir absurd
for value in 9223372036854775807 -9223372036854775808 2305843009213693951 -1 99999999999999999999 4294967295; do
	for column in {1..23}; do
		awk -F, -v OFS=, -v c="$column" -v v=$value '/^[0-9]+,/ && NR % 3 == 0 { $c = v } 1' night/gfx.txt >"absurd/$column$value"
	done
	sed -E "/^[0-9]+,/!s/([ =])[0-9]+/\1$value/g" night/gfx.txt graphicsstats.txt >absurd/all$value
done
import_anew 0 absurd --layout '{device}'
run 0 gfxreport report --db db
run 0 gfxreport replay --db db
