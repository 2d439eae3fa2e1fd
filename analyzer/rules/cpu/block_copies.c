#include "analyzer/rules/cpu/block_copies.h"

#include "analyzer/base/identity.h"

enum {
	IDENTIFYING_ROWS = 3
};

/* The blocks that begin alike. */
struct likeness {
	uint64_t identity;
	size_t most_rows;
	bool has_whole_block;
	bool is_counted;
};

struct block_copies {
	GHashTable *likenesses;
};

struct block_copies *block_copies_new(void)
{
	struct block_copies copies = { g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL) };
	return g_memdup2(&copies, sizeof copies);
}

void block_copies_free(struct block_copies *copies)
{
	g_hash_table_unref(copies->likenesses);
	g_free(copies);
}

static bool is_whole(const struct cpu_snapshot *block)
{
	return is_known(block->printed_busy);
}

/* Hashes the block's window and first rows. Its age is left out, since that grows from one copy to the next. */
static uint64_t identity_of_start(const struct cpu_snapshot *block, size_t rows)
{
	uint64_t identity = identity_add_number(0, block->window_ns);
	if (is_known(block->age_ns) && block->flags & SNAPSHOT_LOCAL_TIME)
		identity = identity_add_number(identity, block->wall_ns);
	for (size_t i = 0; i < MIN(block->task_count, rows); i++)
		identity =
			identity_add_number(identity_add_text(identity, block->tasks[i].name), block->tasks[i].printed);
	return identity;
}

static uint64_t identity_of(const struct cpu_snapshot *block)
{
	uint64_t identity = identity_of_start(block, IDENTIFYING_ROWS);
	return is_whole(block) ? identity_add_number(identity, block->printed_busy) : identity;
}

static struct likeness *note_block(struct block_copies *copies, uint64_t identity, const struct cpu_snapshot *block)
{
	struct likeness *likeness = g_hash_table_lookup(copies->likenesses, &identity);
	if (!likeness) {
		likeness = g_memdup2(&(struct likeness){ identity }, sizeof *likeness);
		g_hash_table_add(copies->likenesses, likeness);
	}
	likeness->most_rows = MAX(likeness->most_rows, block->task_count);
	likeness->has_whole_block |= is_whole(block);
	return likeness;
}

void block_copies_survey(struct block_copies *copies, const struct cpu_snapshot *block)
{
	if (!is_known(block->window_ns))
		return;
	/* A copy may have been cut before its first row, or after any. */
	for (size_t rows = 0; rows <= IDENTIFYING_ROWS; rows++)
		note_block(copies, identity_of_start(block, rows), block);
	note_block(copies, identity_of(block), block);
}

bool block_copies_is_repeat(struct block_copies *copies, const struct cpu_snapshot *block)
{
	if (!is_known(block->window_ns))
		return false;
	struct likeness *likeness = note_block(copies, identity_of(block), block);
	if (likeness->is_counted || block->task_count < likeness->most_rows ||
	    is_whole(block) != likeness->has_whole_block)
		return true;
	likeness->is_counted = true;
	return false;
}
