#include "analyzer/ingest/cpu_assembly.h"

#include "analyzer/base/names.h"
#include "analyzer/rules/cpu/arrange.h"
#include "analyzer/rules/cpu/pauses.h"
#include "analyzer/store/cpu_snapshots.h"
#include "analyzer/store/cpu_writer.h"

struct assembly {
	enum cpu_source source;
	struct outline outline;
	struct sampler *sampler;
	struct snapshot_draft fetched;
};

static void assembly_clear(struct assembly *assembly)
{
	outline_clear(&assembly->outline);
	snapshot_draft_clear(&assembly->fetched);
	sampler_free(assembly->sampler);
}

static int by_name(const void *first, const void *second)
{
	const struct recording_member *a = first;
	const struct recording_member *b = second;
	return name_compare(a->location, b->location)
		       ?: compare_i64((int64_t)a->digest, (int64_t)b->digest) ?: compare_i64(a->capture_id, b->capture_id);
}

static void survey(int64_t id, const struct cpu_snapshot *snapshot, void *context)
{
	struct assembly *assembly = context;
	/* One file, such as a bugreport, can hold snapshots of several sources. */
	if (snapshot->source != assembly->source)
		return;
	outline_add_snapshot(&assembly->outline, id, snapshot);
	sampler_survey(assembly->sampler, snapshot);
}

static void write_samples(struct store *store, struct assembly *assembly, struct cpu_writer *writer)
{
	const struct outline *outline = &assembly->outline;
	g_autofree bool *follows_pause = find_pauses(outline);
	for (guint i = 0; i < outline->samples->len; i++) {
		for (int index = g_array_index(outline->samples, int, i); index != NO_SNAPSHOT;) {
			const struct snapshot_outline *snapshot = outline_snapshot(outline, index);
			if (!store_fetch_snapshot(store, snapshot->id, &assembly->fetched))
				return;
			sampler_add(assembly->sampler, outline_file(outline, snapshot->file), snapshot->id,
				    snapshot_draft_view(&assembly->fetched));
			index = snapshot->next;
		}
		cpu_writer_add(writer, sampler_finish_sample(assembly->sampler, follows_pause[i]),
			       sampler_tasks(assembly->sampler));
	}
}

/* Returns the location of the only member, or else of the folder that holds all the members. */
static char *common_location(const struct recording_member *members, size_t count)
{
	const char *first = members[0].location;
	size_t length = strlen(first);
	for (size_t i = 1; i < count; i++) {
		const char *other = members[i].location;
		while (length && (strncmp(first, other, length) != 0 || (other[length] != '/' && other[length]) ||
				  (first[length] != '/' && first[length])))
			length--;
	}
	return g_strndup(first, length);
}

static void assemble(struct store *store, int64_t recording_id)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) list = store_load_recording_members(store, recording_id, strings);
	enum cpu_source source = store_recording_source(store, recording_id);
	if (!list->len || source == CPU_SOURCE_COUNT) {
		store_delete_recording(store, recording_id);
		return;
	}
	g_array_sort(list, by_name);
	const struct recording_member *members = (void *)list->data;
	AUTO_CLEAR(assembly) assembly = { source, outline_new(), sampler_new(source), snapshot_draft_of(source) };
	int64_t given_cores = UNKNOWN;
	for (guint i = 0; i < list->len; i++) {
		given_cores = MAX(given_cores, members[i].cores);
		outline_add_file(&assembly.outline, members[i].capture_id, members[i].location);
		store_each_snapshot(store, members[i].capture_id, survey, &assembly);
	}
	arrange_samples(&assembly.outline);
	g_autofree char *location = common_location(members, list->len);
	struct recording_facts facts = { members[0].capture_id, location,
					 sampler_settle(assembly.sampler, given_cores) };
	facts.tasks = sampler_tasks(assembly.sampler);
	facts.unplaced_snapshots = assembly.outline.unplaced_snapshots;
	struct cpu_writer *writer = cpu_writer_open(store, recording_id);
	write_samples(store, &assembly, writer);
	cpu_writer_close(writer, &facts);
}

void assemble_stale_recordings(struct store *store)
{
	g_autoptr(GArray) ids = store_stale_recording_ids(store);
	for (guint i = 0; i < ids->len; i++)
		assemble(store, g_array_index(ids, int64_t, i));
}
