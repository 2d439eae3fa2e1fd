/* Puts CPU samples, which are timed on the boot clock, on the clock of the frames of their boot. */
#pragma once

#include "analyzer/results/cpu/recording.h"
#include "analyzer/results/frames/app.h"

#define AMBIGUOUS_BOOT_REASON \
	"the captures are from several boots, and nothing says which frames go with the CPU samples;" \
	" keep each boot in a folder of its own"

/* Sets the recording's alignment, the boots of its parts, and the start and end of its intervals. */
void align_recording(struct cpu_recording *recording, const struct catalog *catalog);

/* Whether the times of this part of a recording can be compared with those of the frames. */
bool part_shares_boot(const struct recording_part *part, const struct row_segment *segment);
