#include "analyzer/rules/stats/test_scale.h"

#include <math.h>

#define LEAST_LOG_DEVIATION 0.005

static double square(double value)
{
	return value * value;
}

void test_scale_fit(struct test_scale *test_scale, const struct datum *data, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (test_scale->transform == TRANSFORM_LOG && data[i].value <= 0)
			test_scale->transform = TRANSFORM_LINEAR;
}

static double angle_of(double share)
{
	return asin(sqrt(fmin(fmax(share, 0), 1)));
}

double transformed(enum transform transform, struct datum datum)
{
	if (transform == TRANSFORM_SHARE) /* Anscombe's form, whose variance hardly depends on the share */
		return angle_of((datum.value / 100 * datum.frames + 0.375) / (datum.frames + 0.75));
	return transform == TRANSFORM_LOG ? log(datum.value) : datum.value;
}

/* Undoes transformed(), so that a share of no frames reads 0 and a share of all reads 100. */
static double share_pct_at(double angle, double frames)
{
	double pct = 100 * (square(sin(fmin(fmax(angle, 0), M_PI_2))) * (frames + 0.75) - 0.375) / frames;
	return pct < 1e-9 ? 0 : fmin(pct, 100);
}

static double even_frames_of(const struct datum *data, size_t count)
{
	double angle_of_none = 0;
	for (size_t i = 0; i < count; i++)
		angle_of_none += transformed(TRANSFORM_SHARE, (struct datum){ 0, data[i].frames }) / (double)count;
	return 0.375 / square(sin(angle_of_none)) - 0.75;
}

double typical_of(enum transform transform, const struct moments *sample)
{
	if (transform == TRANSFORM_SHARE)
		return share_pct_at(sample->mean, sample->even_frames);
	return transform == TRANSFORM_LOG ? exp(sample->mean) : sample->mean;
}

struct moments moments_of(enum transform transform, const struct datum *data, size_t count)
{
	struct moments sample = { .count = count };
	for (size_t i = 0; i < count; i++) {
		sample.mean += transformed(transform, data[i]);
		sample.frames += data[i].frames;
		sample.above_zero += data[i].value > 0;
		if (transform == TRANSFORM_LOG) {
			sample.blur.below += data[i].blur.below / (double)count;
			sample.blur.above += data[i].blur.above / (double)count;
		}
	}
	sample.mean /= (double)count;
	sample.even_frames = transform == TRANSFORM_SHARE ? even_frames_of(data, count) : NAN;
	sample.typical = typical_of(transform, &sample);
	sample.frames /= (double)count;
	for (size_t i = 0; count > 1 && i < count; i++)
		sample.variance += square(transformed(transform, data[i]) - sample.mean) / (double)(count - 1);
	return sample;
}

double margin_distance(const struct test_scale *test_scale, const struct moments *baseline, double multiple)
{
	struct margin margin = { multiple * test_scale->margin.relative, multiple * test_scale->margin.absolute };
	if (test_scale->transform == TRANSFORM_LOG)
		return log1p(fmax(margin.relative, margin.absolute / baseline->typical));
	if (test_scale->transform == TRANSFORM_SHARE) {
		double share = square(sin(baseline->mean));
		double limit = share + fmax(margin.absolute / 100, margin.relative * share);
		return fmax(angle_of(limit) - baseline->mean, 1e-9);
	}
	double distance = fmax(margin.absolute, margin.relative * fabs(baseline->mean));
	return distance > 0 ? distance : multiple; /* a relative margin of zero is zero, so use one unit */
}

double change_of_distance(enum transform transform, const struct moments *baseline, double distance)
{
	if (transform == TRANSFORM_SHARE && !isnan(distance))
		return 100 *
		       (square(sin(fmin(fmax(baseline->mean + distance, 0), M_PI_2))) - square(sin(baseline->mean)));
	return transform == TRANSFORM_LOG ? 100 * expm1(distance) : distance;
}

double change_towards(enum transform transform, const struct moments *baseline, const struct moments *other,
		      double distance)
{
	if (transform == TRANSFORM_SHARE && !isnan(distance))
		return share_pct_at(baseline->mean + distance, other->even_frames) - baseline->typical;
	return change_of_distance(transform, baseline, distance);
}

double variance_floor(enum transform transform, const struct moments *sample, double margin)
{
	if (transform == TRANSFORM_SHARE)
		return 1 / (4 * sample->frames + 2);
	return square(transform == TRANSFORM_LOG ? LEAST_LOG_DEVIATION : margin / 10);
}
