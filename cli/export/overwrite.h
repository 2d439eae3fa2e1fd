/* Keeps a mistyped export from destroying what it was made from. */
#pragma once

#include "cli/export/job.h"

/* Fails if the job's path is a database or one of the captures. */
bool check_overwrite(const struct export_job *job, GError **error);
