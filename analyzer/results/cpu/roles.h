/* Which processes and threads of a recording are an app's. */
#pragma once

#include "analyzer/results/cpu/recording.h"
#include "analyzer/results/frames/app.h"

enum thread_role {
	THREAD_OF_OTHER,
	THREAD_MAIN,
	THREAD_RENDER,
	THREAD_OF_APP,
};

struct app_roles {
	const struct cpu_recording *recording;
	bool *is_app_process;         /* by process */
	enum thread_role *task_roles; /* by task; THREAD_OF_OTHER for the row of a process too */
	bool lists_app;
};

struct app_roles app_roles_of(const struct app *app, const struct cpu_recording *recording);
void app_roles_clear(void *pointer);

/* Allows for the ways in which the kernel and top cut names short. */
bool is_process_of_package(const char *process, const char *package);
