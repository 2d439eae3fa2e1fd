# shellcheck shell=bash
# Check all code, or the given files, with clang-format, clang-tidy, shellcheck, flake8, Prettier, ESLint and tsc
need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" clang clang-format clang-tidy shellcheck flake8
files=("$@")
(($#)) || mapfile -t files < <(find dev .ci analyzer importers reports cli packaging proto recorder scripts tests -type f)

c_files=() units=() scripts=() python_files=() modules=()
for file in "${files[@]}"; do
	[[ $file != *.[ch] ]] || c_files+=("$file")
	[[ $file != *.c ]] || units+=("$file")
	[[ $file != *.py ]] || python_files+=("$file")
	[[ $file != *.js ]] || modules+=("$file")
	if head -n 1 "$file" | grep -aqE '^#!.*[/ ](ba)?sh$|^# shellcheck shell='; then scripts+=("$file"); fi
done

((${#c_files[@]} == 0)) || clang-format --dry-run -Werror "${c_files[@]}"
((${#python_files[@]} == 0)) || /usr/bin/flake8 --max-line-length 120 "${python_files[@]}"
((${#scripts[@]} == 0)) || shellcheck -x "${scripts[@]}"
if ((${#modules[@]})); then
	need_node_modules
	node_modules/.bin/prettier --log-level warn --check "${modules[@]}"
	node_modules/.bin/eslint --max-warnings 0 "${modules[@]}"
	node_modules/.bin/tsc --checkJs --project reports/html
fi
if ((${#units[@]})); then
	# clang-tidy also reports clang's own warnings; gcc's are errors in the sanitizer build.
	CC=clang configure build/lint
	ninja -C build/lint --quiet proto/libproto.a
	printf '%s\n' "${units[@]}" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 8 clang-tidy -p build/lint --quiet 2>&1 |
		{ grep -vE '^[0-9]+ warnings? generated' || true; }
fi
echo 'lint: clean'
