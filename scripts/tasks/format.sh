# shellcheck shell=bash
# Lay out all C and JavaScript files, or the given ones
files=("$@")
(($#)) || mapfile -t files < <(find analyzer importers reports cli packaging proto tests -name '*.[ch]' -o -name '*.js')
c_files=() modules=()
for file in "${files[@]}"; do
	case $file in
	*.[ch]) c_files+=("$file") ;;
	*.js) modules+=("$file") ;;
	*) echo "$file: left as it is, because only C and JavaScript files have a formatter" >&2 ;;
	esac
done
if ((${#c_files[@]})); then
	need_packages clang-format
	clang-format -i "${c_files[@]}"
fi
if ((${#modules[@]})); then
	need_node_modules
	node_modules/.bin/prettier --log-level warn --write "${modules[@]}"
fi
