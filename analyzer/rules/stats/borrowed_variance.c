#include "analyzer/rules/stats/borrowed_variance.h"

#include "analyzer/rules/stats/median.h"
#include "analyzer/rules/stats/student.h"

#include <glib.h>
#include <math.h>

/* A test whose variance is this unlikely beside the median, either way, neither lends nor borrows. */
#define UNLIKE_CHANCE 0.002
/* Borrowing too little noise raises false alarms, so mild evidence that a test is noisier stops it from borrowing. */
#define NOISIER_CHANCE 0.01

/* Sums over the tests that lend. */
struct pool {
	double count;
	double degrees;
	double squares;
	double logs; /* of the variances */
	double squared_logs;
	double chance_spread; /* the variance that each of those logarithms has by chance alone */
};

static struct variance_estimate own_variance(const struct difference *difference)
{
	struct variance_estimate own = { .degrees = difference_own_degrees(difference) };
	for (enum role role = 0; role < ROLE_COUNT; role++)
		own.variance += difference_side_variance(difference, role) *
				(double)(difference->samples[role].count - 1) / own.degrees;
	return own;
}

static double chance_of_noisier(struct variance_estimate one, struct variance_estimate other)
{
	return variance_ratio_upper_tail(one.variance / other.variance, one.degrees, other.degrees);
}

static struct variance_estimate median_variance(struct difference *const *peers, size_t count)
{
	g_autofree double *variances = g_new(double, count);
	double degrees = 0;
	for (size_t i = 0; i < count; i++) {
		struct variance_estimate own = own_variance(peers[i]);
		/* An estimate of a variance is skewed: its median is below the truth by about this factor. */
		variances[i] = own.variance / pow(1 - 2 / (9 * own.degrees), 3);
		degrees += own.degrees;
	}
	/* A median is about as precise as a mean of half the data. */
	return (struct variance_estimate){ sorted_median(variances, count), degrees / 2 };
}

static bool is_like(const struct difference *difference, struct variance_estimate median)
{
	double chance = chance_of_noisier(own_variance(difference), median);
	return !difference->has_two_speeds && MIN(chance, 1 - chance) > UNLIKE_CHANCE;
}

static void pool_add(struct pool *pool, struct variance_estimate own)
{
	pool->count++;
	pool->degrees += own.degrees;
	pool->squares += own.variance * own.degrees;
	pool->logs += log(own.variance);
	pool->squared_logs += pow(log(own.variance), 2);
	pool->chance_spread += 2 / (own.degrees - 1); /* close to the trigamma function of half the degrees */
}

/* How far the true variances differ: the variance of their logarithms, less what chance explains. */
static double true_spread(const struct pool *pool)
{
	double spread = (pool->squared_logs - pool->logs * pool->logs / pool->count) / (pool->count - 1);
	return fmax(0, spread - pool->chance_spread / pool->count);
}

void borrow_variance(struct difference *const *peers, size_t count)
{
	if (count < 2)
		return;
	struct variance_estimate median = median_variance(peers, count);
	struct pool pool = { 0 };
	for (size_t i = 0; i < count; i++)
		if (is_like(peers[i], median))
			pool_add(&pool, own_variance(peers[i]));
	for (size_t i = 0; pool.count > 1 && i < count; i++) {
		struct variance_estimate own = own_variance(peers[i]);
		struct variance_estimate others = { .degrees = pool.degrees - own.degrees };
		others.variance = (pool.squares - own.variance * own.degrees) / others.degrees;
		if (!is_like(peers[i], median) || chance_of_noisier(own, others) <= NOISIER_CHANCE)
			continue;
		/* The logarithm of an estimate has a variance of about 2 / degrees, plus the true spread. */
		others.degrees = 2 / (2 / others.degrees + true_spread(&pool));
		difference_test(peers[i], others);
	}
}
