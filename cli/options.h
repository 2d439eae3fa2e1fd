/* The options that several commands share, and what they mean. */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/model/source.h"
#include "analyzer/rules/jank/model.h"
#include "cli/command.h"
#include "reports/page/page.h"

#define DEFAULT_OUTPUT_FOLDER "gfxreport-out"

/* Rows for a command's own options, where it cannot take a whole group. */
#define FORMAT_OPTION(choices) \
	{ \
		"format", choices, "The form of the output (default: text)" \
	}
#define SOURCE_OPTION \
	{ \
		"source", "NAME", "Use only this source of frames, such as gfxinfo or graphicsstats" \
	}

extern const struct option_info database_options[]; /* --db */
extern const struct option_info place_options[];    /* --run, --device, --scenario and --iteration, to select */
extern const struct option_info label_options[];    /* the same and --package, to label; --time and --note */
extern const struct option_info subject_options[];  /* --package and --window, to select */
extern const struct option_info reading_options[];  /* how PATHs are read: --layout and the like */
extern const struct option_info override_options[]; /* --model and the like */

const char *database_path(const struct invocation *invocation);

enum format {
	FORMAT_TEXT,
	FORMAT_JSON,
	FORMAT_CSV,
	FORMAT_JSON_LINES,
	FORMAT_MARKDOWN,
	FORMAT_JUNIT,
	FORMAT_COUNT
};

/* One of those that the command's --format lists; text if it is not given. */
bool format_of(const struct invocation *invocation, enum format *format, GError **error);

/* Standard output, as Markdown or else as text. */
struct page page_for(enum format format);

/* The selection must be cleared even on failure. */
bool selection_of(const struct invocation *invocation, struct selection *selection, GError **error);

/* Sets SOURCE_COUNT for a NULL name. */
bool read_source(const char *name, enum source *source, GError **error);

/* Sets 0 if --cores is not given. */
bool cores_of(const struct invocation *invocation, int *cores, GError **error);

bool overrides_of(const struct invocation *invocation, struct replay_overrides *overrides, GError **error);

/* Sets UNKNOWN if --time is not given. */
bool run_time_of(const struct invocation *invocation, int64_t *time_unix_ms, GError **error);
