#include "analyzer/results/report/import_outcome.h"

#include "analyzer/results/frames/cautions.h"

static void add_diagnostic(G_GNUC_UNUSED const struct labels *labels, const char *path,
			   const struct diagnostic *diagnostic, void *context)
{
	message_groups_add(&((struct import_outcome *)context)->messages, path, diagnostic);
}

static void check_devices(struct import_outcome *outcome, struct store *store, int64_t run_id)
{
	g_autoptr(GArray) facts = g_array_new(false, false, sizeof(struct fact));
	store_load_facts(store, run_id, outcome->strings, facts);
	g_autoptr(GHashTable) checked_devices = g_hash_table_new(NULL, NULL);
	for (guint i = 0; i < facts->len; i++) {
		struct capture capture = { .run_id = run_id,
					   .labels.values[LABEL_DEVICE] = g_array_index(facts, struct fact, i).device };
		if (!g_hash_table_add(checked_devices, (void *)capture.labels.values[LABEL_DEVICE]))
			continue;
		g_autofree char *message = mixed_devices_text(facts, &capture);
		if (message)
			add_diagnostic(NULL, NULL, &(struct diagnostic){ SEVERITY_WARNING, UNKNOWN, -1, message },
				       outcome);
	}
}

struct import_outcome import_outcome_of(struct store *store, const struct import_tally *tally)
{
	struct import_outcome outcome = {
		.tally = tally,
		.runs = g_array_new(false, false, sizeof(struct run_outcome)),
		.messages = message_groups_new(),
		.strings = g_string_chunk_new(4096),
	};
	for (guint i = 0; i < tally->runs->len; i++) {
		const struct run_tally *run = &g_array_index(tally->runs, struct run_tally, i);
		g_autoptr(GPtrArray) packages = g_ptr_array_new();
		/* Describing a run reads all of it, which would make each small addition to a large one slow. */
		struct run_outcome described = { run };
		if (run->is_new) {
			store_load_names(store, run->id, NAME_PACKAGE, outcome.strings, packages);
			described = (struct run_outcome){ run, store_count_run(store, run->id), packages->len,
							  packages->len ? packages->pdata[0] : NULL };
		}
		g_array_append_val(outcome.runs, described);
		store_each_diagnostic(store, run->id, run->first_file_id, add_diagnostic, &outcome);
		if (tally->has_facts)
			check_devices(&outcome, store, run->id);
	}
	return outcome;
}

void import_outcome_clear(struct import_outcome *outcome)
{
	g_array_unref(outcome->runs);
	message_groups_clear(&outcome->messages);
	g_string_chunk_free(outcome->strings);
}
