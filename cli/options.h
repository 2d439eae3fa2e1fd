/* The options that several commands share, and what they mean. */
#pragma once

#include "analyzer/jank/model.h"
#include "analyzer/labels.h"
#include "cli/command.h"

extern const struct option_info database_options[]; /* --db */
extern const struct option_info place_options[];    /* --run, --device, --scenario and --iteration, to select */
extern const struct option_info subject_options[];  /* --package and --window, to select */
extern const struct option_info reading_options[];  /* how PATHs are read: --layout and the like */
extern const struct option_info override_options[]; /* --model and the like */

const char *database_path(const struct invocation *invocation);

/* The caller clears it. */
struct selection selection_of(const struct invocation *invocation);

/* 0 if --cores is not given. */
bool cores_of(const struct invocation *invocation, int *cores, GError **error);

bool overrides_of(const struct invocation *invocation, struct replay_overrides *overrides, GError **error);
