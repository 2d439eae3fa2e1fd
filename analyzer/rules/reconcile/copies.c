#include "analyzer/rules/reconcile/copies.h"

/* A copy lacks cells if its row was cut, or if a column was taken out. */
static int compare_fullness(const struct frame_kind *kind, const struct frame *a, const struct frame *b)
{
	int more = 0;
	for (int cell = 0; cell < kind->cell_count; cell++)
		more += is_known(a->cells[cell]) - is_known(b->cells[cell]);
	return more;
}

bool merge_copies(const struct frame_kind *kind, struct frame *kept, const struct frame *other,
		  struct dump_order *order)
{
	bool is_other_finished = kind->is_finished(other);
	if (kind->is_finished(kept) != is_other_finished) {
		if (is_other_finished)
			*kept = *other;
		return is_other_finished;
	}

	/* Of two readings of the same lines the newer wins, because the older is about to be removed. */
	int owners = order->compare(order, other->dump_id, kept->dump_id);
	bool takes_owner = owners < 0 || (owners == 0 && other->dump_id > kept->dump_id);
	bool have_own_cells = other->copy_dump_id == other->dump_id && kept->copy_dump_id == kept->dump_id;
	int copies = compare_fullness(kind, other, kept);
	if (!copies)
		copies = have_own_cells ? owners : order->compare(order, other->copy_dump_id, kept->copy_dump_id);
	bool takes_cells = copies > 0 || (copies == 0 && other->copy_dump_id > kept->copy_dump_id);
	if (takes_owner) {
		kept->dump_id = other->dump_id;
		kept->line_offset = other->line_offset;
	}
	if (takes_cells) {
		memcpy(kept->cells, other->cells, sizeof kept->cells);
		kept->copy_dump_id = other->copy_dump_id;
	}
	return takes_owner || takes_cells;
}
