#include "analyzer/rules/jank/model.h"

static const struct {
	const char *name;
	int first_sdk;
} models[MODEL_COUNT] = {
	[MODEL_ANDROID_6] = { "android-6", 23 },   [MODEL_ANDROID_7] = { "android-7", 24 },
	[MODEL_ANDROID_8] = { "android-8", 27 }, /* 8.1; 8.0 is taken to count as 7.1 does */
	[MODEL_ANDROID_9] = { "android-9", 28 },   [MODEL_ANDROID_10] = { "android-10", 29 },
	[MODEL_ANDROID_11] = { "android-11", 30 }, [MODEL_ANDROID_12] = { "android-12", 31 },
	[MODEL_ANDROID_14] = { "android-14", 34 }, [MODEL_ANDROID_16] = { "android-16", 36 },
};

static const struct {
	const char *key;
	const char *phrase;
} provenances[PROVENANCE_COUNT] = {
	[PROVENANCE_ASSUMED] = { "assumed", "assumed" },
	[PROVENANCE_GIVEN] = { "given", "given" },
	[PROVENANCE_BUILD] = { "build", "from the Android version" },
	[PROVENANCE_LAYOUT] = { "layout", "from the dump's layout" },
	[PROVENANCE_ROWS] = { "rows", "from the rows" },
	[PROVENANCE_SPACING] = { "spacing", "inferred from vsync spacing" },
	[PROVENANCE_FITTED] = { "fitted", "fitted to the device's counters" },
};

const char *model_name(enum jank_model model)
{
	return models[model].name;
}

enum jank_model model_named(const char *name)
{
	enum jank_model model = MODEL_COUNT - 1;
	while (model != MODEL_NONE && g_strcmp0(models[model].name, name) != 0)
		model--;
	return model;
}

enum jank_model model_of_sdk(int64_t android_sdk)
{
	enum jank_model model = MODEL_COUNT - 1;
	while (model != MODEL_NONE && android_sdk < models[model].first_sdk)
		model--;
	return model;
}

enum jank_rule model_rule(enum jank_model model)
{
	if (model >= MODEL_ANDROID_12)
		return RULE_DEADLINE;
	if (model >= MODEL_ANDROID_9)
		return RULE_OVER_INTERVAL;
	return model == MODEL_NONE ? RULE_UNKNOWN : RULE_AT_LEAST_INTERVAL;
}

struct model_range model_range_narrow(struct model_range trusted, struct model_range other)
{
	struct model_range both = { MAX(trusted.oldest, other.oldest), MIN(trusted.newest, other.newest) };
	return both.oldest <= both.newest ? both : trusted;
}

void overrides_complete(struct replay_overrides *overrides, const struct replay_overrides *fallback)
{
	if (overrides->model == MODEL_NONE)
		overrides->model = fallback->model;
	overrides->interval_ns = known_or(overrides->interval_ns, fallback->interval_ns);
	overrides->forgiveness_ns = known_or(overrides->forgiveness_ns, fallback->forgiveness_ns);
	overrides->reported_twice |= fallback->reported_twice;
}

bool overrides_equal(const struct replay_overrides *a, const struct replay_overrides *b)
{
	return a->model == b->model && a->interval_ns == b->interval_ns && a->forgiveness_ns == b->forgiveness_ns &&
	       a->reported_twice == b->reported_twice;
}

const char *provenance_key(enum provenance provenance)
{
	return provenances[provenance].key;
}

const char *provenance_phrase(enum provenance provenance)
{
	return provenances[provenance].phrase;
}

bool plan_equivalent(const struct replay_plan *a, const struct replay_plan *b)
{
	return a->model == b->model && a->interval_ns == b->interval_ns && a->forgiveness_ns == b->forgiveness_ns &&
	       a->swap_backlog == b->swap_backlog && a->gpu_backlog == b->gpu_backlog && a->filtered == b->filtered &&
	       a->reported_twice == b->reported_twice;
}
