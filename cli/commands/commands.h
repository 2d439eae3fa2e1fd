/* The commands' descriptors, which commands.c lists. */
#pragma once

#include "cli/command.h"

extern const struct command import_command;
extern const struct command report_command;
extern const struct command render_command;
extern const struct command replay_command;
extern const struct command check_command;
extern const struct command compare_command;
extern const struct command trend_command;
extern const struct command batch_command;
extern const struct command query_command;
extern const struct command export_command;
extern const struct command runs_command;
extern const struct command forget_command;
