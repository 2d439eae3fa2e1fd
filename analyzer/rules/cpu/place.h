/* What a path says of CPU readings: the recording that they belong to, and the task of a stat file. */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

struct task_path {
	int64_t pid;
	int64_t tid;       /* UNKNOWN for a process */
	struct span above; /* the folder that holds the pids, with its last slash */
};

/* True if the path ends in PID/stat or PID/task/TID/stat. */
bool task_path_of(struct span path, struct task_path *task);

struct cpu_place {
	char *folder;       /* equal for the files of one recording */
	size_t tree_length; /* for part of a copied /proc or /sys, how much of its path all parts share; else 0 */
};

/* `parts` are those of the file's first snapshot. */
struct cpu_place cpu_place_of(const char *location, unsigned parts);
void cpu_place_clear(struct cpu_place *place);
