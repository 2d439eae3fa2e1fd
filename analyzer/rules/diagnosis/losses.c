#include "analyzer/rules/diagnosis/losses.h"

#include "analyzer/rules/causes/stage.h"
#include "analyzer/rules/stats/quantile.h"

enum {
	MIN_SMOOTH_ROWS = 5
};

/* What one janky row lost. */
struct row_loss {
	int64_t lost_ns[CULPRIT_COUNT];
	enum culprit culprit; /* CULPRIT_COUNT if it lost nothing */
	int64_t culprit_ns;
	bool is_behind;
};

static int64_t usual_ns(const struct judged_row *rows, size_t count, enum culprit culprit)
{
	g_autofree int64_t *values = g_new(int64_t, count);
	size_t smooth = 0;
	for (size_t i = 0; i < count; i++)
		if (!rows[i].is_janky)
			values[smooth++] = rows[i].times.total_ns[culprit];
	return smooth >= MIN_SMOOTH_ROWS ? exact_percentile(values, smooth, 50) : UNKNOWN;
}

static int64_t own_ns(const struct culprit_times *times, enum culprit culprit)
{
	return times->total_ns[culprit] - times->inherited_ns[culprit];
}

static int64_t median_buffer_wait_ns(const struct judged_row *rows, size_t count)
{
	g_autofree int64_t *values = g_new(int64_t, count);
	for (size_t i = 0; i < count; i++)
		values[i] = own_ns(&rows[i].times, CULPRIT_BUFFER_WAIT);
	return exact_percentile(values, count, 50);
}

/*
 * A frame waits through the last stages of a slow frame before it, but that one is slow for a reason of its own. So
 * the wait goes to `culprit_before`, unless that is CULPRIT_COUNT.
 */
static struct row_loss loss_of(struct culprit_times times, const int64_t *usual_times_ns, enum culprit culprit_before)
{
	for (enum culprit culprit = 0; culprit < CULPRIT_COUNT && culprit_before != CULPRIT_COUNT; culprit++) {
		int64_t wait_ns = times.inherited_ns[culprit];
		times.total_ns[culprit] -= wait_ns;
		times.inherited_ns[culprit] = 0;
		times.total_ns[culprit_before] = saturating_add(times.total_ns[culprit_before], wait_ns);
		times.inherited_ns[culprit_before] = saturating_add(times.inherited_ns[culprit_before], wait_ns);
	}
	struct row_loss loss = { .culprit = CULPRIT_COUNT };
	for (enum culprit culprit = 0; culprit < CULPRIT_COUNT; culprit++)
		loss.lost_ns[culprit] = MAX(times.total_ns[culprit] - known_or(usual_times_ns[culprit], 0), 0);
	int worst = most_exceeded(times.total_ns, usual_times_ns, CULPRIT_COUNT);
	if (worst >= 0) {
		loss.culprit = (enum culprit)worst;
		loss.is_behind = times.inherited_ns[loss.culprit] > own_ns(&times, loss.culprit);
		loss.culprit_ns = own_ns(&times, loss.culprit);
	}
	return loss;
}

static struct row_loss next_loss(const struct judged_row *row, const int64_t *usual_times_ns, enum culprit *before)
{
	struct row_loss loss = { .culprit = CULPRIT_COUNT };
	if (row->is_janky)
		loss = loss_of(row->times, usual_times_ns, row->follows_row_before ? *before : CULPRIT_COUNT);
	/* What held up the start of the frame before is over by the time that this one waits for its work. */
	*before = loss.culprit == CULPRIT_OTHER_WORK ? CULPRIT_COUNT : loss.culprit;
	return loss;
}

enum culprit next_culprit(const struct judged_row *row, const struct losses *losses, enum culprit *before)
{
	return next_loss(row, losses->usual_ns, before).culprit;
}

static void tally_loss(struct loss_tally *tally, const struct row_loss *loss)
{
	tally->janky_rows++;
	for (enum culprit culprit = 0; culprit < CULPRIT_COUNT; culprit++) {
		struct culprit_losses *sum = &tally->by_culprit[culprit];
		sum->lost_ns = saturating_add(sum->lost_ns, loss->lost_ns[culprit]);
		tally->lost_ns = saturating_add(tally->lost_ns, loss->lost_ns[culprit]);
		if (culprit == loss->culprit) {
			sum->frames++;
			sum->frames_behind += loss->is_behind;
			sum->longest_ns = MAX(sum->longest_ns, loss->culprit_ns);
		}
	}
}

struct losses losses_of(const struct judged_row *rows, size_t count)
{
	struct losses losses = { .median_buffer_wait_ns = median_buffer_wait_ns(rows, count) };
	for (enum culprit culprit = 0; culprit < CULPRIT_COUNT; culprit++)
		losses.usual_ns[culprit] = usual_ns(rows, count, culprit);
	enum culprit culprit_before = CULPRIT_COUNT;
	for (size_t i = 0; i < count; i++) {
		struct row_loss loss = next_loss(&rows[i], losses.usual_ns, &culprit_before);
		if (!rows[i].is_janky)
			continue;
		tally_loss(&losses.all, &loss);
		if (rows[i].duration_ns >= HITCH_NS)
			tally_loss(&losses.hitches, &loss);
	}
	return losses;
}
