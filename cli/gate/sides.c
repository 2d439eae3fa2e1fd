#include "cli/gate/sides.h"

#include "analyzer/base/names.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/catalog/run_list.h"
#include "analyzer/results/gate/outage_survey.h"
#include "analyzer/results/gate/overlap.h"
#include "cli/options.h"

struct side_plan {
	char *name;
	struct selector selector;
	struct dataset own; /* its store is NULL unless the side is a path; its selection is always the side's */
	struct store *store;
	bool is_stored;
	struct run *run;            /* the one that it selects, if that was looked up already; else NULL */
	struct side_plan *original; /* the lender's plan that this one borrows, or itself */
	bool has_announced_run;
};

static void plan_free(void *pointer)
{
	struct side_plan *plan = pointer;
	g_free(plan->name);
	g_free(plan->run);
	selector_clear(&plan->selector);
	dataset_clear(&plan->own);
	g_free(plan);
}

static void release_side(void *side)
{
	side_free(side);
}

struct sides sides_new(const struct invocation *invocation, char *const *shared_paths, bool takes_labels)
{
	return (struct sides){ invocation,
			       shared_paths && *shared_paths ? shared_paths : NULL,
			       takes_labels,
			       .plans = g_ptr_array_new_with_free_func(plan_free),
			       .loaded = g_ptr_array_new_with_free_func(release_side),
			       .strings = g_string_chunk_new(4096) };
}

void sides_clear(struct sides *sides)
{
	g_clear_pointer(&sides->loaded, g_ptr_array_unref);
	g_clear_pointer(&sides->plans, g_ptr_array_unref);
	g_clear_pointer(&sides->strings, g_string_chunk_free);
	dataset_clear(&sides->shared);
}

/* Macrobenchmark's tests are stored as LABEL/TEST. */
static void select_scenario_and_parts(struct selection *selection, const char *label)
{
	g_autofree char *parts = g_strconcat(label ?: "", "/*", NULL);
	g_strfreev(selection->patterns[LABEL_SCENARIO]);
	selection->patterns[LABEL_SCENARIO] = label ? g_strdupv((char *[]){ (char *)label, parts, NULL }) : NULL;
}

static bool open_shared(struct sides *sides, GError **error)
{
	if (sides->shared.store)
		return true;
	return sides->shared_paths ? dataset_open(&sides->shared, sides->invocation, sides->shared_paths, error)
				   : dataset_open_database(&sides->shared, sides->invocation,
							   database_path(sides->invocation), error);
}

static bool open_store(struct sides *sides, struct side_plan *plan, GError **error)
{
	char *paths[] = { plan->selector.values[SELECT_PATH], NULL };
	if (!*paths) {
		bool is_open = open_shared(sides, error);
		plan->is_stored = !sides->shared_paths;
		plan->store = sides->shared.store;
		return is_open;
	}
	if (sides->shared_paths)
		return gfx_fail(error, GFX_ERROR_USAGE,
				"%s is a path, so there can be only two operands; give each side as one folder, and "
				"each of several candidates after --variant",
				*paths);
	plan->is_stored = store_is_at(*paths);
	bool is_open = plan->is_stored
			       ? dataset_open_database(&plan->own, sides->invocation, *paths, error)
			       : dataset_read_paths(&plan->own, sides->invocation, paths, sides->takes_labels, error);
	plan->store = plan->own.store;
	return is_open;
}

/* The side's own selector beats the command's options. */
static bool open_plan(struct sides *sides, struct side_plan *plan, GError **error)
{
	const struct invocation *invocation = sides->invocation;
	struct selection *selection = &plan->own.selection;
	if (!open_store(sides, plan, error)) {
		explain_lack_of_data(plan->own.store, selection, error);
		return false;
	}
	selection_clear(selection);
	if (!selection_of(invocation, selection, error))
		return false;
	if (sides->takes_labels) {
		select_only(selection, LABEL_RUN, NULL);
		select_scenario_and_parts(selection, plan->is_stored ? option_text(invocation, "scenario") : NULL);
	}
	if (!plan->is_stored && !plan->selector.values[LABEL_RUN])
		select_all_runs_by_default(selection);
	for (enum label label = 0; label < LABEL_COUNT; label++)
		if (plan->selector.values[label])
			select_only(selection, label, plan->selector.values[label]);
	return true;
}

/* Returns each shared struct run that the pattern matches, or none if there is no database that can be read. */
static GArray *matching_runs(struct sides *sides, const char *pattern)
{
	if (open_shared(sides, NULL))
		return runs_matching(sides->shared.store, (char *const[]){ (char *)pattern, NULL }, sides->strings);
	dataset_clear(&sides->shared);
	return g_array_new(false, false, sizeof(struct run));
}

static struct side_plan *add_plan(struct sides *sides, const char *name)
{
	struct side_plan *plan = g_new0(struct side_plan, 1);
	plan->name = name_from_bytes(span_of(name));
	plan->original = plan;
	g_ptr_array_add(sides->plans, plan);
	return plan;
}

static bool read_side(struct sides *sides, const char *text, struct selector *selector, GError **error)
{
	bool exists = strcmp(text, "-") == 0 || g_file_test(text, G_FILE_TEST_EXISTS);
	if (!exists && looks_like_selector(text))
		return selector_parse(selector, text, error);
	g_autoptr(GArray) runs = matching_runs(sides, text);
	if (runs->len && exists)
		g_message("%s is both a run and a path; using the run. For the path, write ./%s", text, text);
	if (!runs->len && !exists && !sides->shared_paths &&
	    !g_file_test(database_path(sides->invocation), G_FILE_TEST_EXISTS))
		return gfx_fail(error, GFX_ERROR_IO,
				"there is no file or folder %s, and no database %s that could hold such a run", text,
				database_path(sides->invocation));
	if (!runs->len && !exists && strchr(text, '=') && !strchr(text, '/'))
		return selector_parse(selector, text, error);
	bool is_path = !runs->len && (exists || strchr(text, '/'));
	selector->values[is_path ? SELECT_PATH : LABEL_RUN] = g_strdup(text);
	return true;
}

bool sides_add(struct sides *sides, const char *text, GError **error)
{
	if (!*text)
		return gfx_fail(error, GFX_ERROR_USAGE, "a side is empty; is a shell variable unset?");
	if (sides->shared_paths && !open_shared(sides, error))
		return false;
	struct side_plan *plan = add_plan(sides, text);
	return read_side(sides, text, &plan->selector, error) && open_plan(sides, plan, error);
}

bool sides_add_default(struct sides *sides, GError **error)
{
	return open_plan(sides, add_plan(sides, sides->shared_paths ? "the captures" : "the database"), error);
}

bool sides_add_each_run(struct sides *sides, const char *text, GError **error)
{
	g_autoptr(GArray) runs = matching_runs(sides, text);
	FOR_EACH(const struct run, run, runs) {
		struct side_plan *plan = add_plan(sides, run->name);
		plan->selector.values[LABEL_RUN] = literal_pattern(run->name);
		plan->run = g_memdup2(run, sizeof *run);
		if (!open_plan(sides, plan, error))
			return false;
	}
	return runs->len || sides_add(sides, text, error);
}

static struct side_plan *add_borrowed(struct sides *sides, const char *name, struct store *store,
				      const struct selection *selection)
{
	struct side_plan *plan = add_plan(sides, name);
	plan->store = store;
	for (enum label label = 0; label < LABEL_COUNT; label++)
		plan->own.selection.patterns[label] = g_strdupv(selection->patterns[label]);
	return plan;
}

void sides_add_dataset(struct sides *sides, const char *name, const struct dataset *dataset)
{
	add_borrowed(sides, name, dataset->store, &dataset->selection);
}

struct sides sides_within(const struct sides *lender)
{
	struct sides sides = sides_new(lender->invocation, lender->shared_paths, lender->takes_labels);
	sides.lender = lender;
	return sides;
}

void sides_borrow(struct sides *sides, guint index, const char *name)
{
	struct side_plan *original = sides->lender->plans->pdata[index];
	struct side_plan *plan = add_borrowed(sides, name ?: original->name, original->store, &original->own.selection);
	plan->original = original;
	plan->is_stored = original->is_stored;
	plan->own.selection.are_runs_implied = original->own.selection.are_runs_implied;
	for (int key = 0; key < SELECTOR_KEY_COUNT; key++)
		plan->selector.values[key] = g_strdup(original->selector.values[key]);
}

static struct side_plan *last_plan(const struct sides *sides)
{
	return sides->plans->pdata[sides->plans->len - 1];
}

void sides_choose(struct sides *sides, enum label label, const char *value)
{
	struct side_plan *plan = last_plan(sides);
	g_free(plan->selector.values[label]);
	plan->selector.values[label] = literal_pattern(value);
	select_only(&plan->own.selection, label, plan->selector.values[label]);
}

void sides_keep_scenarios(struct sides *sides, const GPtrArray *scenarios)
{
	char ***patterns = &last_plan(sides)->own.selection.patterns[LABEL_SCENARIO];
	g_strfreev(*patterns);
	*patterns = g_new0(char *, scenarios->len + 1);
	for (guint i = 0; i < scenarios->len; i++)
		(*patterns)[i] = literal_pattern(scenarios->pdata[i]);
	sides->keeps_some_scenarios = true;
}

const struct selector *sides_selector(const struct sides *sides, guint index)
{
	return &((const struct side_plan *)sides->plans->pdata[index])->selector;
}

bool sides_is_stored(const struct sides *sides, guint index)
{
	return ((const struct side_plan *)sides->plans->pdata[index])->is_stored;
}

static bool complete_request(struct side_request *request, const struct selector *selector, GError **error)
{
	const char *version = selector->values[SELECT_VERSION];
	const char *source = selector->values[SELECT_SOURCE];
	if (version && !g_ascii_string_to_signed(version, 10, -G_MAXINT64, G_MAXINT64, &request->version_code, NULL))
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is not a version code", version);
	return !source || read_source(source, &request->source, error);
}

static struct side *load_plan(const struct sides *sides, const struct side_plan *plan, enum source source,
			      GError **error)
{
	struct side_request request = { plan->name, plan->store, &plan->own.selection, plan->original->run, 0,
					source,     UNKNOWN };
	const struct side_plan *const *plans = (void *)sides->plans->pdata;
	for (guint i = 1; i < sides->plans->len; i++)
		request.varied |= varied_dimensions(&plans[0]->selector, &plans[i]->selector);
	struct side *side = complete_request(&request, &plan->selector, error) ? side_load(&request, error) : NULL;
	if (!side)
		g_prefix_error(error, "%s: ", plan->name);
	return side;
}

GPtrArray *sides_label_values(const struct sides *sides, guint index, enum label label)
{
	AUTO_FREE(side) side = load_plan(sides, sides->plans->pdata[index], SOURCE_COUNT, NULL);
	return side ? side_label_values(side, label) : NULL;
}

static bool are_all_stored(const struct sides *sides)
{
	for (guint i = 0; i < sides->plans->len; i++)
		if (!sides_is_stored(sides, i))
			return false;
	return true;
}

/* The command's own selection must not pass unnoticed, whether mistyped or overridden. */
static bool check_options_select(const struct sides *sides, GError **error)
{
	AUTO_CLEAR(selection) typed = { 0 };
	if (!selection_of(sides->invocation, &typed, error))
		return false;
	for (enum label label = 0; label < LABEL_COUNT; label++) {
		bool is_overridden = typed.patterns[label];
		FOR_EACH_POINTER(const struct side_plan, plan, sides->plans)
			is_overridden &= plan->selector.values[label] != NULL;
		if (is_overridden)
			return gfx_fail(error, GFX_ERROR_USAGE,
					"each side names its own %s, so --%s would select nothing", label_name(label),
					label_name(label));
	}
	g_autoptr(GPtrArray) catalogs = g_ptr_array_new();
	for (guint i = 0; i < sides->loaded->len; i++)
		g_ptr_array_add(catalogs, ((const struct side *)sides->loaded->pdata[i])->pooled->catalog);
	return check_each_name_matches((const struct catalog *const *)catalogs->pdata, catalogs->len, &typed, error);
}

bool sides_load(struct sides *sides, enum source source, GError **error)
{
	if (are_all_stored(sides->lender ?: sides) && !refuse_reading_options(sides->invocation, error))
		return false;
	FOR_EACH_POINTER(const struct side_plan, plan, sides->plans) {
		struct side *side = load_plan(sides, plan, source, error);
		if (!side)
			return false;
		g_ptr_array_add(sides->loaded, side);
		const struct catalog *catalog = side->pooled->catalog;
		if (catalog->is_default_run && !plan->original->has_announced_run)
			g_message("%s: using run %s, which was imported last; choose another with run=NAME", plan->name,
				  g_array_index(catalog->runs, struct run, 0).name);
		plan->original->has_announced_run = true;
	}
	return sides->takes_labels || sides->keeps_some_scenarios || check_options_select(sides, error);
}

static struct side_origin origin_of(const struct sides *sides, enum role role)
{
	const struct side_plan *plan = sides->plans->pdata[role];
	const char *database = plan->is_stored ? database_path(sides->invocation) : NULL;
	return (struct side_origin){ sides->loaded->pdata[role], &plan->selector,
				     plan->selector.values[SELECT_PATH] ?: database, plan->is_stored };
}

bool sides_separate(struct sides *sides, enum source source, GError **error)
{
	struct side_origin origins[] = { origin_of(sides, BASELINE), origin_of(sides, CANDIDATE) };
	struct overlap overlap;
	if (!find_overlap(origins, &overlap, error))
		return false;
	g_autofree char *left_out_runs = overlap.left_out_runs;
	if (!left_out_runs)
		return true;
	struct side_plan *plan = sides->plans->pdata[overlap.role];
	g_strfreev(plan->own.selection.patterns[LABEL_RUN]);
	plan->own.selection.patterns[LABEL_RUN] = overlap.kept_run_patterns;
	struct side *side = load_plan(sides, plan, source, error);
	if (!side)
		return false;
	side->left_out_runs = g_steal_pointer(&left_out_runs);
	side_free(sides->loaded->pdata[overlap.role]);
	sides->loaded->pdata[overlap.role] = side;
	return true;
}
