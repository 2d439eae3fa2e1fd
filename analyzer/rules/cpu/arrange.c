/*
 * Files that hold the same kind of readings form a strand: they follow each other in time. The strand with /proc/stat
 * leads, and the others, such as an uptime log or the stat lines of a process, are joined to it.
 */
#include "analyzer/rules/cpu/arrange.h"

#include "analyzer/base/array.h"
#include "analyzer/base/identity.h"
#include "analyzer/rules/clock/boots.h"
#include "analyzer/rules/cpu/join.h"

/*
 * A log that was copied while it grew ends in part of a snapshot. That part is dropped if another file holds as much
 * of the same moment and goes on, or holds more.
 */
static void drop_cut_copies(struct outline *outline)
{
	if (outline->files->len < 2)
		return;
	g_autoptr(GHashTable) fullest = g_hash_table_new(g_int64_hash, g_int64_equal);
	for (int i = 0; i < (int)outline->snapshots->len; i++) {
		struct snapshot_outline *snapshot = outline_snapshot(outline, i);
		const struct snapshot_outline *known = g_hash_table_lookup(fullest, &snapshot->moment);
		const struct file_outline *file = outline_file(outline, snapshot->file);
		bool goes_on = i + 1 < file->first + file->count;
		if (snapshot->moment && (!known || snapshot->readings + goes_on > known->readings))
			g_hash_table_insert(fullest, &snapshot->moment, snapshot);
	}
	for (int i = 0; i < (int)outline->files->len; i++) {
		struct file_outline *file = outline_file(outline, i);
		if (!file->count || file->tree_length)
			continue;
		const struct snapshot_outline *last = outline_snapshot(outline, file->first + file->count - 1);
		const struct snapshot_outline *other = g_hash_table_lookup(fullest, &last->moment);
		/* An untimed screen's moment shows that the other file has all the earlier screens too. */
		if (other && other->file != i)
			file->count = file->screens && !last->identity ? 0 : file->count - 1;
	}
}

/* Merges each copied /proc tree into one file with one sample. The tree's stat file leads, if it has one. */
static void merge_trees(struct outline *outline)
{
	g_autoptr(GHashTable) heads = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	for (int pass = 0; pass < 2; pass++) {
		for (int i = 0; i < (int)outline->files->len; i++) {
			struct file_outline *file = outline_file(outline, i);
			if (!file->tree_length || file->count != 1 || (pass == 0) != ((file->parts & PART_STAT) != 0))
				continue;
			char *tree = g_strndup(file->location, file->tree_length);
			struct file_outline *head = g_hash_table_lookup(heads, tree);
			if (!head || pass == 0) {
				g_hash_table_replace(heads, tree, file);
				continue;
			}
			g_free(tree);
			outline_merge(outline, head->first, file->first);
			head->parts |= file->parts;
			file->count = 0;
		}
	}
}

struct ranked_file {
	const struct file_outline *file;
	int64_t boot;
	int64_t keys[3]; /* by preference */
};

static int by_boot_and_keys(const void *first, const void *second)
{
	const struct ranked_file *a = first;
	const struct ranked_file *b = second;
	int order = compare_i64(a->boot, b->boot);
	for (size_t i = 0; !order && i < G_N_ELEMENTS(a->keys); i++)
		order = compare_i64(a->keys[i], b->keys[i]);
	return order ?: compare_i64(a->file->first, b->file->first);
}

/* Drops each sort key that some file lacks. */
static void drop_partial_keys(struct ranked_file *files, size_t count)
{
	bool lacks_boot = false;
	bool lacks_key[G_N_ELEMENTS(files->keys)] = { false };
	for (size_t i = 0; i < count; i++) {
		lacks_boot |= !is_known(files[i].boot);
		for (size_t key = 0; key < G_N_ELEMENTS(lacks_key); key++)
			lacks_key[key] |= !is_known(files[i].keys[key]);
	}
	for (size_t i = 0; i < count; i++) {
		files[i].boot = lacks_boot ? 0 : files[i].boot;
		for (size_t key = 0; key < G_N_ELEMENTS(lacks_key); key++)
			files[i].keys[key] = lacks_key[key] ? 0 : files[i].keys[key];
	}
}

static void order_files(GArray *ranked)
{
	struct ranked_file *files = (void *)ranked->data;
	drop_partial_keys(files, ranked->len);
	g_array_sort(ranked, by_boot_and_keys);
	for (guint i = 1; i < ranked->len; i++)
		if (boot_dates_agree(files[i].boot, files[i - 1].boot))
			files[i].boot = files[i - 1].boot;
	g_array_sort(ranked, by_boot_and_keys);
}

/* Builds a strand without the samples that another file gave. A repeat within one file stays, and is marked later. */
static struct strand strand_of(const struct outline *outline, GArray *ranked)
{
	order_files(ranked);
	struct strand strand = { g_array_new(false, false, sizeof(int)), .file_count = ranked->len };
	g_autoptr(GHashTable) files_by_identity = g_hash_table_new(g_int64_hash, g_int64_equal);
	for (guint i = 0; i < ranked->len; i++) {
		const struct file_outline *file = g_array_index(ranked, struct ranked_file, i).file;
		strand.parts |= file->parts;
		for (int index = file->first; index < file->first + file->count; index++) {
			struct snapshot_outline *snapshot = outline_snapshot(outline, index);
			const struct file_outline *giver = g_hash_table_lookup(files_by_identity, &snapshot->identity);
			if (giver && giver != file)
				continue;
			if (snapshot->identity && i + 1 < ranked->len)
				g_hash_table_insert(files_by_identity, &snapshot->identity, (void *)file);
			g_array_append_val(strand.samples, index);
		}
	}
	return strand;
}

static uint64_t strand_key(const struct file_outline *file)
{
	if (file->parts & (PART_STAT | PART_PRINTED))
		return 0;
	return identity_add_number(file->subject, file->parts);
}

static void strand_clear(void *strand)
{
	g_array_unref(((struct strand *)strand)->samples);
}

static GArray *find_strands(const struct outline *outline)
{
	g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(array_release);
	g_autoptr(GHashTable) groups_by_key = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
	for (int i = 0; i < (int)outline->files->len; i++) {
		const struct file_outline *file = outline_file(outline, i);
		if (!file->count || !file->parts)
			continue;
		uint64_t key = strand_key(file);
		GArray *group = g_hash_table_lookup(groups_by_key, &key);
		if (!group) {
			group = g_array_new(false, false, sizeof(struct ranked_file));
			g_ptr_array_add(groups, group);
			g_hash_table_insert(groups_by_key, g_memdup2(&key, sizeof key), group);
		}
		const struct snapshot_outline *first = outline_snapshot(outline, file->first);
		struct ranked_file ranked = { file,
					      file->boot_unix_s,
					      { first->wall_ns, first->boot_ns, file->counter } };
		g_array_append_val(group, ranked);
	}
	GArray *strands = array_new_with_clear(sizeof(struct strand), strand_clear);
	for (guint i = 0; i < groups->len; i++) {
		struct strand strand = strand_of(outline, groups->pdata[i]);
		g_array_append_val(strands, strand);
	}
	return strands;
}

void arrange_samples(struct outline *outline)
{
	drop_cut_copies(outline);
	merge_trees(outline);
	g_autoptr(GArray) strands = find_strands(outline);
	join_strands(outline, (void *)strands->data, strands->len);
}
