#include "cli/prune.h"

#include "analyzer/base/phrase.h"
#include "analyzer/ingest/forget.h"
#include "analyzer/ingest/retention.h"
#include "cli/options.h"
#include "reports/page/page.h"

static bool read_retention(const struct invocation *invocation, struct retention *retention, GError **error)
{
	const char *age = option_text(invocation, "older-than");
	*retention = (struct retention){ 0, age ? cutoff_unix_ms(age, g_get_real_time() / 1000) : UNKNOWN };
	if (!option_integer(invocation, "keep", 1, INT64_MAX, &retention->newest_runs, error))
		return false;
	return !age || is_known(retention->since_unix_ms) ||
	       gfx_fail(error, GFX_ERROR_USAGE,
			"--older-than is '%s'; expected an age such as 12h, 30d or 8w, or a date such as 2026-03-10",
			age);
}

bool prune_runs(const struct invocation *invocation, char *const *patterns, GError **error)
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
	g_autoptr(GArray) expired = expired_runs(runs, patterns, retention);
	AUTO_CLEAR(selection) selection = { 0 };
	selection.patterns[LABEL_RUN] = g_new0(char *, expired->len + 1);
	g_autoptr(GString) names = g_string_new(NULL);
	for (guint i = 0; i < expired->len; i++) {
		const char *name = g_array_index(expired, struct run, i).name;
		selection.patterns[LABEL_RUN][i] = literal_pattern(name);
		g_string_append_printf(names, "%s%s", i ? ", " : ": ", name);
	}
	bool is_dry_run = option_given(invocation, "dry-run");
	if (expired->len && !is_dry_run) {
		forget_selection(store, &selection);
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
