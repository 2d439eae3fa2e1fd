#include "analyzer/results/gate/conditions.h"

#include "analyzer/rules/jank/refresh.h"

static char *device_model(const struct observation *observation)
{
	return g_strdup(observation->app->device_model);
}

static char *android_release(const struct observation *observation)
{
	const char *sdk =
		device_fact(observation->report->catalog->fact_index, observation->app->capture, FACT_ANDROID_SDK)
			->value;
	return sdk ? g_strdup_printf("API %s", sdk) : NULL;
}

static char *jank_rule(const struct observation *observation)
{
	static const char *const names[] = {
		[RULE_AT_LEAST_INTERVAL] = "that of Android 6 to 8",
		[RULE_OVER_INTERVAL] = "that of Android 9 to 11",
		[RULE_DEADLINE] = "that of Android 12 and later",
	};
	return g_strdup(names[app_jank_rule(observation->app)]);
}

static char *refresh_rate(const struct observation *observation)
{
	const struct refresh *refresh = &observation->app->refresh;
	if (!refresh->commonest_hz)
		return NULL;
	/* Steady runs at half the rate may be the very regression that is looked for, so they do not decide. */
	const struct replay_plan *plan = &observation->app->rows.plan;
	if (refresh->is_inferred)
		return plan->interval_from == PROVENANCE_ASSUMED ? NULL : g_strdup_printf("%d Hz", plan_rate_hz(plan));
	return g_strdup_printf("%d Hz", refresh->commonest_hz);
}

static char *basis(const struct observation *observation)
{
	if (!app_frames(observation->app))
		return NULL;
	return g_strdup(observation->app->basis == BASIS_DEVICE ? "the device's counters" : "rows alone");
}

/* An unknown jank rule is not reported, since the rule is known wherever the release is. */
const struct condition conditions[] = {
	{ "device model", device_model, true },
	{ "Android release", android_release, true },
	{ "jank rule", jank_rule, false },
	{ "refresh rate", refresh_rate, true },
	{ "basis", basis, false },
	{ 0 },
};
