#!/bin/sh
# usage: embed.sh NAME FILE...
# Prints C that defines `const char NAME[]` as the files' text, so that SQL can live in .sql files.
set -eu
name=$1
shift
echo "extern const char ${name}[];"
echo "const char ${name}[] = {"
cat "$@" | od -An -v -tx1 | sed "s/ *\([0-9a-f][0-9a-f]\)/'\\\\x\1',/g"
echo '0 };'
