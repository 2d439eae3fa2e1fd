#!/bin/sh
# usage: bundle.sh MAIN.js
# Prints a module and all that it imports as one script, since a page that is one file can load no module.
# Each module keeps a scope of its own. Only these forms are understood, and any other stops the build:
#   import { a, b } from './file.js';      export [async] function|class|const NAME
set -eu
exec awk '
function fail(path, reason) {
	print path ": " reason >"/dev/stderr"
	exit 1
}

function resolve(from, path) {
	sub(/[^\/]*$/, "", from)
	sub(/^\.\//, "", path)
	while (sub(/^\.\.\//, "", path))
		sub(/[^\/]+\/$/, "", from)
	return from path
}

# Prints the module after those that it imports, and returns the name of the constant that holds its exports.
function bundle(path,    line, more, status, body, exports, parts) {
	if (path in names)
		return names[path] ? names[path] : fail(path, "this module imports itself through others")
	names[path] = ""
	while ((status = (getline line <path)) > 0) {
		if (line ~ /^import /) {
			while (line !~ /;$/ && (getline more <path) > 0)
				line = line more
			if (line !~ /^import [{][^}]*[}] from \047\.[^\047]*\047;$/ || line ~ / as /)
				fail(path, "cannot bundle: " line)
			split(line, parts, /[{}\047]/)
			line = "const {" parts[2] "} = " bundle(resolve(path, parts[4])) ";"
		} else if (sub(/^export /, "", line)) {
			if (!match(line, /^(async function|function|class|const) [A-Za-z_][A-Za-z0-9_]*/))
				fail(path, "cannot bundle: export " line)
			exports = exports parts[split(substr(line, 1, RLENGTH), parts, " ")] ", "
		}
		if (tolower(line) ~ /<\/?script|<!--/)
			fail(path, "this would end the script early in a page: " line)
		body = body line "\n"
	}
	if (status < 0)
		fail(path, "cannot be read")
	names[path] = "module" (++count)
	printf "const %s = (() => {\n%sreturn { %s};\n})();\n", names[path], body, exports
	return names[path]
}

BEGIN { bundle(ARGV[1]) }' "$1"
