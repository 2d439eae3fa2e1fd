# shellcheck shell=bash
# Build build/gfxreport, or the given ninja targets
build "${@:-gfxreport}"
