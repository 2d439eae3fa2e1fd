#include "cli/commands/commands.h"

/* In the order of --help. */
const struct command *const commands[] = {
	&import_command, &report_command, &render_command, &replay_command, &check_command, &compare_command,
	&trend_command,  &batch_command,  &query_command,  &export_command, &runs_command,  &forget_command,
};

const size_t command_count = G_N_ELEMENTS(commands);
