/* --help, made from the descriptors. */
#pragma once

#include "cli/command.h"

#include <stdio.h>

void write_overview(FILE *out);
void write_command_help(FILE *out, const struct command *command);
