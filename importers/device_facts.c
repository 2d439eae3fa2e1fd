/*
 * The build and model of the device, from a bugreport's header, getprop or build.prop. Nothing else is kept of those.
 *
 *	Build fingerprint: 'google/shiba/shiba:14/AP2A.240805.005/12025142:user/release-keys'
 *	[ro.build.version.sdk]: [34]
 *	ro.product.model=Pixel 8
 *	Thermal Status: 2
 *	Debuggable: com.example.app		from gfxreport-record
 */
#include "importers/device_facts.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/model/device_state.h"

enum {
	MAX_VALUE_BYTES = 256,
	MAX_SDK = 999,
};

static const struct {
	const char *before;
	const char *after;
	const char *key;
} forms[] = {
	{ "Build fingerprint: '", "'", FACT_FINGERPRINT },
	{ "[ro.build.fingerprint]: [", "]", FACT_FINGERPRINT },
	{ "ro.build.fingerprint=", "", FACT_FINGERPRINT },
	{ "Android SDK version: ", "", FACT_ANDROID_SDK },
	{ "[ro.build.version.sdk]: [", "]", FACT_ANDROID_SDK },
	{ "ro.build.version.sdk=", "", FACT_ANDROID_SDK },
	{ "[ro.product.model]: [", "]", FACT_DEVICE_MODEL },
	{ "ro.product.model=", "", FACT_DEVICE_MODEL },
	{ "Thermal Status: ", "", FACT_THERMAL_STATUS },
	{ "Debuggable: ", "", FACT_DEBUGGABLE },
	{ "[ro.build.version.release]: [", "]", FACT_ANDROID_RELEASE },
	{ "[persist.sys.timezone]: [", "]", FACT_TIME_ZONE },
};

/* Android 12 is missing, since 12L calls itself 12 too. */
static const struct {
	const char *release;
	int sdk;
} releases[] = {
	{ "6.0", 23 }, { "7.0", 24 }, { "7.1", 25 }, { "8.0", 26 }, { "8.1", 27 }, { "9", 28 },
	{ "10", 29 },  { "11", 30 },  { "13", 33 },  { "14", 34 },  { "15", 35 },  { "16", 36 },
};

struct facts {
	struct sink *sink;
	bool has_fingerprint;
	int sdk_of_release; /* 0 if the first fingerprint does not tell */
	char *release;      /* as the first fingerprint has it */
	int thermal_status; /* the highest */
};

bool send_android_sdk(int64_t level, struct sink *sink)
{
	if (level < 1 || level > MAX_SDK)
		return false;
	sink_fact(sink, FACT_ANDROID_SDK, phrase_printf("%" PRId64, level).text);
	return true;
}

static void *open_parser(struct text *text)
{
	return g_memdup2(&(struct facts){ .sink = text->sink }, sizeof(struct facts));
}

static int sdk_of_fingerprint(struct span fingerprint)
{
	span_take_field(&fingerprint, ':');
	for (size_t i = 0; i < G_N_ELEMENTS(releases); i++) {
		struct span rest = fingerprint;
		if (span_take_prefix(&rest, releases[i].release) && !span_starts_with_digit(rest))
			return releases[i].sdk;
	}
	return 0;
}

static bool take_fact(struct facts *facts, const char *key, struct span value)
{
	if (strcmp(key, FACT_THERMAL_STATUS) == 0) {
		bool is_status = value.size == 1 && value.data[0] >= '0' && value.data[0] <= '6';
		if (!is_status)
			return false;
		facts->thermal_status = MAX(facts->thermal_status, value.data[0] - '0');
		key = state_figures[STATE_THERMAL_STATUS].fact;
	}
	int64_t sdk;
	if (strcmp(key, FACT_ANDROID_SDK) == 0)
		return span_to_i64(value, &sdk) && send_android_sdk(sdk, facts->sink);
	if (strcmp(key, FACT_FINGERPRINT) == 0 && !facts->has_fingerprint) {
		facts->has_fingerprint = true;
		facts->sdk_of_release = sdk_of_fingerprint(value);
		struct span release;
		if (span_split(value, ":", NULL, &release) && span_split(release, "/", &release, NULL) && release.size)
			facts->release = name_from_bytes(release);
	}
	g_autofree char *text = name_from_bytes(value);
	sink_fact(facts->sink, key, text);
	return true;
}

static bool take_line(void *state, const struct line *line)
{
	struct span text = span_trim(line->text);
	for (size_t i = 0; text.size && i < G_N_ELEMENTS(forms); i++) {
		struct span value = text;
		if (text.data[0] == forms[i].before[0] && span_take_prefix(&value, forms[i].before) &&
		    span_take_suffix(&value, forms[i].after))
			return value.size && value.size <= MAX_VALUE_BYTES && (!line->is_cut || *forms[i].after) &&
			       take_fact(state, forms[i].key, value);
	}
	return false;
}

/* The level that the release implies is sent last, so that a stated SDK level wins. */
static void close_parser(void *state)
{
	struct facts *facts = state;
	send_android_sdk(facts->sdk_of_release, facts->sink);
	if (facts->release)
		sink_fact(facts->sink, FACT_ANDROID_RELEASE, facts->release);
	g_free(facts->release);
	if (facts->thermal_status)
		sink_fact(facts->sink, FACT_THERMAL_STATUS, phrase_printf("%d", facts->thermal_status).text);
	g_free(facts);
}

const struct line_parser device_facts_parser = { .open = open_parser, .take = take_line, .close = close_parser };
