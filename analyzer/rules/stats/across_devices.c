#include "analyzer/rules/stats/across_devices.h"

#include <glib.h>
#include <math.h>

static void add_share(struct moments *mean, const struct moments *sample, double share)
{
	mean->count += sample->count;
	mean->mean += share * sample->mean;
	mean->frames += share * sample->frames;
	mean->even_frames += share * sample->even_frames;
}

struct difference mean_difference(struct difference *const *devices, size_t count)
{
	struct difference mean = { .test_scale = devices[0]->test_scale, .p_more_often = NAN };
	double share = 1 / (double)count;
	double total = 0;
	double weights = 0;
	double own_degrees = 0;
	for (size_t i = 0; i < count; i++) {
		const struct difference *device = devices[i];
		for (enum role role = 0; role < ROLE_COUNT; role++)
			add_share(&mean.samples[role], &device->samples[role], share);
		mean.distance += share * device->distance;
		mean.margin += share * device->margin;
		mean.tolerance += share * device->tolerance;
		mean.blur_worse += share * device->blur_worse;
		mean.blur_better += share * device->blur_better;
		mean.variance += share * share * device->variance;
		mean.borrowed_degrees = fmax(mean.borrowed_degrees, device->borrowed_degrees);
		mean.own_error = hypot(mean.own_error, share * device->own_error);
		mean.blended_error = hypot(mean.blended_error, share * device->blended_error);
		double of_mean = pow(share * device->standard_error, 2);
		total += of_mean;
		weights += of_mean * of_mean / device->degrees;
		own_degrees += device->degrees - device->borrowed_degrees;
	}
	for (enum role role = 0; role < ROLE_COUNT; role++)
		mean.samples[role].typical = typical_of(mean.test_scale.transform, &mean.samples[role]);
	/* The devices borrowed the same evidence, so it counts once. */
	difference_conclude(&mean, fmin(total * total / weights, own_degrees + mean.borrowed_degrees));
	return mean;
}

void share_finding(enum finding finding, struct difference *const *devices, size_t count)
{
	bool is_worse = finding == FINDING_REGRESSED;
	g_autofree struct difference **others = g_new(struct difference *, count);
	size_t other_count = 0;
	for (size_t i = 0; i < count; i++)
		if (devices[i]->finding != finding)
			others[other_count++] = devices[i];
	if (!other_count)
		return;
	/* A device that changed a lot moves the mean by itself, so the others must show the change without it. */
	struct difference rest = mean_difference(others, other_count);
	if ((is_worse ? rest.p_worse : rest.p_better) > SIGNIFICANCE)
		return;
	for (size_t i = 0; i < other_count; i++) {
		struct difference *device = others[i];
		if (is_worse ? difference_is_worse_by_margin(device)
			     : difference_is_better_by_margin(device) && !device->is_slow_at_times) {
			device->finding = finding;
			device->rests_on_all_devices = true;
		}
	}
}
