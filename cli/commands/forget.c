/* `gfxreport forget`: removes runs, or parts of them. */
#include "analyzer/base/interrupt.h"
#include "analyzer/base/phrase.h"
#include "analyzer/ingest/upkeep.h"
#include "analyzer/results/retention.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "reports/page.h"

static const struct option_info own_options[] = {
	{ "run", "NAME", "The runs, if not given as operands; names may repeat or be globs", .repeats = true },
	{ "device", "NAME", "Forget only these devices", .repeats = true },
	{ "scenario", "NAME", "Forget only these scenarios", .repeats = true },
	{ "iteration", "NAME", "Forget only these iterations", .repeats = true },
	{ "older-than", "AGE", "Forget the runs from before this age or date: 12h, 30d, 8w or 2026-03-10" },
	{ "keep", "N", "Forget all but the newest N runs; with --older-than, keep at least these" },
	{ "dry-run", NULL, "Say what would be forgotten, and change nothing" },
	{ 0 },
};

static void add_runs(struct selection *selection, char **names)
{
	g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
	for (char **name = selection->patterns[LABEL_RUN]; name && *name; name++)
		g_strv_builder_add(builder, *name);
	for (char **name = names; *name; name++)
		g_strv_builder_add(builder, *name);
	g_strfreev(selection->patterns[LABEL_RUN]);
	selection->patterns[LABEL_RUN] = g_strv_builder_end(builder);
}

static bool read_retention(const struct invocation *invocation, struct retention *retention, GError **error)
{
	const char *count = option_text(invocation, "keep");
	const char *age = option_text(invocation, "older-than");
	*retention = (struct retention){ 0, age ? cutoff_unix_ms(age, g_get_real_time() / 1000) : UNKNOWN };
	if (count && !g_ascii_string_to_signed(count, 10, 1, G_MAXINT64, &retention->newest_runs, NULL))
		return gfx_fail(error, GFX_ERROR_USAGE, "--keep is '%s'; expected a whole number from 1", count);
	return !age || is_known(retention->since_unix_ms) ||
	       gfx_fail(error, GFX_ERROR_USAGE,
			"--older-than is '%s'; expected an age such as 12h, 30d or 8w, or a date such as 2026-03-10",
			age);
}

/* A pattern that matches this name alone. */
static char *literal_pattern(const char *name)
{
	GString *pattern = g_string_new(NULL);
	for (; *name; name++)
		g_string_append_printf(pattern, "%s%c", strchr("*?[\\", *name) ? "\\" : "", *name);
	return g_string_free(pattern, false);
}

/* Finding nothing to prune is no error, since a nightly job does this whatever the database holds. */
static bool prune(const struct invocation *invocation, struct selection *selection, GError **error)
{
	struct retention retention;
	if (option_given(invocation, "device") || option_given(invocation, "scenario") ||
	    option_given(invocation, "iteration"))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"--keep and --older-than forget whole runs, so they go with no label but --run");
	if (!read_retention(invocation, &retention, error))
		return false;
	AUTO_FREE(store) store = store_open(database_path(invocation), STORE_WRITE, error);
	if (!store)
		return false;
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) runs = store_load_runs(store, strings);
	char **named = selection->patterns[LABEL_RUN];
	g_autoptr(GArray) expired = expired_runs(runs, *named ? named : NULL, retention);
	g_strfreev(named);
	selection->patterns[LABEL_RUN] = g_new0(char *, expired->len + 1);
	g_autoptr(GString) names = g_string_new(NULL);
	for (guint i = 0; i < expired->len; i++) {
		const char *name = g_array_index(expired, struct run, i).name;
		selection->patterns[LABEL_RUN][i] = literal_pattern(name);
		g_string_append_printf(names, "%s%s", i ? ", " : ": ", name);
	}
	bool is_dry_run = option_given(invocation, "dry-run");
	if (expired->len && !is_dry_run) {
		forget_selection(store, selection);
		if (!store_commit_and_shrink(store, error))
			return false;
	} else if (!store_check(store, error)) {
		return false;
	}
	struct page page = page_of(stderr);
	page_paragraph(&page, 0, "%s %u of %s%s.", is_dry_run ? "Would forget" : "Forgot", expired->len,
		       phrase_plural(runs->len, "run").text, names->str);
	return true;
}

static bool run(struct invocation *invocation, GError **error)
{
	AUTO_CLEAR(selection) selection = selection_of(invocation);
	add_runs(&selection, invocation->operands);
	interrupt_catch();
	if (option_given(invocation, "keep") || option_given(invocation, "older-than"))
		return prune(invocation, &selection, error);
	if (!selection.patterns[LABEL_RUN][0])
		return gfx_fail(error, GFX_ERROR_USAGE, "name the run to forget; `gfxreport runs` lists them");
	AUTO_FREE(store) store = store_open(database_path(invocation), STORE_WRITE, error);
	if (!store)
		return false;
	int64_t files = forget_selection(store, &selection);
	g_autofree char *selected = selection_describe(&selection);
	if (!store_check(store, error))
		return false;
	if (!files)
		return gfx_fail(error, GFX_ERROR_NO_DATA, "nothing matches %s; `gfxreport runs` lists the runs",
				selected);
	bool is_dry_run = option_given(invocation, "dry-run");
	if (!is_dry_run && !store_commit_and_shrink(store, error))
		return false;
	struct page page = page_of(stderr);
	page_paragraph(&page, 0, "%s what %s held for %s.", is_dry_run ? "Would forget" : "Forgot",
		       phrase_plural(files, "file").text, selected);
	return true;
}

const struct command forget_command = {
	.name = "forget",
	.operands = "[RUN...]",
	.max_operands = ANY_NUMBER,
	.summary = "Remove runs, or parts of them, from the database",
	.description = "Removes runs, or the parts of them that labels select, and gives the space back. The captures "
		       "are not touched.\n"
		       "A frame that a remaining dump also prints passes to that dump.",
	.examples = (const char *const[]){ "build-411", "--run build-412 --scenario feed --iteration 3",
					   "'nightly-*' --older-than 90d --keep 10", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, NULL },
	.run = run,
};
