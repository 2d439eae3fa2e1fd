/*
 * Finds the copies among a recording's blocks of cpuinfo. dumpsys prints the system's last two samples for as long as
 * it takes no others, and an ANR's blocks go to several logs, each of which may cut them short.
 */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

struct block_copies;

struct block_copies *block_copies_new(void);
void block_copies_free(struct block_copies *copies);

/* Call this for every block before judging any, so that the order of the copies makes no difference. */
void block_copies_survey(struct block_copies *copies, const struct cpu_snapshot *block);

/* Returns false for the first of a block's fullest copies, and true for its other copies. */
bool block_copies_is_repeat(struct block_copies *copies, const struct cpu_snapshot *block);
