/*
 * Finds the copies among a recording's blocks of cpuinfo. dumpsys prints the system's last two samples for as long as
 * it takes no others, and an ANR's blocks go to several logs, each of which may cut them short.
 */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

struct block_copies;

struct block_copies *block_copies_new(void);
void block_copies_free(struct block_copies *copies);

/* Every block is surveyed before any is judged, so that the order of the copies makes no difference. */
void block_copies_survey(struct block_copies *copies, const struct cpu_snapshot *block);

/* True for every copy but the first of the fullest. */
bool block_copies_is_repeat(struct block_copies *copies, const struct cpu_snapshot *block);
