#include "analyzer/ingest/reattribute.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/names.h"
#include "analyzer/model/track.h"
#include "analyzer/rules/reconcile/attribution.h"

static uint64_t process_key(const struct stored_subject *stored)
{
	return identity_add_number((uint64_t)stored->file_id, stored->subject.pid);
}

/* Returns a map from each traced process's key to the package that its layers name. */
static GHashTable *packages_of_traced_processes(const GArray *subjects)
{
	GHashTable *packages = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
	FOR_EACH(const struct stored_subject, stored, subjects) {
		const char *layer_name = stored->subject.window_name;
		uint64_t key = process_key(stored);
		if (stored->source != SOURCE_PERFETTO || layer_is_of_system(layer_name) ||
		    g_hash_table_contains(packages, &key))
			continue;
		char *package = package_of_window(layer_name);
		if (package)
			g_hash_table_insert(packages, g_memdup2(&key, sizeof key), package);
	}
	return packages;
}

/* Whether the package may come from --package alone. The file itself may also have named that same package. */
static bool may_lack_own_package(const struct stored_subject *stored)
{
	const struct subject *subject = &stored->subject;
	if (subject->process || subject->package != stored->given_package)
		return process_name_is_placeholder(subject->process);
	g_autofree char *named = stored->source == SOURCE_PERFETTO ? NULL : package_of_window(subject->window_name);
	return subject->package && !named;
}

/* A later capture of the same window must find the track under its new name, or its frames would count twice. */
static void rename_subject(struct store *store, enum subject_holder holder, const struct stored_subject *stored,
			   const char *package)
{
	struct subject renamed = stored->subject;
	renamed.package = package;
	renamed.process = NULL;
	store_rename_subject(store, holder, stored->id, package, NULL);
	if (stored->kind)
		store_change_track_identity(store, stored->id, window_identity(stored->device, stored->kind, &renamed));
}

void reattribute(struct store *store, enum subject_holder holder)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) subjects = store_load_subjects(store, holder, strings);
	g_autoptr(GHashTable) traced = packages_of_traced_processes(subjects);
	FOR_EACH(const struct stored_subject, stored, subjects) {
		if (!may_lack_own_package(stored))
			continue;
		uint64_t key = process_key(stored);
		const char *package = stored->source == SOURCE_PERFETTO ? g_hash_table_lookup(traced, &key) : NULL;
		package =
			package ?: package_given_to(stored->source, stored->subject.window_name, stored->given_package);
		if (stored->subject.process || g_strcmp0(package, stored->subject.package) != 0)
			rename_subject(store, holder, stored, package);
	}
}
