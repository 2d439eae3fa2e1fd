#!/bin/bash
# JSON gives null for what is unknown, and JUnit leaves out no reason for which a gate did not pass.
# shellcheck source=tests/gate/common.sh
source "$SOURCE_ROOT/tests/gate/common.sh"

expect 0 report "$SOURCE_ROOT/tests/fuzz/seeds/import" --source sf-latency --format json
holds '.apps[0].rows | .janky_frames == null and ([.worst[].janky] | unique) == [null]'

capture before/feed 3 --summary-only
capture after/feed 3 --summary-only --package com.example.other
expect 3 compare before after --format junit
says '<error message="The sides share no app.'
