/* A command is a descriptor. Parsing and --help are made from it, so neither can drift from the other. */
#pragma once

#include "analyzer/base/error.h"
#include "analyzer/base/number.h"

struct option_info {
	const char *name;
	const char *value; /* its placeholder in --help, as "FILE" or "text|json"; NULL for a flag */
	const char *help;
	char short_name;
	bool repeats;
};

struct invocation;

struct command {
	const char *name;
	const char *operands; /* as "PATH..." or "[PATH...]" */
	int min_operands;
	int max_operands;
	const char *summary;
	const char *description;
	const char *const *examples;              /* NULL-terminated, as are the next two levels */
	const struct option_info *const *options; /* groups of options */
	bool (*run)(struct invocation *invocation, GError **error);
	void (*on_refusal)(char **argv); /* called in place of `run` if the line cannot be parsed; may be NULL */
};

enum {
	ANY_NUMBER = G_MAXINT
};

extern const struct command *const commands[];
extern const size_t command_count;

struct invocation {
	const struct command *command;
	char **operands;    /* NULL-terminated */
	GHashTable *values; /* from an option's name to its values, NULL-terminated */
	bool wants_help;
	bool has_failed_gate; /* set by a command for exit status 1 */
	bool lacks_verdict;   /* set for exit status 3 where that is no fault, and so has no error */
};

/* Returns an invocation that has no operands or options yet. */
struct invocation invocation_new(const struct command *command);
bool invocation_parse(struct invocation *invocation, const struct command *command, char **argv, GError **error);
void invocation_clear(struct invocation *invocation);

bool option_given(const struct invocation *invocation, const char *name);
const char *option_text(const struct invocation *invocation, const char *name); /* NULL if not given */
char **option_list(const struct invocation *invocation, const char *name);      /* borrowed; NULL if not given */

/* Gives the option this one value, made valid UTF-8, or sets a flag if `value` is NULL. `name` is borrowed. */
void option_set(struct invocation *invocation, const char *name, const char *value);

/* Returns the values of a repeating option, each split at its commas, or NULL if it was not given. */
char **option_words(const struct invocation *invocation, const char *name);

/* The index of the value among those that the option's placeholder lists; 0 if not given, -1 on error. */
int option_choice(const struct invocation *invocation, const char *name, GError **error);

/* These two leave `value` alone if the option is not given. */
bool option_number(const struct invocation *invocation, const char *name, double lowest, double highest, double *value,
		   GError **error);
bool option_integer(const struct invocation *invocation, const char *name, int64_t lowest, int64_t highest,
		    int64_t *value, GError **error);

/* The command's own description of the option, or NULL. */
const struct option_info *command_option(const struct command *command, const char *name);

/* Finds one option's values in a command line with mistakes. Empty if it is not given; NULL if it lacks a value. */
char **salvage_option(const struct option_info *option, char **argv);
