#include "analyzer/results/report/import_outcome.h"

#include "analyzer/base/search.h"
#include "analyzer/results/frames/cautions.h"

static void add_diagnostic(G_GNUC_UNUSED const struct labels *labels, const char *path,
			   const struct diagnostic *diagnostic, void *context)
{
	message_groups_add(&((struct import_outcome *)context)->messages, path, diagnostic);
}

/* Files of different scenarios never share an entry, so each entry can name its own phone. */
static bool has_scenario_of_several_phones(const GArray *facts, const GArray *captures, const struct capture *device)
{
	g_autoptr(GHashTable) by_scenario = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
	FOR_EACH(const struct fact, fact, facts) {
		guint end = first_at_least(captures, offsetof(struct capture, file_id), fact->file_id + 1);
		for (guint c = first_at_least(captures, offsetof(struct capture, file_id), fact->file_id); c < end;
		     c++) {
			void *scenario =
				(void *)g_array_index(captures, struct capture, c).labels.values[LABEL_SCENARIO];
			if (!g_hash_table_contains(by_scenario, scenario))
				g_hash_table_insert(by_scenario, scenario, g_array_new(false, false, sizeof *fact));
			g_array_append_vals(g_hash_table_lookup(by_scenario, scenario), fact, 1);
		}
	}
	GHashTableIter scenarios;
	g_hash_table_iter_init(&scenarios, by_scenario);
	for (void *own; g_hash_table_iter_next(&scenarios, NULL, &own);) {
		AUTO_FREE(fact_index) index = fact_index_new(own);
		g_autofree char *message = mixed_devices_text(index, device);
		if (message)
			return true;
	}
	return false;
}

static void check_devices(struct import_outcome *outcome, struct store *store, int64_t run_id)
{
	g_autoptr(GArray) facts = g_array_new(false, false, sizeof(struct fact));
	store_load_facts(store, run_id, outcome->strings, facts);
	AUTO_FREE(fact_index) index = fact_index_new(facts);
	g_autoptr(GArray) captures = g_array_new(false, false, sizeof(struct capture));
	g_autoptr(GHashTable) checked_devices = g_hash_table_new(NULL, NULL);
	FOR_EACH(const struct fact, fact, facts) {
		struct capture capture = { .run_id = run_id, .labels.values[LABEL_DEVICE] = fact->device };
		if (!g_hash_table_add(checked_devices, (void *)capture.labels.values[LABEL_DEVICE]))
			continue;
		g_autofree char *message = mixed_devices_text(index, &capture);
		if (message && !captures->len) {
			store_load_captures(store, run_id, outcome->strings, captures);
			SORT_BY(captures, struct capture, file_id);
		}
		if (message && has_scenario_of_several_phones(facts, captures, &capture))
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
	FOR_EACH(const struct run_tally, run, tally->runs) {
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
