#include "analyzer/rules/threads/history.h"

enum {
	BLOCK_BYTES = 14 * 1024
};

struct block {
	int64_t first_ns;
	int64_t offset;
	size_t size;
};

struct thread_history {
	struct byte_store *store;
	GArray *blocks; /* that are in the store */
	int64_t last_ns;
	int64_t size_bytes;
	size_t tail_size;
	/* The changes after the blocks, each followed by its name. */
	char tail[BLOCK_BYTES + sizeof(struct thread_change) + MAX_SLICE_NAME_BYTES];
};

struct thread_history *thread_history_new(struct byte_store *store)
{
	struct thread_history *history = g_new0(struct thread_history, 1);
	history->store = store;
	history->blocks = g_array_new(false, false, sizeof(struct block));
	return history;
}

void thread_history_free(struct thread_history *history)
{
	g_array_unref(history->blocks);
	g_free(history);
}

static struct thread_change change_at(const char *bytes)
{
	struct thread_change change;
	memcpy(&change, bytes, sizeof change);
	return change;
}

void thread_history_add(struct thread_history *history, struct thread_change change, struct span name)
{
	change.name_size = (uint16_t)MIN(name.size, MAX_SLICE_NAME_BYTES);
	change.time_ns = history->last_ns = MAX(change.time_ns, history->last_ns);
	char *end = history->tail + history->tail_size;
	memcpy(end, &change, sizeof change);
	if (change.name_size)
		memcpy(end + sizeof change, name.data, change.name_size);
	history->tail_size += sizeof change + change.name_size;
	history->size_bytes += (int64_t)sizeof change + change.name_size;
	if (history->tail_size < BLOCK_BYTES)
		return;
	int64_t offset = history->store->append(history->store, (struct span){ history->tail, history->tail_size });
	struct block block = { change_at(history->tail).time_ns, offset, history->tail_size };
	g_array_append_val(history->blocks, block);
	history->tail_size = 0;
}

int64_t thread_history_size_bytes(const struct thread_history *history)
{
	return history->size_bytes;
}

/* This array keeps its memory between cuts. With a GArray, appending would be most of the cost of a cut. */
#define LIST_OF(type) \
	struct { \
		type *items; \
		size_t count; \
		size_t capacity; \
	}
#define LIST_ADD(list, ...) \
	do { \
		if ((list).count == (list).capacity) { \
			(list).capacity = 2 * (list).capacity + 64; \
			(list).items = g_realloc_n((list).items, (list).capacity, sizeof *(list).items); \
		} \
		(list).items[(list).count++] = (__VA_ARGS__); \
	} while (0)

struct history_reader {
	const struct thread_history *history;
	guint next_block; /* the tail counts as the last */
	GString *loaded;
	size_t position; /* in `loaded`, of the first change after the start of the last cut */
	bool has_failed;

	/* The thread at that position. */
	GString *open_names;
	LIST_OF(size_t) open_sizes;
	struct cut_spell spell;
	int32_t called_pid;

	LIST_OF(struct cut_slice) slices;
	LIST_OF(struct cut_spell) spells;
	LIST_OF(struct cut_step) steps;
};

struct history_reader *history_reader_new(const struct thread_history *history)
{
	struct history_reader *reader = g_new(struct history_reader, 1);
	*reader = (struct history_reader){ history, .loaded = g_string_new(NULL), .open_names = g_string_new(NULL),
					   .spell.peer = NO_TID, .called_pid = NO_TID };
	return reader;
}

void history_reader_free(struct history_reader *reader)
{
	g_string_free(reader->loaded, true);
	g_string_free(reader->open_names, true);
	g_free(reader->open_sizes.items);
	g_free(reader->slices.items);
	g_free(reader->spells.items);
	g_free(reader->steps.items);
	g_free(reader);
}

/* Returns false if no more changes up to that time are left to load. */
static bool load_block(struct history_reader *reader, int64_t until_ns)
{
	const struct thread_history *history = reader->history;
	if (!history || reader->has_failed || reader->next_block > history->blocks->len)
		return false;
	bool is_tail = reader->next_block == history->blocks->len;
	const struct block *block = is_tail ? NULL : &g_array_index(history->blocks, struct block, reader->next_block);
	if (block && block->first_ns > until_ns)
		return false;
	reader->next_block++;
	GString *loaded = g_string_erase(reader->loaded, 0, (gssize)reader->position);
	reader->position = 0;
	if (!block) {
		g_string_append_len(loaded, history->tail, (gssize)history->tail_size);
		return true;
	}
	size_t held = loaded->len;
	g_string_set_size(loaded, held + block->size);
	reader->has_failed = !history->store->read(history->store, block->offset, loaded->str + held, block->size);
	if (reader->has_failed)
		g_string_truncate(loaded, held);
	return !reader->has_failed;
}

/* Takes the change at `*position` if it is loaded and not after that time. */
static bool take_change(const struct history_reader *reader, size_t *position, int64_t until_ns,
			struct thread_change *change, struct span *name)
{
	if (*position == reader->loaded->len)
		return false;
	*change = change_at(reader->loaded->str + *position);
	if (change->time_ns > until_ns)
		return false;
	*name = (struct span){ reader->loaded->str + *position + sizeof *change, change->name_size };
	*position += sizeof *change + change->name_size;
	return true;
}

static struct cut_spell spell_from(const struct thread_change *change)
{
	return (struct cut_spell){ change->time_ns, change->time_ns, change->state, NO_TID, change->khz, change->core };
}

static void pass_change(struct history_reader *reader, const struct thread_change *change, struct span name)
{
	GString *names = reader->open_names;
	if (change->type == CHANGE_BEGIN) {
		g_string_append_len(names, name.data, (gssize)name.size);
		LIST_ADD(reader->open_sizes, name.size);
	} else if (change->type == CHANGE_END && reader->open_sizes.count) {
		g_string_truncate(names, names->len - reader->open_sizes.items[--reader->open_sizes.count]);
	} else if (change->type == CHANGE_STATE) {
		reader->spell = spell_from(change);
	} else if (change->type == CHANGE_WAS_IO) {
		reader->spell.is_io_wait = reader->spell.state == STATE_UNINTERRUPTIBLE;
	} else if (change->type == CHANGE_BINDER) {
		reader->called_pid = change->peer;
	} else if (change->type == CHANGE_LOSS) {
		g_string_truncate(names, 0);
		reader->open_sizes.count = 0;
		reader->spell = spell_from(change);
		reader->called_pid = NO_TID;
	}
}

static void begin_slice(struct history_reader *reader, struct cut_step *step, struct span name, int64_t to_ns)
{
	int32_t depth = step->slice == NO_SLICE ? 0 : reader->slices.items[step->slice].depth + 1;
	LIST_ADD(reader->slices, (struct cut_slice){ step->start_ns, to_ns, name, step->slice, depth });
	step->slice = (int32_t)reader->slices.count - 1;
}

static void end_slice(struct history_reader *reader, struct cut_step *step)
{
	if (step->slice == NO_SLICE)
		return;
	reader->slices.items[step->slice].end_ns = step->start_ns;
	step->slice = reader->slices.items[step->slice].parent;
}

static void begin_spell(struct history_reader *reader, struct cut_step *step, const struct thread_change *change)
{
	reader->spells.items[step->spell].end_ns = change->time_ns;
	reader->spells.items[step->spell].peer = change->peer;
	LIST_ADD(reader->spells, spell_from(change));
	step->spell++;
}

/* The kernel gives the reason at the wake, so the thread may be runnable or even running by then. */
static void mark_io_wait(struct history_reader *reader)
{
	enum {
		MAX_SPELLS_SINCE = 4
	};
	size_t count = reader->spells.count;
	for (size_t back = 1; back <= MIN(count, MAX_SPELLS_SINCE); back++) {
		struct cut_spell *spell = &reader->spells.items[count - back];
		spell->is_io_wait |= spell->state == STATE_UNINTERRUPTIBLE;
		if (spell->state >= STATE_SLEEPING)
			return;
	}
}

static inline void end_step(struct history_reader *reader, struct cut_step *step, int64_t time_ns)
{
	step->end_ns = time_ns;
	if (time_ns > step->start_ns)
		LIST_ADD(reader->steps, *step);
	step->start_ns = time_ns;
}

static void cut_change(struct history_reader *reader, struct cut_step *step, const struct thread_change *change,
		       struct span name, int64_t to_ns)
{
	end_step(reader, step, change->time_ns);
	if (change->type == CHANGE_BEGIN) {
		begin_slice(reader, step, name, to_ns);
	} else if (change->type == CHANGE_END) {
		end_slice(reader, step);
	} else if (change->type == CHANGE_STATE) {
		begin_spell(reader, step, change);
	} else if (change->type == CHANGE_WAS_IO) {
		mark_io_wait(reader);
	} else if (change->type == CHANGE_BINDER) {
		step->called_pid = change->peer;
	} else if (change->type == CHANGE_LOSS) {
		while (step->slice != NO_SLICE)
			end_slice(reader, step);
		begin_spell(reader, step, change);
		step->called_pid = NO_TID;
	}
}

bool history_cut(struct history_reader *reader, int64_t from_ns, int64_t to_ns, struct thread_cut *cut)
{
	struct thread_change change;
	struct span name;
	do
		while (take_change(reader, &reader->position, from_ns, &change, &name))
			pass_change(reader, &change, name);
	while (reader->position == reader->loaded->len && load_block(reader, from_ns));
	while (reader->loaded->len - reader->position <= MAX_CUT_BYTES && load_block(reader, to_ns))
		continue;
	if (reader->has_failed || reader->loaded->len - reader->position > MAX_CUT_BYTES)
		return false;

	reader->slices.count = reader->spells.count = reader->steps.count = 0;
	struct cut_step step = { from_ns, from_ns, NO_SLICE, 0, reader->called_pid };
	LIST_ADD(reader->spells, reader->spell);
	reader->spells.items[0].start_ns = from_ns;
	const char *open_name = reader->open_names->str;
	for (size_t i = 0; i < reader->open_sizes.count; open_name += reader->open_sizes.items[i++])
		begin_slice(reader, &step, (struct span){ open_name, reader->open_sizes.items[i] }, to_ns);
	size_t position = reader->position;
	while (take_change(reader, &position, to_ns, &change, &name))
		cut_change(reader, &step, &change, name, to_ns);
	end_step(reader, &step, to_ns);
	reader->spells.items[step.spell].end_ns = to_ns;

	size_t size = position - reader->position + reader->open_names->len + reader->open_sizes.count * sizeof change;
	*cut = (struct thread_cut){ reader->slices.items, reader->slices.count, reader->spells.items,
				    reader->spells.count, reader->steps.items,  reader->steps.count,
				    (int64_t)size };
	return true;
}
