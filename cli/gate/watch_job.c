#include "cli/gate/watch_job.h"

#include "analyzer/results/history/load.h"
#include "reports/html/history/page.h"
#include "reports/json/values.h"

const struct option_info history_page_options[] = {
	{ "commit-url", "URL", "Link a note in history.html, as in https://git.example.com/app/commit/{commit}" },
	{ 0 },
};

bool watch_job_begin(struct watch_job *job, const struct invocation *invocation, const char *page_option,
		     GError **error)
{
	const char *pattern = option_text(invocation, "commit-url");
	job->wants_page = option_given(invocation, page_option);
	if (pattern && !job->wants_page)
		return gfx_fail(error, GFX_ERROR_USAGE, "--commit-url is for history.html; give --%s too", page_option);
	return commit_link_parse(&job->link, pattern, error) && gate_options_parse(&job->options, invocation, error);
}

bool watch_job_find(struct watch_job *job, GError **error)
{
	struct dataset *dataset = &job->dataset;
	select_all_runs_by_default(&dataset->selection);
	struct history_options wanted = { (const char *const *)job->options.keys, job->options.comparison.margins,
					  job->options.source, .wants_iterations = job->wants_page };
	job->history = history_load(dataset->store, &dataset->selection, &wanted, error);
	job->watch = job->history ? watch_build(job->history) : NULL;
	return job->watch;
}

static void warn_of_unused_link(const struct watch_job *job)
{
	if (!job->link.key)
		return;
	FOR_EACH(const struct run, run, job->watch->runs) {
		json_auto_t *notes = json_of_notes(run->notes);
		if (json_object_get(notes, job->link.key))
			return;
	}
	g_message("--commit-url links nothing, since no run was imported with --note %s=VALUE", job->link.key);
}

bool watch_job_write_page(const struct watch_job *job, const char *folder, GPtrArray *paths, GError **error)
{
	warn_of_unused_link(job);
	AUTO_FREE(daily_history) daily = daily_history_load(job->history, error);
	struct history_content content = { job->watch, daily, &job->link };
	return daily && write_history_page(&content, folder, paths, error);
}

void watch_job_clear(struct watch_job *job)
{
	g_clear_pointer(&job->watch, watch_free);
	g_clear_pointer(&job->history, history_free);
	dataset_clear(&job->dataset);
	commit_link_clear(&job->link);
	gate_options_clear(&job->options);
}
