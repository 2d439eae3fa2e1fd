#include "cli/gate/variant_job.h"

#include "analyzer/results/gate/suffixes.h"

enum {
	MOST_VARIANTS = 50
};

static void pairing_free(void *sides)
{
	sides_clear(sides);
	g_free(sides);
}

void variant_job_clear(struct variant_job *job)
{
	variants_clear(&job->variants);
	g_ptr_array_unref(job->pairings);
	sides_clear(&job->typed);
}

static struct sides *add_pairing(struct variant_job *job)
{
	struct sides sides = sides_within(&job->typed);
	g_ptr_array_add(job->pairings, g_memdup2(&sides, sizeof sides));
	return job->pairings->pdata[job->pairings->len - 1];
}

/* A variant without data must not hide another's regression, so it is an obstacle and no error. */
static bool pass_over(struct variant_job *job, GError **problem, GError **error)
{
	if (!g_error_matches(*problem, GFX_ERROR, GFX_ERROR_NO_DATA))
		return gfx_propagate(error, problem);
	remark(job->variants.remarks.obstacles, "missing-variant", "%s", (*problem)->message);
	return true;
}

/* `baseline_scenarios` is NULL where scenarios are paired with their namesakes. */
static bool judge(struct variant_job *job, struct sides *pairing, GHashTable *baseline_scenarios, GError **error)
{
	if (job->pairings->len > MOST_VARIANTS)
		return gfx_fail(error, GFX_ERROR_USAGE, "there are over %d variants; for a history of runs, use trend",
				MOST_VARIANTS);
	g_autoptr(GError) problem = NULL;
	if (!sides_load(pairing, job->options->source, &problem) ||
	    !sides_separate(pairing, job->options->source, &problem))
		return pass_over(job, &problem, error);
	struct side *candidate = pairing->loaded->pdata[CANDIDATE];
	candidate->baseline_scenarios = baseline_scenarios ? g_hash_table_ref(baseline_scenarios) : NULL;
	struct comparison *comparison =
		comparison_build(pairing->loaded->pdata[BASELINE], candidate, &job->options->comparison, error);
	if (comparison)
		g_ptr_array_add(job->variants.comparisons, comparison);
	return comparison;
}

/* Returns the label of which the variant's glob is to be split into its matches, or LABEL_COUNT. */
static enum label label_to_split(const struct selector *baseline, const struct selector *variant)
{
	unsigned varied = varied_dimensions(baseline, variant) | BY_RUN;
	for (enum label label = 0; label < LABEL_COUNT; label++) {
		const char *pattern = variant->values[label];
		if (label != LABEL_ITERATION && varied & 1U << label && pattern && strpbrk(pattern, "*?[") &&
		    g_strcmp0(pattern, baseline->values[label]) != 0)
			return label;
	}
	return LABEL_COUNT;
}

static bool is_in_one_place(const struct selector *a, const struct selector *b)
{
	return g_strcmp0(a->values[SELECT_PATH], b->values[SELECT_PATH]) == 0;
}

static bool judge_variant(struct variant_job *job, guint index, GError **error)
{
	const struct selector *baseline = sides_selector(&job->typed, BASELINE);
	const struct selector *variant = sides_selector(&job->typed, index);
	enum label label = label_to_split(baseline, variant);
	g_autoptr(GPtrArray) matches = label < LABEL_COUNT ? sides_label_values(&job->typed, index, label) : NULL;
	bool is_split = matches && matches->len > 1;
	for (guint i = 0; i < (is_split ? matches->len : 1); i++) {
		const char *match = is_split ? matches->pdata[i] : NULL;
		if (match && baseline->values[label] && is_in_one_place(baseline, variant) &&
		    selector_allows(baseline, (int)label, match))
			continue;
		struct sides *pairing = add_pairing(job);
		sides_borrow(pairing, BASELINE, NULL);
		sides_borrow(pairing, index, match);
		if (match)
			sides_choose(pairing, label, match);
		if (!judge(job, pairing, NULL, error))
			return false;
	}
	return true;
}

static bool judge_named(struct variant_job *job, char **operands, char **variants, GError **error)
{
	if (!*operands)
		return gfx_fail(error, GFX_ERROR_USAGE, "--variant needs a baseline; see `gfxreport compare --help`");
	job->typed.shared_paths = operands[1] ? operands + 1 : NULL;
	if (operands[1] && !g_file_test(operands[1], G_FILE_TEST_EXISTS) && strcmp(operands[1], "-") != 0)
		return gfx_fail(error, GFX_ERROR_USAGE,
				"there is no file or folder %s; if it is a candidate, put --variant before it too",
				operands[1]);
	if (!sides_add(&job->typed, operands[BASELINE], error))
		return false;
	g_autoptr(GArray) opened = g_array_new(false, false, sizeof(guint));
	for (; *variants; variants++) {
		guint index = job->typed.plans->len;
		g_autoptr(GError) problem = NULL;
		if (sides_add(&job->typed, *variants, &problem)) {
			g_array_append_val(opened, index);
			continue;
		}
		g_prefix_error(&problem, "--variant %s: ", *variants);
		if (!pass_over(job, &problem, error))
			return false;
	}
	FOR_EACH(const guint, index, opened)
		if (!judge_variant(job, *index, error))
			return false;
	return true;
}

static bool judge_suffix(struct variant_job *job, const GPtrArray *scenarios, const char *baseline_suffix,
			 const char *suffix, GHashTable *paired, GError **error)
{
	g_autoptr(GHashTable) baselines = pair_by_suffix(scenarios, baseline_suffix, suffix);
	g_autoptr(GPtrArray) originals = g_ptr_array_new();
	g_autoptr(GPtrArray) variants = g_ptr_array_new();
	FOR_EACH_POINTER(char, scenario, scenarios) {
		char *original = g_hash_table_lookup(baselines, scenario);
		if (!original)
			continue;
		g_ptr_array_add(variants, scenario);
		g_ptr_array_add(originals, original);
		g_hash_table_add(paired, g_strdup(scenario));
		g_hash_table_add(paired, g_strdup(original));
	}
	if (!variants->len) {
		g_autofree char *names = name_some(scenarios);
		remark(job->variants.remarks.obstacles, "missing-variant",
		       "No two scenarios are named NAME%s and NAME%s. %s%s.", baseline_suffix, suffix,
		       *names ? "There are: " : "Label the captures, as with --layout '{scenario}/{iteration}'", names);
		return true;
	}
	struct sides *pairing = add_pairing(job);
	sides_borrow(pairing, 0, *baseline_suffix ? baseline_suffix : "no suffix");
	sides_keep_scenarios(pairing, originals);
	sides_borrow(pairing, 0, suffix);
	sides_keep_scenarios(pairing, variants);
	return judge(job, pairing, baselines, error);
}

/* The operands are one side and then PATHs, or only PATHs, or nothing for the run that was imported last. */
static bool open_suffixed(struct sides *sides, char **operands, GError **error)
{
	bool has_side = *operands && !(operands[1] && g_file_test(*operands, G_FILE_TEST_EXISTS));
	sides->shared_paths = operands[has_side] ? operands + has_side : NULL;
	return has_side ? sides_add(sides, *operands, error) : sides_add_default(sides, error);
}

static bool judge_suffixed(struct variant_job *job, const struct invocation *invocation, GError **error)
{
	const char *baseline_suffix = option_text(invocation, "baseline-suffix") ?: "";
	char **suffixes = option_list(invocation, "suffix");
	if (g_strv_contains((const char *const *)suffixes, baseline_suffix))
		return gfx_fail(error, GFX_ERROR_USAGE, "--suffix '%s' would pair each scenario with itself",
				baseline_suffix);
	if (!open_suffixed(&job->typed, invocation->operands, error) ||
	    !sides_load(&job->typed, job->options->source, error))
		return false;
	g_autoptr(GPtrArray) scenarios = side_label_values(job->typed.loaded->pdata[0], LABEL_SCENARIO);
	g_autoptr(GHashTable) paired = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	for (; *suffixes; suffixes++)
		if (!judge_suffix(job, scenarios, baseline_suffix, *suffixes, paired, error))
			return false;
	remark_on_unpaired(job->variants.remarks.cautions, scenarios, paired);
	return true;
}

bool variant_job_run(struct variant_job *job, const struct invocation *invocation, const struct gate_options *options,
		     GError **error)
{
	*job = (struct variant_job){ options, sides_new(invocation, NULL, false),
				     g_ptr_array_new_with_free_func(pairing_free), variants_new() };
	char **named = option_list(invocation, "variant");
	if (named && option_given(invocation, "suffix"))
		return gfx_fail(error, GFX_ERROR_USAGE, "give either --variant or --suffix");
	if (!(named ? judge_named(job, invocation->operands, named, error) : judge_suffixed(job, invocation, error)))
		return false;
	const GArray *obstacles = job->variants.remarks.obstacles;
	return job->variants.comparisons->len ||
	       gfx_fail(error, GFX_ERROR_NO_DATA, "%s",
			obstacles->len ? g_array_index(obstacles, struct caution, 0).text
				       : "the variants match nothing but the baseline");
}
