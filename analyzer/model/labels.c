#include "analyzer/model/labels.h"

#include "analyzer/base/names.h"

#include <fnmatch.h>

static const char *const names[LABEL_COUNT] = { "run", "device", "scenario", "iteration", "package" };

const char *label_name(enum label label)
{
	return names[label];
}

enum label label_named(const char *name)
{
	enum label label = 0;
	while (label < LABEL_COUNT && strcmp(names[label], name) != 0)
		label++;
	return label;
}

int labels_compare(const struct labels *a, const struct labels *b)
{
	int order = 0;
	for (int label = 0; label < LABEL_COUNT && !order; label++)
		if (a->values[label] != b->values[label])
			order = name_compare(a->values[label], b->values[label]);
	return order;
}

int labels_key_compare(const void *a, const void *b, G_GNUC_UNUSED void *unused)
{
	return labels_compare(a, b);
}

void selection_clear(struct selection *selection)
{
	for (int label = 0; label < LABEL_COUNT; label++)
		g_clear_pointer(&selection->patterns[label], g_strfreev);
	g_clear_pointer(&selection->windows, g_strfreev);
	g_clear_pointer(&selection->versions, g_strfreev);
	g_clear_pointer(&selection->days, g_strfreev);
}

bool patterns_allow(char *const *patterns, const char *value)
{
	if (!patterns)
		return true;
	for (; value && *patterns; patterns++)
		if (strcmp(*patterns, value) == 0 || fnmatch(*patterns, value, 0) == 0)
			return true;
	return false;
}

bool selection_allows_place(const struct selection *selection, const struct labels *labels)
{
	for (int label = 0; label < LABEL_COUNT; label++)
		if (label != LABEL_PACKAGE && !patterns_allow(selection->patterns[label], labels->values[label]))
			return false;
	return true;
}

static void describe_patterns(GString *text, const char *option, char *const *patterns)
{
	for (; patterns && *patterns; patterns++)
		g_string_append_printf(text, "%s--%s %s", text->len ? " " : "", option, *patterns);
}

char *selection_describe(const struct selection *selection)
{
	GString *text = g_string_new(NULL);
	for (int label = selection->are_runs_implied ? LABEL_DEVICE : LABEL_RUN; label < LABEL_COUNT; label++)
		describe_patterns(text, names[label], selection->patterns[label]);
	describe_patterns(text, "window", selection->windows);
	describe_patterns(text, "version-code", selection->versions);
	describe_patterns(text, "day", selection->days);
	return g_string_free(text, false);
}

void select_only(struct selection *selection, enum label label, const char *pattern)
{
	g_strfreev(selection->patterns[label]);
	selection->patterns[label] = pattern ? g_strdupv((char *[]){ (char *)pattern, NULL }) : NULL;
}

void select_all_runs_by_default(struct selection *selection)
{
	if (selection->patterns[LABEL_RUN])
		return;
	select_only(selection, LABEL_RUN, "*");
	selection->are_runs_implied = true;
}

char *literal_pattern(const char *name)
{
	GString *pattern = g_string_new(NULL);
	for (; *name; name++)
		g_string_append_printf(pattern, "%s%c", strchr("*?[\\", *name) ? "\\" : "", *name);
	return g_string_free(pattern, false);
}
