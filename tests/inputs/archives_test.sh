#!/usr/bin/env bash
# An archive gives what its folder gives, and a bad one is refused by name.
# shellcheck source=tests/inputs/common.sh
source "$SOURCE_ROOT/tests/inputs/common.sh"

for iteration in 1 2; do
	synth --seed $iteration --pid 10$iteration --frames 60 --frames-per-dump 30 -o "night/fé/$iteration"
done
echo 'layout = {scenario}/{iteration}' >night/gfxreport.ini
import_anew 0 --strict night
expected=$(evidence)
paths=$(sql 'SELECT path FROM files ORDER BY 1')
same 'labels of the folder' "$(sql 'SELECT DISTINCT scenario, iteration FROM frames ORDER BY 2' | xargs)" 'fé|1 fé|2'

mkdir top bare
for kind in tar tar.gz tar.xz tar.zst tar.bz2; do
	tar caf top/night.$kind night
	tar caf bare/night.$kind -C night .
done
mkdir -p __MACOSX/night
echo fork >__MACOSX/night/._gfxreport.ini
zip -qr top/night.zip night __MACOSX
(cd night && zip -qr ../bare/night.zip .)
for archive in top/* bare/*; do
	import_anew 0 --strict "$archive"
	same "$archive" "$(evidence)" "$expected"
	same "paths in $archive" "$(sql 'SELECT path FROM files ORDER BY 1')" "$paths"
	same "run of $archive" "$(sql 'SELECT run FROM runs')" night
	run 0 gfxreport import --db db "$archive"
	said 'unchanged 4 files'
done
for archive in top/night.zip top/night.tar.zst; do
	import_anew 0 --strict - < <(cat $archive)
	same "$archive through a pipe" "$(evidence)" "$expected"
done

# Archives inside a folder stand for folders, and compressed files for plain ones.
cp -r night mixed
(cd mixed/fé && zip -qrm 1.zip 1 && gzip 2/dump-1.txt && xz 2/dump-2.txt)
tar czf mixed.tgz mixed
for path in mixed mixed.tgz; do
	import_anew 0 --strict $path
	same $path "$(evidence)" "$expected"
done
import_anew 0 mixed.tgz --exclude 2
same 'iterations after --exclude' "$(sql 'SELECT DISTINCT iteration FROM frames')" 1

(cd night && zip -qr ../one-scenario.zip fé)
import_anew 0 --strict one-scenario.zip --layout '{scenario}/{iteration}/*'
same 'a top folder that is a label' "$(evidence)" "$expected"

# A cut keeps what came before it, and damage keeps nothing.
synth --frames 1200 --frames-per-dump 120 >long.txt
gzip -k long.txt
xz -k long.txt
zip -q long.zip long.txt
tar cf long.tar long.txt
for file in long.txt.gz long.txt.xz long.zip long.tar; do
	head -c $(($(wc -c <$file) * 3 / 4)) $file >cut-$file
	import_anew 0 cut-$file
	said 'cut off'
	(($(sql 'SELECT count(*) FROM frames') > 600)) || fail "cut-$file lost its first half"
done
zip -q0 stored.zip long.txt
LC_ALL=C sed 's/rendered: 120/rendered: 920/' stored.zip >flipped.zip
{ head -c -8 long.txt.gz && printf 'AAAA' && tail -c 4 long.txt.gz; } >flipped.gz
for file in flipped.zip flipped.gz; do
	import_anew 3 $file
	said 'is damaged'
done

# The same holds for a compressed tar, unless it is too large to be checked first.
spoil_checksum() {
	gzip -1 >sound.gz
	head -c -8 sound.gz && printf 'AAAA' && tail -c 4 sound.gz
}
spoil_checksum <long.tar >flipped.tgz
import_anew 3 flipped.tgz
said 'is damaged'
head -c 33M /dev/zero >filler
tar cf large.tar long.txt filler
spoil_checksum <large.tar >large.tgz
LC_ALL=C sed 's/filler/filter/' large.tar | spoil_checksum >large-bad-header.tgz
for file in large.tgz large-bad-header.tgz; do
	import_anew 0 $file
	said 'earlier ones may be wrong'
	import_anew 2 --strict $file
done

# What stops at the border between two streams or members does not pass for whole.
first=night/fé/1/dump-1.txt second=night/fé/2/dump-1.txt
tar cbf 1 first.tar $first
tar cbf 1 second.tar $second
head -c -1024 first.tar >no-end.tar
{ cat no-end.tar && head -c 512 /dev/zero && tail -c +513 second.tar; } >zeroed-header.tar
for tool in gzip bzip2; do
	{ $tool <$first && printf X && $tool <$second | tail -c +2; } >second-spoiled.$tool
done
for file in no-end.tar zeroed-header.tar second-spoiled.*; do
	import_anew 0 "$file"
	same "frames of $file" "$(sql 'SELECT count(*) FROM frames')" 30
	import_anew 2 --strict "$file"
done
cat first.tar second.tar >joined.tar
for tool in gzip bzip2; do
	{ $tool <$first && $tool <$second && head -c 999 /dev/zero; } >joined.$tool
done
for file in joined.*; do
	import_anew 0 --strict "$file"
	same "frames of $file" "$(sql 'SELECT count(*) FROM frames')" 60
done

zip -q -P secret locked.zip long.txt
import_anew 3 locked.zip
said 'encrypted'

cp long.txt.gz deep.gz
for _ in {1..8}; do gzip <deep.gz >deeper && mv deeper deep.gz; done
import_anew 3 deep.gz
said 'more than 8 layers deep'
yes "$(printf '%0999d' 0 | tr 0 x)" | head -c 50M | zstd -q >part.zst || true
cat part.zst{,,,,,,,,,,,} >bomb.zst
import_anew 3 bomb.zst
said 'unpacks to more than 256 MiB'
head -c 20M /dev/zero | tr '\0' '\n' | zstd -q >lines.zst
import_anew 3 lines.zst
said 'too many lines'
xz --lzma2=dict=192MiB,mf=hc3 <night/gfxreport.ini >dictionary.xz
import_anew 3 dictionary.xz
said 'dictionary is larger'
zstd -q --long=28 <long.txt >window.zst
import_anew 3 window.zst
said 'window is larger'

# A member's name is only a name.
tar cPf escape.tar --transform $'s|^|../../\e[2J\xff\'/|' long.txt
tar rf escape.tar night/gfxreport.ini
import_anew 0 escape.tar
same 'a hostile path' "$(sql 'SELECT path FROM files')" $'\e[2J\\xff\'/long.txt'
