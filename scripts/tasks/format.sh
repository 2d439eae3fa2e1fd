# shellcheck shell=bash
# Lay out all C files, or the given ones
need_packages clang-format
(($#)) || mapfile -t all < <(find analyzer importers reports cli packaging proto tests -name '*.[ch]')
clang-format -i "${@:-${all[@]}}"
