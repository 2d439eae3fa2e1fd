/*
 * Files that hold the same kind of readings form a strand: they follow each other in time. The strand with /proc/stat
 * leads, and the others, such as an uptime log or the stat lines of a process, are joined to it.
 */
#include "analyzer/rules/cpu/outline.h"

#include "analyzer/base/array.h"
#include "analyzer/base/identity.h"
#include "analyzer/rules/clock/boots.h"
#include "analyzer/rules/cpu/join.h"
#include "analyzer/rules/cpu/place.h"

struct outline outline_new(void)
{
	return (struct outline){
		.files = g_array_new(false, false, sizeof(struct file_outline)),
		.snapshots = g_array_new(false, false, sizeof(struct snapshot_outline)),
		.samples = g_array_new(false, false, sizeof(int)),
	};
}

void outline_clear(struct outline *outline)
{
	g_array_unref(outline->files);
	g_array_unref(outline->snapshots);
	g_array_unref(outline->samples);
}

void outline_add_file(struct outline *outline, int64_t capture_id, const char *location)
{
	struct file_outline file = { capture_id, location, .first = (int)outline->snapshots->len,
				     .boot_unix_s = UNKNOWN, .counter = UNKNOWN };
	g_array_append_val(outline->files, file);
}

static int64_t counter_of(const struct cpu_snapshot *snapshot)
{
	if (snapshot->core_reading_count) {
		/* Idle time is left out, because it jumps either way when a core goes offline. */
		const int64_t *ticks = snapshot->cores[0].ticks;
		return ticks[TICKS_USER] + ticks[TICKS_NICE] + ticks[TICKS_SYSTEM];
	}
	if (snapshot->task_count && is_known(snapshot->tasks[0].ticks))
		return known_or(snapshot->tasks[0].start_ticks, 0) + snapshot->tasks[0].ticks;
	int64_t state_ticks = UNKNOWN;
	for (size_t i = 0; i < snapshot->freq_count; i++)
		if (snapshot->freqs[i].kind == FREQ_STATE)
			state_ticks = saturating_add(known_or(state_ticks, 0), snapshot->freqs[i].ticks);
	return known_or(state_ticks, snapshot->last_pid);
}

/* The line of the whole machine jumps when a core goes offline, so it serves only where there is no other. */
static int64_t awake_ns_of(const struct cpu_snapshot *snapshot)
{
	if (!snapshot->core_reading_count)
		return UNKNOWN;
	bool skips_machine = snapshot->core_reading_count > 1 && snapshot->cores[0].core == WHOLE_MACHINE;
	int64_t ticks = ticks_total(snapshot->cores[skips_machine].ticks);
	return ticks < PLAUSIBLE_LIMIT / NS_PER_TICK ? ticks * NS_PER_TICK : UNKNOWN;
}

static uint64_t subject_of(const struct cpu_snapshot *snapshot)
{
	if (snapshot->task_count)
		return identity_add_number(identity_add_text(0, snapshot->tasks[0].name), snapshot->task_count > 1);
	if (snapshot->freq_count)
		return identity_add_number(identity_add_number(0, snapshot->freqs[0].core), snapshot->freqs[0].kind);
	return 0;
}

/* Hashes only the start of the snapshot, so that a copy whose end was cut off gets the same value. */
static uint64_t moment_of(const struct cpu_snapshot *snapshot)
{
	if (snapshot->core_reading_count)
		return identity_add_number((uint64_t)counter_of(snapshot), ticks_total(snapshot->cores[0].ticks)) | 1;
	if (snapshot->source == CPU_CPUINFO || !(is_known(snapshot->boot_ns) || is_known(snapshot->wall_ns)))
		return 0;
	uint64_t moment = identity_add_number(identity_add_number(0, snapshot->boot_ns), snapshot->wall_ns);
	if (is_known(snapshot->printed_busy))
		return identity_add_number(moment, snapshot->printed_busy) | 1;
	if (snapshot->task_count) {
		const struct task_reading *first = snapshot->tasks;
		moment = identity_add_number(identity_add_number(moment, first->pid), first->tid);
		return identity_add_number(moment, known_or(first->ticks, first->printed)) | 1;
	}
	return snapshot->freq_count ? identity_add_number(moment, (int64_t)subject_of(snapshot)) | 1 : 0;
}

static unsigned count_readings(const struct cpu_snapshot *snapshot)
{
	const int64_t singles[] = { snapshot->boot_ns, snapshot->wall_ns, snapshot->boot_unix_s,
				    snapshot->load_averages[0], snapshot->printed_iowait };
	size_t count = snapshot->core_reading_count + snapshot->freq_count + snapshot->task_count;
	for (size_t i = 0; i < G_N_ELEMENTS(singles); i++)
		count += is_known(singles[i]);
	return (unsigned)count;
}

/*
 * Two screens of an idle phone can be alike, so a screen without a time is known by all the screens before it in its
 * file. Returns its moment, which the first one lacks.
 */
static uint64_t add_untimed_screen(struct file_outline *file, const struct cpu_snapshot *screen)
{
	uint64_t before = file->screens;
	file->screens = identity_add_number(before, (int64_t)cpu_snapshot_identity(screen)) | 1;
	return before ? identity_add_number(before, screen->printed_busy) | 1 : 0;
}

void outline_add_snapshot(struct outline *outline, int64_t id, const struct cpu_snapshot *snapshot)
{
	int file_index = (int)outline->files->len - 1;
	struct file_outline *file = outline_file(outline, file_index);
	unsigned parts = cpu_snapshot_parts(snapshot);
	if (!file->count++) {
		AUTO_CLEAR(cpu_place) place = cpu_place_of(file->location, parts);
		file->tree_length = place.tree_length;
		file->counter = counter_of(snapshot);
		file->subject = subject_of(snapshot);
		file->boot_unix_s = snapshot->boot_unix_s;
	}
	file->parts |= parts;
	struct snapshot_outline added = {
		.id = id,
		.boot_ns = snapshot->boot_ns,
		.wall_ns = snapshot->wall_ns,
		.awake_ns = awake_ns_of(snapshot),
		.moment = moment_of(snapshot),
		.readings = count_readings(snapshot),
		.parts = parts,
		.file = file_index,
		.next = NO_SNAPSHOT,
		.last = (int)outline->snapshots->len,
	};
	if (snapshot->source == CPU_TOP && !added.moment && is_known(snapshot->printed_busy) &&
	    (snapshot->task_count || file->screens))
		added.moment = add_untimed_screen(file, snapshot);
	if (parts & (PART_STAT | PART_TIME))
		added.identity = cpu_snapshot_identity(snapshot) | 1;
	g_array_append_val(outline->snapshots, added);
}

void outline_merge(struct outline *outline, int sample, int other)
{
	struct snapshot_outline *first = outline_snapshot(outline, sample);
	struct snapshot_outline *added = outline_snapshot(outline, other);
	first->boot_ns = known_or(first->boot_ns, added->boot_ns);
	first->wall_ns = known_or(first->wall_ns, added->wall_ns);
	first->parts |= added->parts;
	outline_snapshot(outline, first->last)->next = other;
	first->last = added->last;
}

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

void outline_arrange(struct outline *outline)
{
	drop_cut_copies(outline);
	merge_trees(outline);
	g_autoptr(GArray) strands = find_strands(outline);
	join_strands(outline, (void *)strands->data, strands->len);
}
