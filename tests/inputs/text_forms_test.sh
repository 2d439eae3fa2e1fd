#!/usr/bin/env bash
# Text as people save it gives the clean file's result, and what was destroyed is named.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

synth --frames 30 --frames-per-dump 20 >gfxinfo.txt
synth --graphicsstats 7 --frames 500 >graphicsstats.txt
printf '%s\n' '	com.example.tide/Main/android.view.ViewRootImpl@1f (visibility=0)' '	Draw	Prepare	Process	Execute' \
	'	1.25	0.50	3.75	2.00' '	10.00	0.25	4.50	12.75' >stages.txt
{
	printf '%s\n' '== dumpstate: 2026-03-10 14:05:01' 'Android SDK version: 34' 'DUMP OF SERVICE gfxinfo:'
	cat gfxinfo.txt
	echo 'DUMP OF SERVICE graphicsstats:'
	cat graphicsstats.txt
} >bugreport.txt

# shellcheck disable=SC2016 # these are programs
forms=(
	'sed "s/^/03-10 14:05:01.250  1500  1520 I Perf    : /"'
	'sed "s/^/03-10 14:05:01.250123 shell  1500  1520 I Perf: /; s/ $//"'
	'sed "s|^|03-10 14:05:01.250 I/Perf( 1500): |"'
	'sed "s/^/2026-03-10T14:05:01.2500000Z /"'
	'sed "s/^/[14:05:01] /; s/ $//"'
	'sed "s/.*/\x1b[32m&\x1b[0m\r/"'
	'sed "s/^/    /" | expand'
	'sed "s/ /\xc2\xa0/g"'
	'sed "s/^/> /; 1s/^/\x60\x60\x60text\n/; \$s/$/\n\x60\x60\x60/"'
	'sed "/^Applications/i tide@lab:~\$ adb shell dumpsys gfxinfo com.example.tide framestats"'
	'sed "s/$/\r\r/"'
	'tr "\n" "\r"'
	'iconv -t UTF-16LE'
	'iconv -t UTF-16BE'
	'iconv -t UTF-16'
	'cat <(printf "\xff\xfe\x00\xd8\n\x00\x00\xdc\n\x00") <(iconv -t UTF-16LE) <(printf "\x00\xd8x")'
	'cat <(yes "Gerät 📱 正常" | head -n 20000) - | iconv -t UTF-16'
	'sed "s/^/\xef\xbb\xbf/"'
	'tr "," ";" | sed "s/^\t//; s/\t/;/g; s/$/;;;/"'
	'cat - <(head -c 5000 /dev/zero)'
)
for sample in gfxinfo graphicsstats stages bugreport; do
	import_anew 0 --strict $sample.txt
	expected=$(evidence)
	for form in "${forms[@]}"; do
		eval "{ $form; }" <"$sample.txt" >saved
		import_anew 0 --strict saved
		same "$sample through $form" "$(evidence)" "$expected"
	done
done

synth --android 10 --frames 25 | grep -E '^(Flags|[0-9]+),' >table.csv
import_anew 0 --strict table.csv
expected=$(frames)
same 'rows of the table' "$(wc -l <<<"$expected")" 25
# shellcheck disable=SC2016
sheets=(
	'sed "s/,$//; 1i Feed scroll, build 412\n"'
	'tr , ";"'
	'tr , "\t"'
	'tr , "\t" | expand'
	'sed "s/,$//; s/[^,]*/\"&\"/g"'
	'sed "s/,/, /g"'
	'sed "s/^/| /; s/,/ | /g; 1a |---|---|"'
	'sed "1s/^/Test,/; 2,\$s/^/feed,/"'
	'sed -E "s/,/;/g; :a; s/([0-9])([0-9]{3})([.;])/\1.\2\3/; ta"'
	'sed -E "s/([0-9]),/\1.0,/g"'
	'sed -E "s/9223372036854775807/9.22337E+18/; s/,([0-9])([0-9]{12})\b/,\1.\2E+12/g"'
)
for sheet in "${sheets[@]}"; do
	eval "{ $sheet; }" <table.csv >sheet.csv
	import_anew 0 --strict sheet.csv
	same "the table through $sheet" "$(frames)" "$expected"
done

sed -E 's/,([0-9])([0-9]{5})[0-9]{7}\b/,\1.\2E+12/g' table.csv >rounded.csv
sed -E 's/,([0-9]{6})[0-9]{7}\b/,\10000000/g' table.csv >rounded-again.csv
for file in rounded.csv rounded-again.csv; do
	import_anew 3 $file
	said 'a spreadsheet has rounded'
done

sed -E '3s/[0-9]{2},$/\n/' table.csv >wrapped.csv
import_anew 0 wrapped.csv
said 'cut short or wrapped'
same 'rows beside a wrapped one' "$(sql 'SELECT count(*) FROM frames')" 24

sed '3s/^0/#N\/A/' table.csv >bad-cell.csv
import_anew 0 bad-cell.csv
said 'expected a number in column 1, found "#N/A"'

cut -c 1-50 graphicsstats.txt >narrow.txt
import_anew 0 narrow.txt
said 'the line was cut short'
same 'buckets of a cut line' "$(sql "SELECT count(*) FROM buckets WHERE kind = 'frame'")" 0

printf 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n' >pointer.txt
import_anew 3 pointer.txt
said 'Git LFS pointer'

dump=$SOURCE_ROOT/tests/fuzz/seeds/graphicsstats-proto/dump
import_anew 0 --strict "$dump"
LC_ALL=C sed 's/$/\r/' "$dump" >terminal.pb
import_anew 3 terminal.pb
said 'turned into CR LF'
iconv -f CP437 -t UTF-16 terminal.pb >powershell.pb
import_anew 3 powershell.pb
said 'PowerShell'
