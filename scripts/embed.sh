#!/bin/sh
# usage: embed.sh NAME [FILE...]
# Prints C that defines NAME as a NULL-terminated list of the files' texts, so that SQL can live in .sql files.
set -eu
name=$1
shift
echo "extern const char *const ${name}[];"
echo "const char *const ${name}[] = {"
for file in "$@"; do
	echo '(const char[]){'
	od -An -v -tx1 "$file" | sed "s/ *\([0-9a-f][0-9a-f]\)/'\\\\x\1',/g"
	echo '0 },'
done
echo '0 };'
